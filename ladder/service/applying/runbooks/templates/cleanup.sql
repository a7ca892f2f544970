{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% set notes = "SELECT count(*) FROM " ~ own.noted ~ " WHERE " %}
{% set holds, unfinished, moved, ever_moved = db.recall("holds"), db.recall("unfinished"), db.recall("moved"), db.recall("ever_moved") %}
{% set carried_out = unfinished ~ " = 0 AND " ~ ever_moved ~ " > 0" %}
{{ parts.heading("Drops the notes and frees the column. After this, no wave can be run or undone.") -}}
-- It stops unless the accounts are all at their end, or all at their start.
{{ db.begin() }}
-- So that this can be run twice, or after a prepare.sql that stopped, it makes any table that is missing.
{{ parts.create_runbooks() -}}
{{ parts.require_notes() -}}
{{ parts.create_tables() -}}
{{ db.before_rows() -}}
{{ db.after_rows() }}
UPDATE {{ own.progress }} SET script = 'cleanup';
{{ parts.mark_strays() }}
{{ db.remember("holds", "SELECT count(*) FROM " ~ runbooks ~ " WHERE " ~ parts.this_runbook) -}}
-- A held account that accept.sql has recorded may stay at its start.
{{ db.remember("unfinished", notes ~ "state = 'noted' AND step < last_step AND (step > 0 OR accepted = 0)") -}}
{{ db.remember("moved", notes ~ "state = 'noted' AND step > 0") -}}
{{ db.remember("ever_moved", notes ~ "step > 0") -}}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The work is midway. Accounts that have moved: '", moved, "'. Accounts that are not at their end: '", unfinished, "'. Run the waves, or the undo, until none is left.'") }}
  WHERE {{ unfinished }} > 0 AND {{ moved }} > 0
  UNION ALL
  SELECT 'This runbook holds the column, but its notes are gone. See README.md.'
  WHERE {{ holds }} = 1 AND NOT EXISTS (SELECT 1 FROM {{ own.noted }} CROSS JOIN {{ own.progress }})
{% endcall %}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The account '", parts.shown_key(key_text), "' has come onto the old code '", "route.old_code", "'. Run catch-up.sql and the waves.'") }}
  {{ parts.late_accounts() | trim | indent(2) }}
    AND route.catches_up = 1 AND {{ holds }} = 1 AND {{ moved }} > 0 LIMIT 20
{% endcall %}

UPDATE {{ runbooks }} SET state = 'carried out', holds = NULL WHERE {{ parts.this_runbook }} AND {{ carried_out }};
{% for other in other_families %}
-- An earlier plan has the same moves. This row stops its runbook, which could move accounts again.
INSERT INTO {{ runbooks }} (table_name, column_name, family, job, plan_digest, runbook, state)
SELECT {{ claimed_table | literal }}, {{ claimed_column | literal }}, '{{ other }}', '{{ job.id }}',
  '{{ job.plan_digest }}', '{{ tag }}', 'carried out'
WHERE {{ holds }} = 1 AND {{ carried_out }}
{{ dialect.ignore_repeats.format("state") }};
{% endfor %}
DELETE FROM {{ runbooks }} WHERE {{ parts.this_runbook }};
{% for name in own_tables | reverse %}
DROP TABLE {{ own[name] }};
{% endfor %}
COMMIT;

SELECT CASE WHEN {{ holds }} = 0 THEN 'This runbook did not hold the column. Its tables are dropped.'
  WHEN {{ carried_out }} THEN 'The plan is recorded as carried out. The column is free.'
  ELSE 'The accounts are at their start. The column is free.' END AS result;
{{ db.end() -}}
