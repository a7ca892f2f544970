{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{{ parts.heading("Lists the accounts that are not where the plan wants them. It exits with 0 only if it lists none.") -}}
{% if pilot %}
-- Until release.sql has been run, it judges only the accounts of the pilot.
{% endif %}
{{ db.begin(plain=false) -}}
{{ parts.require_prepared("verify") }}
{{ parts.mark_strays() }}
{{ db.temporary(temp.listed, "line " ~ db.serial_key ~ ", problem varchar(30), account_key " ~ db.any_text ~ ", found_code " ~ db.any_text ~ ", expected_code " ~ db.any_text) -}}
INSERT INTO {{ temp.listed }} (problem, account_key, found_code, expected_code)
SELECT
  CASE WHEN noted.state = 'closed' THEN 'missing' WHEN noted.state = 'changed' THEN 'changed by someone else'
    WHEN {{ parts.is_held }} THEN 'held' ELSE 'not on its new code' END,
  {{ parts.shown_key("noted.account_key") }}, {{ code }}, route.new_code
FROM {{ own.noted }} AS noted
{{ db.join_in_order }} {{ own.routes }} AS route ON route.route = noted.route
LEFT JOIN {{ table }} AS account ON {{ db.same_account() }}
WHERE noted.accepted = 0 AND (noted.state <> 'noted' OR noted.step < noted.last_step){{ "\n  AND " ~ parts.in_scope if pilot }}
UNION ALL
SELECT 'came onto an old code since', {{ parts.shown_key(key_text) }}, route.old_code, NULL
{{ parts.late_accounts(judged=true) | trim }};

{{ db.remember("listed", "SELECT count(*) FROM " ~ temp.listed) -}}
{{ db.show("SELECT problem, account_key, found_code, expected_code FROM " ~ temp.listed ~ " ORDER BY line") -}}
COMMIT;
{{ db.fail_unless_zero("listed") -}}
{{ db.end() -}}
