{% import "parts.sql" as parts with context %}
{% set text = dialect.exact_text %}
{% set engine = " ENGINE = InnoDB" if mysql else "" %}
{% set first_run = "NOT EXISTS (SELECT 1 FROM " ~ own.prepared ~ ")" %}
{% set sound = "NOT EXISTS (SELECT 1 FROM " ~ own.problems ~ ")" %}
{{ parts.heading("Notes which accounts are on each old code now. It changes no account.") -}}
-- Run again, it changes nothing: after a wave it would take those that are passing through.
{{ parts.settings() }}
{% if not mysql %}
{{ parts.begin() }}

{% endif %}
-- A route is one old code and one new code. It has the number of its row in the mapping.
CREATE TABLE IF NOT EXISTS {{ own.routes }} (
  route integer PRIMARY KEY,
  old_code {{ text }} NOT NULL,
  new_code {{ text }} NOT NULL,
  is_split integer NOT NULL,
  UNIQUE (old_code, new_code)
){{ engine }};
CREATE TABLE IF NOT EXISTS {{ own.steps }} (
  wave integer NOT NULL,
  route integer NOT NULL,
  from_code {{ text }} NOT NULL,
  to_code {{ text }} NOT NULL,
  PRIMARY KEY (wave, route)
){{ engine }};
{% if assign_sha256 %}
CREATE TABLE IF NOT EXISTS {{ own.assigned }} (
  account_key {{ text }} PRIMARY KEY,
  new_code {{ text }} NOT NULL
){{ engine }};
{% endif %}
-- These two take their types from the accounts' own columns.
{% if mysql %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  route integer, key_bytes varbinary(3000), KEY (route), KEY (key_bytes(255))
){{ engine }} AS SELECT {{ key }} AS account_key FROM {{ table }} AS account WHERE 1 = 0;
{% else %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} AS
  SELECT {{ key }} AS account_key, CAST(0 AS integer) AS route FROM {{ table }} AS account WHERE 1 = 0;
{% endif %}
CREATE TABLE IF NOT EXISTS {{ own.trial }}{{ engine }} AS
  SELECT {{ column }} AS code FROM {{ table }} AS account WHERE 1 = 0;
CREATE TABLE IF NOT EXISTS {{ own.prepared }} (runbook {{ text }} PRIMARY KEY){{ engine }};
CREATE TABLE IF NOT EXISTS {{ own.problems }} (
  problem {{ text }} NOT NULL, account_key {{ text }}, code {{ text }}
){{ engine }};
-- A script stops by inserting here, and the error then names the reason.
CREATE TABLE IF NOT EXISTS {{ own.stop }} (
  reason varchar(20),
  CONSTRAINT {{ name(tag ~ " stopped: mend the problems listed above") }} CHECK (reason <> 'problems'),
  CONSTRAINT {{ name(tag ~ " stopped: run this runbook's prepare.sql first") }} CHECK (reason <> 'unprepared')
){{ engine }};

{% if mysql %}
{{ parts.begin() }}
{% endif %}
DELETE FROM {{ own.problems }};
INSERT INTO {{ own.problems }} (problem)
  SELECT 'Another runbook of this plan is prepared. Undo its waves, and run its cleanup.sql.'
  FROM {{ own.prepared }} WHERE runbook <> '{{ fingerprint }}';
{% for table in ["routes", "steps", "noted", "trial"] + (["assigned"] if assign_sha256 else []) %}
DELETE FROM {{ own[table] }} WHERE {{ first_run }};
{% endfor %}

{% with into=own.routes, columns=["route", "old_code", "new_code", "is_split"], rows=routes %}{% include "values.sql" %}{% endwith %}
{% with into=own.steps, columns=["wave", "route", "from_code", "to_code"], rows=steps %}{% include "values.sql" %}{% endwith %}
{% if assign_sha256 %}
{% with into=own.assigned, columns=["account_key", "new_code"], rows=assigned %}{% include "values.sql" %}{% endwith %}
{% endif %}
{% if postgresql %}
ANALYZE {{ own.routes }}, {{ own.steps }}{{ ", " ~ own.assigned if assign_sha256 }};
{% endif %}

-- Accounts move by their key, so each needs one of its own.
INSERT INTO {{ own.problems }}
  SELECT 'The key is null.', NULL, {{ code }} FROM {{ table }} AS account
  WHERE {{ key }} IS NULL AND {{ first_run }} LIMIT 20;
INSERT INTO {{ own.problems }}
  SELECT 'The key is repeated.', {{ key_text }}, NULL FROM {{ table }} AS account
  WHERE {{ key }} IS NOT NULL AND {{ first_run }}
  GROUP BY {{ key }} HAVING count(*) > 1 LIMIT 20;
{% if assign_sha256 %}

-- An account on a split code goes where it is assigned, if the plan has a chain for that.
INSERT INTO {{ own.problems }}
  SELECT CASE WHEN assigned.new_code IS NULL THEN 'The account is on a split code, and is not assigned.'
    ELSE 'The account is assigned a code that the plan does not offer it.' END,
    {{ key_text }}, {{ code }}
  FROM {{ table }} AS account
  JOIN (SELECT DISTINCT old_code FROM {{ own.routes }}) AS moving ON moving.old_code = {{ code }}
  LEFT JOIN {{ own.assigned }} AS assigned ON assigned.account_key = {{ key_text }}
  LEFT JOIN {{ own.routes }} AS route ON route.old_code = moving.old_code
    AND coalesce(assigned.new_code = route.new_code, route.is_split = 0)
  WHERE route.route IS NULL AND {{ first_run }} LIMIT 20;
{% endif %}

INSERT INTO {{ own.noted }} (account_key, route{{ ", key_bytes" if mysql }})
  SELECT {{ key }}, route.route{% if mysql %}, CAST({{ key }} AS BINARY){% endif +%}
  FROM {{ table }} AS account
  JOIN {{ own.routes }} AS route ON route.old_code = {{ code }}
{% if assign_sha256 %}
  LEFT JOIN {{ own.assigned }} AS assigned ON assigned.account_key = {{ key_text }}
{% endif %}
  WHERE {{ first_run }} AND {{ sound }}
  {%- if assign_sha256 +%}
    AND coalesce(assigned.new_code = route.new_code, route.is_split = 0)
  {%- endif %};
{% if postgresql %}
ANALYZE {{ own.noted }};
{% elif sqlite %}
CREATE INDEX IF NOT EXISTS {{ own.noted_keys }} ON {{ name(prefix ~ "_noted") }} (account_key);
{% endif %}

-- Try each code that a wave will write. A column of numbers, for one, would drop leading zeros.
{% set written = "SELECT DISTINCT to_code FROM " ~ own.steps ~ " WHERE route IN (SELECT route FROM " ~ own.noted ~ ")" %}
INSERT INTO {{ own.trial }}
  {{ written }}
  AND {{ first_run }};
INSERT INTO {{ own.problems }} (problem, code)
  SELECT 'The column cannot hold this code as it is.', written.to_code
  FROM ({{ written }}) AS written
  LEFT JOIN (SELECT DISTINCT {{ dialect.as_text.format("code") }} AS code FROM {{ own.trial }}) AS kept
    ON kept.code = written.to_code
  WHERE kept.code IS NULL AND {{ first_run }} LIMIT 20;

SELECT problem, account_key, code FROM {{ own.problems }};
INSERT INTO {{ own.stop }} SELECT 'problems' FROM {{ own.problems }};
-- No wave runs without this row, even in a client that goes on after an error.
INSERT INTO {{ own.prepared }} SELECT '{{ fingerprint }}'{{ parts.from_nothing() }}
  WHERE {{ first_run }} AND {{ sound }}
{%- if sqlite +%}
  AND (SELECT count(*) FROM {{ own.noted }}) = (
    SELECT count({{ key }}) FROM {{ table }} AS account
    WHERE {{ code }} IN (SELECT old_code FROM {{ own.routes }}))
{%- endif %};
COMMIT;

SELECT {{ parts.sentence("Accounts noted: ", "count(*)") }} AS result FROM {{ own.noted }}
  WHERE {{ parts.prepared() }};
{% if assign_sha256 %}
SELECT {{ parts.sentence("Assignments with no effect, as no such account is on an old code: ", "count(*)") }} AS result
  FROM {{ own.assigned }} AS assigned
  LEFT JOIN (SELECT DISTINCT {{ dialect.as_text.format("account_key") }} AS account_key FROM {{ own.noted }}) AS noted
    ON noted.account_key = assigned.account_key
  WHERE noted.account_key IS NULL;
{% endif %}
