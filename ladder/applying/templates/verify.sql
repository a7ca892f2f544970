{% import "parts.sql" as parts with context %}
{{ parts.heading("Lists the accounts that are not where the plan wants them. No rows means done.") -}}
{% if not (table ~ key ~ column).isascii() %}
{{ parts.encoding() -}}
{% endif %}
SELECT
  CASE WHEN {{ key }} IS NULL THEN 'missing' ELSE 'not on its new code' END AS problem,
  {{ dialect.as_text.format("noted.account_key") }} AS account_key,
  {{ code }} AS found_code,
  route.new_code AS expected_code
FROM {{ own.noted }} AS noted
JOIN {{ own.routes }} AS route ON route.route = noted.route
LEFT JOIN {{ table }} AS account ON {{ parts.same_account() }}
WHERE {{ column }} IS NULL OR {{ code }} <> route.new_code
UNION ALL
SELECT 'came onto an old code since', {{ key_text }}, {{ code }}, NULL
FROM {{ table }} AS account
JOIN (SELECT DISTINCT old_code FROM {{ own.routes }}) AS moving ON moving.old_code = {{ code }}
LEFT JOIN {{ own.noted }} AS noted ON {{ parts.same_account() }}
WHERE noted.account_key IS NULL
UNION ALL
SELECT 'prepare.sql has not finished', NULL, NULL, NULL{{ parts.from_nothing() }}
WHERE NOT {{ parts.prepared() }};
