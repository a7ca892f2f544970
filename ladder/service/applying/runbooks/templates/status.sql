{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{{ parts.heading("Counts the accounts by where they stand. It changes nothing, so it can run beside a wave.") -}}
{{ db.begin(writes=false) -}}
{{ parts.require_prepared(tables=["progress"]) }}
{{ db.temporary(temp.totals, "line integer PRIMARY KEY, state varchar(7), step integer, is_done integer, accepted integer, judged integer, accounts bigint") -}}
INSERT INTO {{ temp.totals }}
SELECT row_number() OVER (), state, step, is_done, accepted, judged, count(*) FROM (
  SELECT CASE WHEN noted.state <> 'noted' THEN noted.state WHEN account.{{ keys[0] }} IS NULL THEN 'closed'
    WHEN {{ code }} = noted.code THEN 'noted' ELSE 'changed' END AS state,
    noted.step, CASE WHEN noted.step = noted.last_step THEN 1 ELSE 0 END AS is_done,
    CASE WHEN noted.state <> 'noted' OR {{ code }} = noted.code THEN noted.accepted ELSE 0 END AS accepted,
    CASE WHEN {{ parts.in_scope }} THEN 1 ELSE 0 END AS judged
  FROM {{ own.noted }} AS noted
  LEFT JOIN {{ table }} AS account ON {{ db.same_account() }}
  UNION ALL
  -- This script marks no note as changed, so a note speaks for an account only while it has its code.
  SELECT 'late', 0, 0, 0, {{ "CASE WHEN pilot.account_key IS NOT NULL OR " ~ parts.released ~ " THEN 1 ELSE 0 END" if pilot else 1 }}
  FROM {{ table }} AS account
  {{ db.join_in_order }} {{ own.routes }} AS route ON route.old_code = {{ code }} AND route.is_first = 1
  LEFT JOIN {{ own.noted }} AS noted{{ db.by_key }} ON {{ db.same_account() }}
    AND noted.state IN ('noted', 'late') AND noted.code = route.old_code
{{ parts.join_pilot() | indent(2, first=pilot) }}  WHERE noted.note IS NULL
) AS standing GROUP BY state, step, is_done, accepted, judged;

SELECT {{ db.text("'Accounts at step '", "step", "': '", "sum(accounts)") }} AS result
FROM {{ temp.totals }} WHERE state = 'noted' AND is_done = 0 GROUP BY step ORDER BY step;
{% set is_open = "accepted = 0 AND (state <> 'noted' OR is_done = 0)" %}
{% for sentence, condition in [
  ("done", "state = 'noted' AND is_done = 1"),
  ("changed by others", "state = 'changed'"),
  ("closed", "state = 'closed'"),
  ("come since", "state = 'late'"),
  ("waiting for release.sql", "judged = 0 AND " ~ is_open if pilot),
  ("that the undo would take back", "state = 'noted' AND step > 0"),
  ("that verify.sql would list", "judged = 1 AND " ~ is_open),
] if condition %}
SELECT {{ parts.figure(sentence, "coalesce(sum(accounts), 0)") }} AS result
FROM {{ temp.totals }} WHERE {{ condition }};
{% endfor %}
COMMIT;
{{ db.end() -}}
