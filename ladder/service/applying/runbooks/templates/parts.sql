{# The pieces that several scripts of a runbook share. What differs between databases is in `db`. #}
{% import dialect.name ~ ".sql" as db with context %}

{% set this_runbook = "runbook = '" ~ tag ~ "' AND state = 'holding'" %}
{% set key_columns %}{% for key in keys %}key_{{ loop.index }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
{% set released = "(SELECT released FROM " ~ own.progress ~ ") = 1" %}
{# Whether a noted account may move, and is judged. #}
{% set in_scope = "(noted.in_pilot = 1 OR " ~ released ~ ")" if pilot else "1 = 1" %}

{% macro heading(title) %}
{% if draft %}
-- DRAFT: for rehearsal only. Do not run this on live accounts.
{% endif %}
-- {{ title }}
-- Ladder job {{ job.id }}, plan {{ job.plan_digest }}
{% endmacro %}

{% macro shown_key(key) %}{{ "replace(" ~ key ~ ", " ~ dialect.tab ~ ", ', ')" if keys[1:] else key }}{% endmacro %}

{% set is_held = "(" ~ shown_key("noted.account_key") ~ " IN (SELECT account_key FROM " ~ own.held ~ "))" %}

{% macro figure(sentence, number) %}{{ db.text(("Accounts " ~ sentence ~ ": ") | literal, number) }}{% endmacro %}

{# A script that changes the notes gives its name. `tables` are those that tell of a prepare.sql. #}
{% macro require_prepared(script=none, tables=["progress", "prepared"]) %}
{% set unprepared = "This runbook does not hold the column. Run its prepare.sql first." | literal %}
{% call db.stop_if_any() %}
  SELECT {{ unprepared }} WHERE {{ count_tables(tables) }} < {{ tables | length }}
{% endcall %}
{% if script %}
-- This row's lock lets one script of the runbook run at a time.
UPDATE {{ own.progress }} SET reached = CASE WHEN script = '{{ script }}' THEN reached ELSE 0 END, script = '{{ script }}';
{% endif %}
{% call db.stop_if_any() %}
  SELECT {{ unprepared }}
  WHERE NOT EXISTS (SELECT 1 FROM {{ runbooks }}{% for name in tables %}, {{ own[name] }}{% endfor %} WHERE {{ this_runbook }})
{% endcall %}
{% endmacro %}

{# For the scripts that would otherwise make an empty table in place of one that is lost. #}
{% macro require_notes() %}
{% call db.stop_if_any() %}
  SELECT 'This runbook holds the column, but one of its tables is gone. Restore it, or see README.md.'
  FROM {{ runbooks }} WHERE {{ this_runbook }}
    AND {{ count_tables(vital_tables) }} < {{ vital_tables | length }}
{% endcall %}
{% endmacro %}

{# How many of these tables of the runbook's exist. #}
{% macro count_tables(names) -%}
{{ db.count_tables("'" ~ prefix ~ "_" ~ names | join("', '" ~ prefix ~ "_") ~ "'") }}
{%- endmacro %}

{% macro create_runbooks() %}
-- Which runbook holds each column now, and which plans have been carried out on it.
CREATE TABLE IF NOT EXISTS {{ runbooks }} (
  table_name {{ dialect.exact_text }} NOT NULL,
  column_name {{ dialect.exact_text }} NOT NULL,
  family varchar(32) NOT NULL,
  job varchar(32) NOT NULL,
  plan_digest varchar(64) NOT NULL,
  runbook varchar(32) NOT NULL,
  state varchar(11) NOT NULL,  -- holding, or carried out
  holds integer,  -- 1 while it is holding, so that no two can
  PRIMARY KEY (table_name, column_name, family),
  UNIQUE (table_name, column_name, holds)
){{ db.table_options }};
{% endmacro %}

{% macro create_tables() %}
-- A route is one old code and one new code. It has the number of its row in the mapping.
CREATE TABLE IF NOT EXISTS {{ own.routes }} (
  route integer PRIMARY KEY,
  old_code {{ dialect.exact_text }} NOT NULL,
  new_code {{ dialect.exact_text }} NOT NULL,
  is_split integer NOT NULL,
  last_step integer NOT NULL,
  catches_up integer NOT NULL,  -- 0 if an account that comes onto the old code may belong there
  is_first integer NOT NULL,  -- 1 for one route of each old code
  UNIQUE (old_code, new_code)
){{ db.table_options }};
CREATE TABLE IF NOT EXISTS {{ own.steps }} (
  wave integer NOT NULL,
  route integer NOT NULL,
  from_code {{ dialect.exact_text }} NOT NULL,
  to_code {{ dialect.exact_text }} NOT NULL,
  PRIMARY KEY (wave, route)
){{ db.table_options }};
{% if assign_sha256 %}
CREATE TABLE IF NOT EXISTS {{ own.assigned }} (
  account_key {{ dialect.exact_text }} PRIMARY KEY,
  new_code {{ dialect.exact_text }} NOT NULL
){{ db.table_options }};
{% endif %}
{% if pilot %}
CREATE TABLE IF NOT EXISTS {{ own.pilot }} (account_key {{ dialect.exact_text }} PRIMARY KEY){{ db.table_options }};
{% endif %}
-- One note an account: the step that it has reached, and the code that it has there. Its state is
-- noted until someone else has changed or closed it. One that is late was only accepted as seen.
{% set columns %}
  account_key {{ dialect.exact_text }},
  route integer,
  step integer,
  last_step integer,
  code {{ dialect.exact_text }},
  state varchar(7),
  accepted integer DEFAULT 0,
  in_pilot integer DEFAULT 0
{%- endset %}
{{ db.create_notes(columns) -}}
-- The keys of accounts that no wave or undo may move. An administrator fills it, as README.md says.
CREATE TABLE IF NOT EXISTS {{ own.held }} (account_key {{ dialect.exact_text }} NOT NULL PRIMARY KEY){{ db.table_options }};
-- One row: the time of preparing, in UTC, with which both extracts are stamped.
CREATE TABLE IF NOT EXISTS {{ own.prepared }} (prepared_at varchar(27) PRIMARY KEY){{ db.table_options }};
-- One row: the last script, how far its batches have come, and whether a pilot has ended.
CREATE TABLE IF NOT EXISTS {{ own.progress }} (
  one integer PRIMARY KEY,
  script varchar(20) NOT NULL,
  reached bigint NOT NULL,
  remaining bigint NOT NULL,
  released integer NOT NULL
){{ db.table_options }};
{% endmacro %}

{% macro require_keys(when="1 = 1") %}
-- Accounts move by their key, so each needs one of its own.
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The key is null, for an account on '", "coalesce(" ~ code ~ ", 'no code')") }}
  FROM {{ table }} AS account
  WHERE {{ when }} AND ({% for key in keys %}{{ " OR " if not loop.first }}account.{{ key }} IS NULL{% endfor %}) LIMIT 20
{% endcall %}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The key is repeated: '", shown_key("min(" ~ key_text ~ ")")) }}
  FROM {{ table }} AS account WHERE {{ when }}
  GROUP BY {{ account_keys }} HAVING count(*) > 1 LIMIT 20
{% endcall %}
{% set numbers = range(1, keys | length + 1) %}
{% set is_empty %}{% for n in numbers %}{{ " AND " if not loop.first }}min(part_{{ n }}) = ''{% endfor %}{% endset %}
-- An extract must tell the keys apart without their padding. Only an odd key makes this sort them.
{% call db.stop_if_any() %}
  SELECT CASE
    WHEN max(has_nul) = 1 THEN {{ db.text("'The key holds a NUL, for an account on '", "min(code)") }}
    WHEN {{ is_empty }} THEN {{ db.text("'The key is empty, for an account on '", "min(code)") }}
    ELSE {{ db.text("'Another key differs only in white space from '", shown_key("min(account_key)")) }} END
  FROM (
    SELECT {{ key_text }} AS account_key, coalesce({{ code }}, 'no code') AS code,
{% for key in columns_of_key.account %}
      {{ db.without_padding(dialect.key_text([key])) }} AS part_{{ loop.index }},
{% endfor %}
      {{ db.has_nul(key_text) }} AS has_nul
    FROM {{ table }} AS account
    WHERE {{ when }} AND EXISTS (
      SELECT 1 FROM {{ table }} AS account
      WHERE {% for key in columns_of_key.account %}{{ " OR " if not loop.first }}({{ db.is_odd(key, loop.index) }}){% endfor %})
  ) AS account
  GROUP BY {% for n in numbers %}part_{{ n }}{{ ", " if not loop.last }}{% endfor +%}
  HAVING count(*) > 1 OR max(has_nul) = 1 OR ({{ is_empty }}) LIMIT 20
{% endcall %}
{% endmacro %}

{# Notes the accounts of a query whose FROM has `account` and `route`. #}
{% macro note(state) %}
INSERT INTO {{ own.noted }} ({{ key_columns }}, account_key, route, step, last_step, code, state, in_pilot)
SELECT {{ account_keys }}, {{ key_text }},
  route.route, 0, route.last_step, route.old_code, '{{ state }}', {{ "CASE WHEN pilot.account_key IS NULL THEN 0 ELSE 1 END" if pilot else 0 }}
{{ caller() -}}
ORDER BY {{ account_keys }};
{% endmacro %}

{% macro join_pilot() %}
{% if pilot %}
LEFT JOIN {{ own.pilot }} AS pilot ON pilot.account_key = {{ key_text }}
{% endif %}
{% endmacro %}

{# The accounts that are on an old code, and that no note speaks for. #}
{% macro late_accounts(judged=false) %}
FROM {{ table }} AS account
{{ db.join_in_order }} {{ own.routes }} AS route ON route.old_code = {{ code }} AND route.is_first = 1
LEFT JOIN {{ own.noted }} AS noted{{ db.by_key }} ON {{ db.same_account() }}
  AND (noted.state = 'noted' OR (noted.state = 'late' AND noted.code = route.old_code))
{{ join_pilot() -}}
WHERE noted.note IS NULL
{% if pilot and judged %}
  AND (pilot.account_key IS NOT NULL OR {{ released }})
{% endif %}
{% endmacro %}

{% macro mark_strays(among="noted.state = 'noted'") %}
-- An account that is not as its note says has been changed or closed by someone else. That is for good.
{{ db.temporary(temp.strays, "note bigint" ~ db.key_if_required ~ ", state varchar(7)") -}}
INSERT INTO {{ temp.strays }}
SELECT DISTINCT noted.note, CASE WHEN account.{{ keys[0] }} IS NULL THEN 'closed' ELSE 'changed' END
FROM {{ own.noted }} AS noted
LEFT JOIN {{ table }} AS account ON {{ db.same_account() }}
WHERE {{ among }}
  AND coalesce({{ code }}, '') <> noted.code;
{{ db.update(own.noted, "noted", temp.strays ~ " AS stray", "noted.note = stray.note", {"state": "stray.state", "accepted": 0}) -}}
{% endmacro %}
