{% import "parts.sql" as parts with context %}
{{ parts.heading("Drops what prepare.sql made. After this, no wave can be run or undone.") -}}
{{ parts.settings() }}
{% for table in ["prepared", "noted", "assigned", "steps", "routes", "trial", "problems", "stop"] %}
DROP TABLE IF EXISTS {{ own[table] }};
{% endfor %}
