{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{{ parts.heading("Lists the accounts that are not where the plan wants them. If it prints nothing and exits 0, all is done.") -}}
{% if pilot %}
-- Until release.sql has been run, it judges only the accounts of the pilot.
{% endif %}
{{ db.begin(plain=false) -}}
{{ parts.require_prepared("verify") }}
{{ parts.mark_strays() }}
{% call db.show() %}
SELECT
  CASE noted.state WHEN 'closed' THEN 'missing' WHEN 'changed' THEN 'changed by someone else'
    ELSE 'not on its new code' END AS problem,
  {{ parts.shown_key("noted.account_key") }} AS account_key,
  {{ code }} AS found_code,
  route.new_code AS expected_code
FROM {{ own.noted }} AS noted
{{ db.join_in_order }} {{ own.routes }} AS route ON route.route = noted.route
LEFT JOIN {{ table }} AS account ON {{ db.same_account() }}
WHERE noted.accepted = 0 AND (noted.state <> 'noted' OR noted.step < noted.last_step){{ "\n  AND " ~ parts.in_scope if pilot }}
UNION ALL
SELECT 'came onto an old code since', {{ parts.shown_key(key_text) }}, route.old_code, NULL
{{ parts.late_accounts(judged=true) -}}
{% endcall %}
COMMIT;
{{ db.end() -}}
