{# The statements that SQLite and its shell spell in their own way. postgresql.sql says what each is for. #}

{% set table_options = "" %}
{% set join_in_order = "CROSS JOIN" %}

{% macro begin(plain=true) %}
.bail on
.timeout 2000
PRAGMA foreign_keys = ON;  -- they are off unless each connection asks, before its transaction
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS {{ temp.values }} (name text PRIMARY KEY, value integer);
CREATE TABLE IF NOT EXISTS {{ temp.problems }} (problem text);
CREATE TABLE IF NOT EXISTS {{ temp.stop }} (
  problem text CONSTRAINT "Ladder stopped: mend the problems listed above" CHECK (problem IS NULL)
);
{% endmacro %}

{% macro before_rows() %}{% endmacro %}
{% macro after_rows() %}{% endmacro %}
{% macro end() %}{% endmacro %}

{% macro remember(name, query) %}
REPLACE INTO {{ temp.values }} VALUES ('{{ name }}', ({{ query }}));
{% endmacro %}
{% macro recall(name) %}(SELECT value FROM {{ temp.values }} WHERE name = '{{ name }}'){% endmacro %}

{% macro text() %}{{ varargs | join(" || ") }}{% endmacro %}

{% macro stop_if_any() %}
INSERT INTO {{ temp.problems }}
{{ caller() | trim("\n") }};
SELECT problem FROM {{ temp.problems }};
INSERT OR ROLLBACK INTO {{ temp.stop }} SELECT problem FROM {{ temp.problems }};
{% endmacro %}

{% macro show() %}
{{ caller() | trim }};
{% endmacro %}

{% macro temporary(name, columns) %}
DROP TABLE IF EXISTS {{ name }};
CREATE TABLE {{ name }} ({{ columns }});
{% endmacro %}

{% macro table_names(condition) -%}
(SELECT name FROM {{ schema or "main" }}.sqlite_master WHERE type = 'table' AND name {{ condition }})
{%- endmacro %}

{% macro unsupported() %}
  SELECT 'These scripts need SQLite 3.33. Use a newer sqlite3.'
  WHERE CAST(substr(sqlite_version(), 3) AS integer) < 33
  UNION ALL
  SELECT 'The accounts are not in this database. If they are in an attached one, name it in the table.'
  WHERE NOT EXISTS (SELECT 1 FROM {{ schema or "main" }}.sqlite_master WHERE name = {{ target.table[-1] | literal }} COLLATE NOCASE)
{% endmacro %}

{% macro create_notes(columns) %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  note integer PRIMARY KEY,
{% for key in keys %}
  key_{{ loop.index }},
{% endfor %}
{{ columns }}
);
CREATE INDEX IF NOT EXISTS {{ own.noted }}_keys ON {{ prefix }}_noted (account_key);
{% endmacro %}

{% macro try_codes(query) %}
DROP TABLE IF EXISTS {{ temp.trial }};
CREATE TABLE {{ temp.trial }} AS SELECT CAST(NULL AS text) AS code, account.{{ column }} AS kept FROM {{ table }} AS account LIMIT 0;
INSERT INTO {{ temp.trial }} SELECT code, code FROM ({{ query }});
{% endmacro %}

{% macro analyse(name) %}{% endmacro %}
{% macro plan_for_a_batch() %}{% endmacro %}

{# The transaction has locked the whole database. #}
{% macro lock_accounts(skip) %}{% endmacro %}

{# A fixed order among the others would make SQLite read the updated table first, and whole.
   A plain UPDATE would obey a table's ON CONFLICT REPLACE, and delete the account that is in its way. #}
{% macro update(name, alias, others, on, values, most_change=false) %}
UPDATE OR ABORT {{ name }} AS {{ alias }}
SET {% for column, value in values.items() %}{{ column }} = {{ value }}{{ ", " if not loop.last }}{% endfor +%}
FROM {{ others | replace(join_in_order, "JOIN") }}
WHERE {{ on }};
{% endmacro %}

{# The text tells apart what the key's collation may not, and the notes have an index on it. #}
{% macro same_account() %}
{% for key in keys %}account.{{ key }} = noted.key_{{ loop.index }} AND {% endfor %}noted.account_key = {{ key_text }}
{%- endmacro %}

{% macro is_number(value) %}typeof({{ value }}) IN ('integer', 'real'){% endmacro %}

{% macro grants() %}
    (none: the user must be able to write the database's file and its folder)

SQLite has one writer at a time, so others wait for as long as each script runs. Use batches to keep
the waves short.
{% endmacro %}
