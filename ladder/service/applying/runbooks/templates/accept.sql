{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% set unseen = "noted.accepted = 0\n  AND (noted.state <> 'noted' OR noted.step < noted.last_step AND " ~ parts.is_held ~ ")" ~ (" AND " ~ parts.in_scope if pilot else "") %}
{{ parts.heading("Records as seen the listed accounts that no wave can help. verify.sql then leaves them out.") -}}
{{ db.begin() -}}
{{ parts.require_prepared("accept") }}
{{ parts.require_keys() }}
{{ parts.mark_strays() }}
-- These are the accounts that catch-up.sql only lists.
{% call parts.note("late") %}
{{ parts.late_accounts(judged=true) }}  AND route.catches_up = 0
{% endcall %}

SELECT {{ db.text("'Accepting '", parts.shown_key("account_key"), "', which is '", "CASE state WHEN 'noted' THEN 'held' ELSE state END") }} AS result
FROM {{ own.noted }} AS noted WHERE {{ unseen }} ORDER BY note;
{{ db.remember("accepted", "SELECT count(*) FROM " ~ own.noted ~ " AS noted WHERE " ~ unseen) -}}
UPDATE {{ own.noted }} AS noted SET accepted = 1 WHERE {{ unseen }};
COMMIT;

SELECT {{ parts.figure("accepted", db.recall("accepted")) }} AS result;
{{ db.end() -}}
