{# The statements that PostgreSQL and psql spell in their own way. The other dialects have the same
   macros, and this file says what each is for. #}

{% set accounts = "CAST(" ~ (table | literal) ~ " AS regclass)" %}
{% set table_options = "" %}
{% set join_in_order = "JOIN" %}
{# After the notes, in a join that looks them up by their key. #}
{% set by_key = "" %}
{% set serial_key = "bigint GENERATED ALWAYS AS IDENTITY (CACHE 1000) PRIMARY KEY" %}
{# For a table that needs no index, where a server may insist on a primary key. #}
{% set key_if_required = "" %}
{% set any_text = "text" %}
{# The name of the one column of an extract's lines. #}
{% set line = "line" %}

{# Whatever the user's settings, stop at the first error, wait briefly for locks, and see all rows.
   A `plain` script prints its results without a frame. #}
{% macro begin(plain=true, writes=true) %}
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
FROM pg_class WHERE oid = {{ accounts }} \gset
{% endmacro %}

{# These two stand around the plan's rows in prepare.sql, which may be many. #}
{% macro before_rows() %}{% endmacro %}
{% macro after_rows() %}{% endmacro %}

{# The script's last lines, after its COMMIT and its results. #}
{% macro end() %}{% endmacro %}

{# Keep the number that a query gives, for `recall`. #}
{% macro remember(name, query=none) %}
SELECT ({{ query or "\n" ~ caller() }}) AS {{ name }} \gset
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

{# End with an error, after the COMMIT, unless a remembered number is 0. #}
{% macro fail_unless_zero(name) %}
SELECT :{{ name }} > 0 AS fails \gset
\if :fails
  DO $$ BEGIN RAISE 'Ladder stopped: mend the problems listed above'; END $$;
\endif
{% endmacro %}

{# Print a query's rows. If it has none, print nothing at all. #}
{% macro show(query) %}
SELECT EXISTS ({{ query }}) AS has_rows \gset
\if :has_rows
{{ query }};
\endif
{% endmacro %}

{# From here on, have the client print each row as it is, and not keep them all in memory. #}
{% macro print_bare_lines() %}
\set ECHO none
\pset recordsep '\n'
\set FETCH_COUNT 50000
SET LOCAL cursor_tuple_fraction = 1;
{% endmacro %}

{# Print a query's rows, and keep their number for `recall`. #}
{% macro print_and_count(name) %}
{{ caller() | trim }};
\set {{ name }} :ROW_COUNT
{% endmacro %}

{% macro database_name() %}current_database(){% endmacro %}

{% macro temporary(name, columns) %}
CREATE TEMPORARY TABLE {{ name }} ({{ columns }}) ON COMMIT DROP;
{% endmacro %}

{# How many tables with these names, which are quoted, stand beside the accounts. #}
{% macro count_tables(names) -%}
(SELECT count(*) FROM pg_class WHERE relnamespace = CAST(:'schema' AS regnamespace) AND relkind = 'r' AND relname IN ({{ names }}))
{%- endmacro %}

{# The other names for these accounts. Release 1.2 let a runbook claim the column under one of them. #}
{% macro partitions_and_views() %}
    SELECT CAST(relname AS text) FROM pg_class
    WHERE oid IN (SELECT relid FROM pg_partition_tree({{ accounts }}))
      OR oid IN (SELECT ev_class FROM pg_rewrite JOIN pg_depend ON objid = pg_rewrite.oid WHERE refobjid = {{ accounts }} AND ev_type = '1')
{% endmacro %}

{# What this server or table does that a runbook cannot work with. #}
{% macro unsupported() %}
  SELECT 'The accounts'' table is a view. Make the runbook again, for the table that holds them.'
  FROM pg_class WHERE oid = {{ accounts }} AND relkind IN ('v', 'm')
  UNION ALL
  SELECT 'The accounts'' table is a partition of ' || CAST(inhparent AS regclass) || '. Make the runbook again, for the whole table.'
  FROM pg_inherits WHERE inhrelid = {{ accounts }}
  UNION ALL
  SELECT 'The rule ' || rulename || ' does something else instead of an UPDATE of the accounts. Disable it while the runbook runs.'
  FROM pg_rewrite WHERE ev_class = {{ accounts }} AND ev_type = '2' AND is_instead AND ev_enabled <> 'D'
  UNION ALL
  -- A row that changes its partition is deleted from the first. Only from version 15 is that kept
  -- from a foreign key, and only from one that refers to the whole table.
  SELECT 'The code decides an account''s partition, and the foreign key ' || conname || ' of ' || CAST(conrelid AS regclass)
    || ' would take an account that moves for deleted. It needs PostgreSQL 15 or later, and must refer to the whole table.'
  FROM pg_constraint
  WHERE contype = 'f' AND conparentid = 0 AND confrelid IN (SELECT relid FROM pg_partition_tree({{ accounts }}))
    AND (confrelid <> {{ accounts }} OR CAST(current_setting('server_version_num') AS integer) < 150000)
    AND EXISTS (
      SELECT 1 FROM pg_partition_tree({{ accounts }}) AS part
      JOIN pg_attribute ON attrelid = part.relid AND attname = {{ target.column | literal }}
      JOIN pg_depend ON classid = CAST('pg_class' AS regclass) AND objid = part.relid AND objsubid = attnum
        AND refobjid = part.relid AND deptype = 'i'  -- which marks a column of the partition key
    )
{% endmacro %}

{# The table of notes, whose keys have the accounts' own types. #}
{% macro create_notes(columns) %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  note {{ serial_key }},
{% for key in keys %}
  key_{{ loop.index }} :key_{{ loop.index }}_type,
{% endfor %}
{{ columns }}
) WITH (fillfactor = 45);  -- a wave rewrites every row
{% endmacro %}

{# An empty temporary table, with these columns of another. #}
{% macro temporary_like(name, columns, other) %}
CREATE TEMPORARY TABLE {{ name }} ON COMMIT DROP AS SELECT {{ columns }} FROM {{ other }} LIMIT 0;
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
{% macro same_account(note="noted") %}
{% for key in keys %}{{ " AND " if not loop.first }}account.{{ key }} = {{ note }}.key_{{ loop.index }}{% endfor %}
{% endmacro %}

{% macro is_number(value) %}jsonb_typeof(to_jsonb({{ value }})) = 'number'{% endmacro %}

{# All that Ladder takes for a key's padding. #}
{% set white_space = "[\\t-\\r\\u001c- \\u0085\\u00a0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000]" %}
{% set non_breaking = "[\\u00a0\\u2007\\u2009\\u202f]" %}

{# A text without the white space around it, and with plain spaces for its non-breaking ones. #}
{% macro without_padding(text) -%}
{% set padding = "^" ~ white_space ~ "+|" ~ white_space ~ "+$" %}
regexp_replace(regexp_replace({{ text }}, {{ padding | literal }}, '', 'g'), {{ non_breaking | literal }}, ' ', 'g')
{%- endmacro %}

{# 1 or 0. PostgreSQL's text can hold none. #}
{% macro has_nul(text) %}0{% endmacro %}

{# Whether the key's column of this number may be empty, or hold white space or a NUL. It is quick. #}
{% macro is_odd(key, number) -%}
:'key_{{ number }}_type' NOT IN ('integer', 'bigint', 'numeric', 'uuid') AND CAST({{ key }} AS text) COLLATE "C" ~ {{ ("^$|" ~ white_space) | literal }}
{%- endmacro %}

{# For the README: the other columns that may hold the same codes. #}
{% macro columns_with_the_same_codes() %}
    WITH code AS (
      SELECT attrelid, attnum, attname FROM pg_attribute
      WHERE attrelid = {{ accounts }} AND attname = {{ target.column | literal }}
    ), link AS (
      SELECT conrelid, confrelid, unnest(conkey) AS own, unnest(confkey) AS theirs FROM pg_constraint WHERE contype = 'f'
    ), listing AS (
      SELECT attrelid, attnum FROM code
      UNION SELECT confrelid, theirs FROM link JOIN code ON (conrelid, own) = (attrelid, attnum)
    )
    SELECT CAST(attrelid AS regclass), attname FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE relkind IN ('r', 'p') AND NOT relispartition AND attrelid <> {{ accounts }} AND relname NOT LIKE 'ladder!_%' ESCAPE '!'
      AND (attname = (SELECT attname FROM code)
        OR (attrelid, attnum) IN (SELECT conrelid, own FROM link WHERE (confrelid, theirs) IN (TABLE listing)));
{% endmacro %}

{% macro grants() %}
    GRANT TEMPORARY ON DATABASE the_database TO the_user;
    GRANT USAGE, CREATE ON SCHEMA {{ schema or "the_schema" }} TO the_user;
    GRANT SELECT ({{ (keys + [column]) | join(", ") }}), UPDATE ({{ column }}) ON {{ table }} TO the_user;

The scripts need PostgreSQL 14 or later.
If another user has made the table `ladder_runbooks`, yours needs SELECT, INSERT, UPDATE and DELETE on it.
If the accounts have row-level security, your user must be exempt from it. A publication of all tables
takes in the runbook's tables, so its subscribers need them too.
{% endmacro %}
