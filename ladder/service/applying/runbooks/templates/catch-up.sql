{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{{ parts.heading("Notes the accounts that have come onto an old code since prepare.sql. Run the waves again to move them.") -}}
{{ db.begin() -}}
{{ parts.require_prepared("catch-up") }}
{{ parts.require_keys() }}
{{ parts.mark_strays() }}
{{ db.remember("earlier", "SELECT count(*) FROM " ~ own.noted) -}}
{% call parts.note("noted") %}
{{ parts.late_accounts() }}  AND route.catches_up = 1
{% endcall %}
{{ db.remember("caught", "SELECT count(*) - " ~ db.recall("earlier") ~ " FROM " ~ own.noted) -}}
COMMIT;

SELECT {{ parts.figure("caught up", db.recall("caught")) }} AS result;
-- On a split code, nobody has said where an account goes. On a new code, it may be where it belongs.
SELECT {{ db.text("'Only listed, as its code is split or is also a new code: '", parts.shown_key(key_text), "' on '", "route.old_code") }} AS result
{{ parts.late_accounts() }}  AND route.catches_up = 0;
{{ db.end() -}}
