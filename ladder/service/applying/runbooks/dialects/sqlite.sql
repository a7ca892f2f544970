{# The statements that SQLite and its shell spell in their own way. postgresql.sql says what each is for. #}

{% set table_options = "" %}
{% set join_in_order = "CROSS JOIN" %}
{% set by_key = "" %}
{% set serial_key = "integer PRIMARY KEY" %}
{% set key_if_required = "" %}
{% set any_text = "text" %}
{% set line = "line" %}
{% set database = schema or "main" %}

{% macro begin(plain=true, writes=true) %}
.bail on
.timeout 2000
PRAGMA foreign_keys = ON;  -- they are off unless each connection asks, before its transaction
BEGIN{{ " IMMEDIATE" if writes }};
CREATE TABLE IF NOT EXISTS {{ temp.values }} (name text PRIMARY KEY, value integer);
CREATE TABLE IF NOT EXISTS {{ temp.problems }} (problem text);
CREATE TABLE IF NOT EXISTS {{ temp.stop }} (
  problem text CONSTRAINT "Ladder stopped: mend the problems listed above" CHECK (problem IS NULL)
);
{% endmacro %}

{% macro before_rows() %}{% endmacro %}
{% macro after_rows() %}{% endmacro %}
{% macro end() %}{% endmacro %}

{% macro remember(name, query=none) %}
REPLACE INTO {{ temp.values }} VALUES ('{{ name }}', ({{ query or "\n" ~ caller() }}));
{% endmacro %}
{% macro recall(name) %}(SELECT value FROM {{ temp.values }} WHERE name = '{{ name }}'){% endmacro %}

{% macro text() %}{{ varargs | join(" || ") }}{% endmacro %}

{% macro stop_if_any() %}
INSERT INTO {{ temp.problems }}
{{ caller() | trim("\n") }};
SELECT problem FROM {{ temp.problems }};
INSERT OR ROLLBACK INTO {{ temp.stop }} SELECT problem FROM {{ temp.problems }};
{% endmacro %}

{% macro fail_unless_zero(name) %}
INSERT INTO {{ temp.stop }} SELECT '{{ name }}' WHERE {{ recall(name) }} > 0;
{% endmacro %}

{% macro show(query) %}
{{ query }};
{% endmacro %}

{% macro print_bare_lines() %}
.echo off
.changes off
.timer off
.mode list
.headers off
{% endmacro %}

{% macro print_and_count(name) %}
{{ caller() | trim }};
{{ remember(name, "SELECT count(*) FROM (\n" ~ caller() ~ ")") -}}
{% endmacro %}

{% macro database_name() -%}
(SELECT file FROM pragma_database_list WHERE name = {{ (target.table[0] if schema else "main") | literal }} COLLATE NOCASE)
{%- endmacro %}

{% macro temporary(name, columns) %}
DROP TABLE IF EXISTS {{ name }};
CREATE TABLE {{ name }} ({{ columns }});
{% endmacro %}

{% macro count_tables(names) -%}
(SELECT count(*) FROM {{ database }}.sqlite_master WHERE type = 'table' AND name IN ({{ names }}))
{%- endmacro %}

{% macro partitions_and_views() %}
    SELECT lower(name) FROM {{ database }}.sqlite_master WHERE type = 'view' AND instr(lower(sql), {{ claimed_table | literal }})
{% endmacro %}

{% macro unsupported() %}
  SELECT 'The accounts'' table is a view. Make the runbook again, for the table that holds them.'
  FROM {{ database }}.sqlite_master WHERE type = 'view' AND name = {{ target.table[-1] | literal }} COLLATE NOCASE
  UNION ALL
  SELECT 'These scripts need SQLite 3.33. Use a newer sqlite3.'
  WHERE CAST(substr(sqlite_version(), 3) AS integer) < 33
  UNION ALL
  SELECT 'The accounts are not in this database. If they are in an attached one, name it in the table.'
  WHERE NOT EXISTS (SELECT 1 FROM {{ database }}.sqlite_master WHERE name = {{ target.table[-1] | literal }} COLLATE NOCASE)
{% endmacro %}

{% macro create_notes(columns) %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  note {{ serial_key }},
{% for key in keys %}
  key_{{ loop.index }},
{% endfor %}
{{ columns }}
);
CREATE INDEX IF NOT EXISTS {{ own.noted }}_keys ON {{ prefix }}_noted (account_key);
{% endmacro %}

{% macro temporary_like(name, columns, other) %}
DROP TABLE IF EXISTS {{ name }};
CREATE TABLE {{ name }} AS SELECT {{ columns }} FROM {{ other }} LIMIT 0;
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
{% macro same_account(note="noted") %}
{% for key in keys %}account.{{ key }} = {{ note }}.key_{{ loop.index }} AND {% endfor %}{{ note }}.account_key = {{ key_text }}
{%- endmacro %}

{% macro is_number(value) %}typeof({{ value }}) IN ('integer', 'real'){% endmacro %}

{% set white_space = "9, 10, 11, 12, 13, 28, 29, 30, 31, 32, 133, 5760, " ~ range(8192, 8203) | join(", ") ~ ", 8232, 8233, 8287, 12288" %}

{% macro without_padding(text) -%}
trim(replace(replace(replace(replace({{ text }}, char(160), ' '), char(8199), ' '), char(8201), ' '), char(8239), ' '), char({{ white_space }}))
{%- endmacro %}

{% macro has_nul(text) %}instr({{ text }}, char(0)) > 0{% endmacro %}

{% macro is_odd(key, number) -%}
NOT {{ is_number(key) }} AND (length({{ key }}) = 0 OR typeof({{ key }}) = 'text' AND ({{ key }} GLOB '*[^!-~]*' OR {{ has_nul(key) }}))
{%- endmacro %}

{% macro columns_with_the_same_codes() %}
{% set accounts, code = target.table[-1] | literal, target.column | literal %}
    SELECT other.name, link."from" FROM {{ database }}.sqlite_master AS other, pragma_foreign_key_list(other.name) AS link
    WHERE other.name <> {{ accounts }} COLLATE NOCASE AND (
      (link."table" = {{ accounts }} COLLATE NOCASE AND link."to" = {{ code }} COLLATE NOCASE)
      OR link."table" COLLATE NOCASE IN (SELECT "table" FROM pragma_foreign_key_list({{ accounts }}) WHERE "from" = {{ code }} COLLATE NOCASE))
    UNION
    SELECT other.name, own.name FROM {{ database }}.sqlite_master AS other, pragma_table_info(other.name) AS own
    WHERE other.type = 'table' AND own.name = {{ code }} COLLATE NOCASE
      AND other.name <> {{ accounts }} COLLATE NOCASE AND other.name NOT LIKE 'ladder!_%' ESCAPE '!';
{% endmacro %}

{% macro grants() %}
    (none: the user must be able to write the database's file and its folder)

The scripts need SQLite 3.33. It has one writer at a time, so others wait for as long as each script
runs. Set `PAUSE` to let them in between batches.
{% endmacro %}
