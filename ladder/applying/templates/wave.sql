{% import "parts.sql" as parts with context %}
{% set start, end = ("step.to_code", "step.from_code") if undo else ("step.from_code", "step.to_code") %}
{% set result = "Accounts moved back by this undo: " if undo else "Accounts moved by this wave: " %}
{% set moved = dialect.padded.format(code=end, column=column) %}
{{ parts.heading(("Takes back wave " if undo else "Wave ") ~ wave ~ " of " ~ waves ~ ".") -}}
-- It moves only noted accounts that stand at this step's {{ "end" if undo else "start" }}. A chain never repeats a code,
-- so it does no harm when it is run twice or out of turn.
{{ parts.settings() }}
{{ parts.begin() }}
INSERT INTO {{ own.stop }} SELECT 'unprepared'{{ parts.from_nothing() }}
  WHERE NOT {{ parts.prepared() }};

{% if mysql %}
UPDATE {{ table }} AS account
JOIN {{ own.noted }} AS noted ON {{ parts.same_account() }}
JOIN {{ own.steps }} AS step ON step.route = noted.route
SET {{ column }} = {{ moved }}
WHERE step.wave = {{ wave }}
{% else %}
{% if postgresql %}
WITH moved AS (
{% endif %}
UPDATE {{ table }} AS account
SET {{ bare_column }} = {{ moved }}
FROM {{ own.noted }} AS noted
JOIN {{ own.steps }} AS step ON step.route = noted.route
WHERE step.wave = {{ wave }}
  AND {{ parts.same_account() }}
{% endif %}
  AND {{ code }} = {{ start }}
  AND {{ parts.prepared() }}
{%- if postgresql +%}
RETURNING 1
)
SELECT {{ parts.sentence(result, "count(*)") }} AS result FROM moved;
{% else %};
SELECT {{ parts.sentence(result, "row_count()" if mysql else "changes()") }} AS result;
{% endif %}
COMMIT;
