{# The statements that PostgreSQL and psql spell in their own way. The other dialects have the same
   macros, and this file says what each is for. #}

{% set table_options = "" %}
{% set join_in_order = "JOIN" %}

{# Whatever the user's settings, stop at the first error, wait briefly for locks, and see all rows. #}
{% macro begin(plain=true) %}
\set ON_ERROR_STOP on
\set QUIET on
\set AUTOCOMMIT on
\timing off
{% if plain %}
\pset format unaligned
\pset tuples_only on
\pset expanded off
{% endif %}
SET client_encoding = 'UTF8';
BEGIN ISOLATION LEVEL READ COMMITTED;
SET LOCAL client_min_messages = warning;
SET LOCAL lock_timeout = '500ms';
SET LOCAL row_security = off;
SET LOCAL jit = off;
SET LOCAL random_page_cost = 1.1;  -- the notes are in the order of their keys
SET LOCAL work_mem = '128MB';  -- or a join of all the notes goes through the disk
-- The runbook's tables are in the accounts' own schema, whatever the search path.
SELECT CAST(relnamespace AS regnamespace) AS schema,
{% for key in keys %}
  format_type(pg_typeof((SELECT account.{{ key }} FROM {{ table }} AS account LIMIT 0)), -1) AS key_{{ loop.index }}_type,
{% endfor %}
  format_type(pg_typeof((SELECT account.{{ column }} FROM {{ table }} AS account LIMIT 0)), -1) AS code_type
FROM pg_class WHERE oid = CAST({{ table | literal }} AS regclass) \gset
{% endmacro %}

{# These two stand around the plan's rows in prepare.sql, which may be many. #}
{% macro before_rows() %}{% endmacro %}
{% macro after_rows() %}{% endmacro %}

{# The script's last lines, after its COMMIT and its results. #}
{% macro end() %}{% endmacro %}

{# Keep the number that a query gives, for `recall`. #}
{% macro remember(name, query) %}
SELECT ({{ query }}) AS {{ name }} \gset
{% endmacro %}
{% macro recall(name) %}:{{ name }}{% endmacro %}

{% macro text() %}{{ varargs | join(" || ") }}{% endmacro %}

{# If the query gives any rows, print them and stop with an error. #}
{% macro stop_if_any() %}
SELECT string_agg(problem, E'\n') AS problems FROM (
{{ caller() -}}
) AS found (problem) \gset
\if :{?problems}
  \echo :problems
  DO $$ BEGIN RAISE 'Ladder stopped: mend the problems listed above'; END $$;
\endif
{% endmacro %}

{# Print a query's rows. If it has none, print nothing at all. #}
{% macro show() %}
SELECT EXISTS (
{{ caller() -}}
) AS has_rows \gset
\if :has_rows
{{ caller() | trim }};
\endif
{% endmacro %}

{% macro temporary(name, columns) %}
CREATE TEMPORARY TABLE {{ name }} ({{ columns }}) ON COMMIT DROP;
{% endmacro %}

{# The names of the tables beside the accounts. #}
{% macro table_names(condition) -%}
(SELECT CAST(relname AS text) AS name FROM pg_class WHERE relnamespace = CAST(:'schema' AS regnamespace) AND relkind = 'r' AND relname {{ condition }})
{%- endmacro %}

{# What this server or table does that a runbook cannot work with. #}
{% macro unsupported() %}
  SELECT 'The rule ' || rulename || ' does something else instead of an UPDATE of the accounts. Disable it while the runbook runs.'
  FROM pg_rewrite JOIN pg_class ON pg_class.oid = ev_class
  WHERE ev_class = CAST({{ table | literal }} AS regclass) AND relkind <> 'v'
    AND ev_type = '2' AND is_instead AND ev_enabled <> 'D'
{% endmacro %}

{# The table of notes, whose keys have the accounts' own types. #}
{% macro create_notes(columns) %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  note bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
{% for key in keys %}
  key_{{ loop.index }} :key_{{ loop.index }}_type,
{% endfor %}
{{ columns }}
) WITH (fillfactor = 45);  -- every wave rewrites every row
{% endmacro %}

{# Write a query's codes into a column of the accounts' own type, beside what was meant. #}
{% macro try_codes(query) %}
CREATE TEMPORARY TABLE {{ temp.trial }} ON COMMIT DROP AS
  SELECT CAST(NULL AS text) COLLATE "C" AS code, account.{{ column }} AS kept FROM {{ table }} AS account LIMIT 0;
INSERT INTO {{ temp.trial }} SELECT code, CAST(code AS :code_type) FROM ({{ query }}) AS written;
{% endmacro %}

{# Let the planner know what the tables now hold. Autovacuum would not give way before the lock timeout. #}
{% macro analyse(name) %}
ANALYZE (SKIP_LOCKED) {{ name }};
{% endmacro %}

{# Have a batch read the notes in their order, and stop early. #}
{% macro plan_for_a_batch() %}
SET LOCAL enable_sort = off;
{% endmacro %}

{% macro lock_accounts(skip) %}FOR NO KEY UPDATE OF account{{ " SKIP LOCKED" if skip }}{% endmacro %}

{% macro update(name, alias, others, on, values, most_change=false) %}
UPDATE {{ name }} AS {{ alias }}
SET {% for column, value in values.items() %}{{ column }} = {{ value }}{{ ", " if not loop.last }}{% endfor +%}
FROM {{ others }}
WHERE {{ on }};
{% endmacro %}

{# Whether an account is the one that a note is of. #}
{% macro same_account() %}
{% for key in keys %}{{ " AND " if not loop.first }}account.{{ key }} = noted.key_{{ loop.index }}{% endfor %}
{% endmacro %}

{% macro is_number(value) %}jsonb_typeof(to_jsonb({{ value }})) = 'number'{% endmacro %}

{% macro grants() %}
    GRANT TEMPORARY ON DATABASE the_database TO the_user;
    GRANT USAGE, CREATE ON SCHEMA {{ schema or "the_schema" }} TO the_user;
    GRANT SELECT ({{ (keys + [column]) | join(", ") }}), UPDATE ({{ column }}) ON {{ table }} TO the_user;

If another user has made the table `ladder_runbooks`, yours needs SELECT, INSERT, UPDATE and DELETE on it.
If the accounts have row-level security, your user must be exempt from it. A publication of all tables
takes in the runbook's tables, so its subscribers need them too.
{% endmacro %}
