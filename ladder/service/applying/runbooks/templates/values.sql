{# Included, not called: a macro's text would be held in memory whole. #}
{% for batch in rows | batch(500) %}
INSERT INTO {{ into }} ({{ columns | join(", ") }}) VALUES
{% for row in batch %}
  ({{ row | map("literal") | join(", ") }}){{ "," if not loop.last }}
{% endfor %}
{{ dialect.ignore_repeats.format(columns[0]) }};
{% endfor %}
