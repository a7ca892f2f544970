{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% set first_run = db.recall("holds") ~ " = 0" %}
{{ parts.heading("Claims the column, and notes which accounts are on each old code now. It changes no account.") -}}
-- Run again, it notes nothing: an account that has moved may stand on an old code.
{{ db.begin() }}
{% call db.stop_if_any() %}
{{ db.unsupported() -}}
{% if draft %}
  UNION ALL
  SELECT 'This runbook is a draft, and runs only on a copy of the accounts. In the copy''s schema, run: CREATE TABLE ladder_rehearsal (one integer PRIMARY KEY);'
  WHERE {{ db.count_tables("'ladder_rehearsal'") }} = 0
{% endif %}
{% endcall %}

{{ parts.create_runbooks() -}}
{{ db.remember("holds", "SELECT count(*) FROM " ~ runbooks ~ " WHERE " ~ parts.this_runbook) -}}
{% call db.stop_if_any() %}
  SELECT CASE state
    WHEN 'holding' THEN {{ db.text("'Another runbook holds this column, for job '", "job", "'. Finish or undo it, and run its cleanup.sql.'") }}
    ELSE {{ db.text("'Job '", "job", "' has been carried out on this column of '", "table_name", "', with the same rows. Accounts would move twice. See README.md.'") }} END
  FROM {{ runbooks }}
  WHERE (table_name = {{ claimed_table | literal }} OR table_name IN (
{{ db.partitions_and_views() | trim("\n") }}))
    AND column_name = {{ claimed_column | literal }} AND NOT ({{ parts.this_runbook }})
    AND (state = 'holding' OR plan_digest = '{{ job.plan_digest }}'
      OR family IN ({{ ([family] + other_families) | map("literal") | join(", ") }}))
{% endcall %}
{{ parts.require_notes() -}}
{{ parts.require_keys(first_run) }}
{{ parts.create_tables() -}}
{{ db.before_rows() }}
{% for name, columns, rows in loaded %}
{% with into=own[name] %}{% include "values.sql" %}{% endwith %}
{% endfor %}

{{ db.after_rows() -}}
{% call db.stop_if_any() %}
  SELECT 'Some of the plan''s rows were not loaded. Run this script again.'
  WHERE {% for name, count in sizes.items() %}{{ "\n    OR " if not loop.first }}(SELECT count(*) FROM {{ own[name] }}) <> {{ count }}{% endfor +%}
  UNION ALL
  SELECT 'This runbook''s notes and its row in ladder_runbooks do not agree, as one was removed. See README.md.'
  WHERE (SELECT count(*) FROM {{ own.progress }}) <> {{ db.recall("holds") }}
  UNION ALL
  SELECT 'Notes are left from an earlier run. Run cleanup.sql again first.'
  WHERE {{ first_run }} AND EXISTS (SELECT 1 FROM {{ own.noted }})
{% endcall %}
{% for name in sizes %}{{ db.analyse(own[name]) }}{% endfor %}
INSERT INTO {{ runbooks }}
SELECT {{ claimed_table | literal }}, {{ claimed_column | literal }}, '{{ family }}', '{{ job.id }}',
  '{{ job.plan_digest }}', '{{ tag }}', 'holding', 1
WHERE {{ first_run }};
INSERT INTO {{ own.progress }} SELECT 1, 'prepare', 0, 0, 0 WHERE {{ first_run }};
DELETE FROM {{ own.held }} WHERE {{ first_run }};
DELETE FROM {{ own.prepared }} WHERE {{ first_run }};
INSERT INTO {{ own.prepared }} SELECT {{ dialect.now }} WHERE NOT EXISTS (SELECT 1 FROM {{ own.prepared }});
{% if assign_sha256 %}

-- An account on a split code goes where it is assigned, if the plan has a chain for that.
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The account '", parts.shown_key(key_text), "' on '", "moving.old_code",
    "CASE WHEN assigned.new_code IS NULL THEN ' is on a split code, and is not assigned.' ELSE ' is assigned a code that the plan does not offer it.' END") }}
  FROM {{ table }} AS account
  {{ db.join_in_order }} {{ own.routes }} AS moving ON moving.old_code = {{ code }} AND moving.is_first = 1
  LEFT JOIN {{ own.assigned }} AS assigned ON assigned.account_key = {{ key_text }}
  LEFT JOIN {{ own.routes }} AS route ON route.old_code = moving.old_code
    AND coalesce(assigned.new_code = route.new_code, route.is_split = 0)
  WHERE route.route IS NULL AND {{ first_run }} LIMIT 20
{% endcall %}
{% endif %}
{% if has_leading_zeros %}

{{ db.temporary(temp.padded, "number " ~ dialect.exact_text ~ " PRIMARY KEY, old_code " ~ dialect.exact_text) -}}
INSERT INTO {{ temp.padded }}
SELECT coalesce(nullif({{ dialect.without_zeros.format("old_code") }}, ''), '0'), min(old_code)
FROM {{ own.routes }} WHERE old_code LIKE '0_%' GROUP BY 1;
{% call db.stop_if_any() %}
  SELECT DISTINCT {{ db.text("'The column holds numbers, so it has '", "padded.number", "' where the plan has the code '", "padded.old_code", "'. Plan on codes without leading zeros.'") }}
  FROM {{ table }} AS account
  {{ db.join_in_order }} {{ temp.padded }} AS padded ON padded.number = {{ code }}
  WHERE {{ db.is_number("account." ~ column) }} AND {{ first_run }} LIMIT 20
{% endcall %}
{% endif %}

{% call parts.note("noted") %}
FROM {{ table }} AS account
{{ db.join_in_order }} {{ own.routes }} AS route ON route.old_code = {{ code }}
{{ parts.join_pilot() -}}
{% if assign_sha256 %}
LEFT JOIN {{ own.assigned }} AS assigned ON assigned.account_key = {{ key_text }}
WHERE {{ first_run }} AND coalesce(assigned.new_code = route.new_code, route.is_split = 0)
{% else %}
WHERE {{ first_run }}
{% endif %}
{% endcall %}
{{ db.analyse(own.noted) }}
-- Try each code that a wave will write. A column of numbers, for one, would drop leading zeros.
{{ db.try_codes("SELECT DISTINCT to_code AS code FROM " ~ own.steps ~ "\n    WHERE route IN (SELECT route FROM " ~ own.noted ~ ") AND " ~ first_run) -}}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The column cannot hold this code as it is: '", "code") }}
  FROM {{ temp.trial }} WHERE coalesce({{ dialect.as_text.format("kept") }}, '') <> code LIMIT 20
{% endcall %}
{% call db.stop_if_any() %}
  SELECT 'No account is on an old code of this plan. Check the table, the column, and how it stores a code.'
  WHERE NOT EXISTS (SELECT 1 FROM {{ own.noted }})
{% if pilot %}
  UNION ALL
  SELECT 'No account of the pilot is on an old code of this plan. Check the keys in its file.'
  WHERE NOT EXISTS (SELECT 1 FROM {{ own.noted }} WHERE in_pilot = 1)
{% endif %}
{% endcall %}
COMMIT;

SELECT {{ db.text("'Prepared at '", "prepared_at") }} AS result FROM {{ own.prepared }};
SELECT {{ parts.figure("noted", "count(*)") }} AS result FROM {{ own.noted }} WHERE state <> 'late';
{% if pilot %}
SELECT {{ db.text("'Accounts in the pilot: '", "count(*)", "', of the " ~ sizes.pilot ~ " keys in its file'") }} AS result
FROM {{ own.noted }} WHERE in_pilot = 1 AND state <> 'late';
{% endif %}
{% if assign_sha256 %}
SELECT {{ db.text("'Assignments with no effect, as no such account is on an old code: '", "count(*)") }} AS result
FROM {{ own.assigned }} AS assigned
LEFT JOIN {{ own.noted }} AS noted ON noted.account_key = assigned.account_key
WHERE noted.note IS NULL;
{% endif %}
{{ db.end() -}}
