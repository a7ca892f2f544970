{# The statements that MySQL and MariaDB spell in their own way. postgresql.sql says what each is for.

   No subquery may depend on an account's row. MariaDB caches its answer under the column's own
   collation, and would give that of `SAV` to `sav`. Use a join, and not to a subquery: MariaDB
   makes no index on one whose text is as wide as ours.

   Only INSERT ... SELECT reads the accounts without locking them, and a statement may name a
   temporary table only once. #}

{% set table_options = " ENGINE = InnoDB" %}
{% set join_in_order = "STRAIGHT_JOIN" %}
{# Just after prepare.sql, the statistics may still be those of an empty table. #}
{% set by_key = " FORCE INDEX (account_key)" %}
{% set serial_key = "bigint AUTO_INCREMENT PRIMARY KEY" %}
{% set key_if_required = " PRIMARY KEY" %}
{% set any_text = "text CHARACTER SET utf8mb4" %}
{# No script can keep the client from printing a column's name, so it is empty. #}
{% set line = "''" %}

{% macro begin(plain=true, writes=true) %}
SET NAMES utf8mb4 COLLATE utf8mb4_bin;
-- All up to the next delimiter is sent as one request. The server stops at its first error, even
-- for a client that was told to go on.
DELIMITER //
ROLLBACK;
SET @checked = 0;
SET SESSION sql_mode = 'STRICT_ALL_TABLES', autocommit = 1, completion_type = 'NO_CHAIN',
  sql_safe_updates = 0, sql_big_selects = 1, sql_select_limit = 18446744073709551615,
  innodb_lock_wait_timeout = 1, lock_wait_timeout = 1, time_zone = DEFAULT,
  tmp_table_size = 268435456, max_heap_table_size = 268435456;  -- or a large UPDATE goes through the disk
SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED;
CREATE TEMPORARY TABLE IF NOT EXISTS {{ temp.problems }} (
  line integer AUTO_INCREMENT PRIMARY KEY, problem text CHARACTER SET utf8mb4
) ENGINE = InnoDB;
CREATE TEMPORARY TABLE IF NOT EXISTS {{ temp.stop }} (
  line integer PRIMARY KEY,
  CONSTRAINT `Ladder stopped: mend the problems listed above` CHECK (line IS NULL)
) ENGINE = InnoDB;
DELETE FROM {{ temp.problems }};
START TRANSACTION;
{% endmacro %}

{% macro before_rows() %}
SET @checked = 1 //
DELIMITER ;
{% endmacro %}

{% macro after_rows() %}
DELIMITER //
START TRANSACTION;
{% call stop_if_any() %}
  SELECT 'The first part of this script has failed.' WHERE NOT @checked <=> 1
{% endcall %}
{% endmacro %}

{% macro end() %}
SET @checked = 2 //
DELIMITER ;
-- These do something only if there was an error, and the client has gone on.
ROLLBACK;
SELECT 'This script has failed.' AS problem WHERE NOT @checked <=> 2;
{% endmacro %}

{% macro remember(name, query=none) %}
SET @{{ name }} = ({{ query or "\n" ~ caller() }});
{% endmacro %}
{% macro recall(name) %}@{{ name }}{% endmacro %}

{% macro text() %}concat({{ varargs | join(", ") }}){% endmacro %}

{% macro stop_if_any() %}
INSERT INTO {{ temp.problems }} (problem)
{{ caller() | trim("\n") }};
SELECT problem FROM {{ temp.problems }} ORDER BY line;
INSERT INTO {{ temp.stop }} SELECT line FROM {{ temp.problems }};
{% endmacro %}

{% macro fail_unless_zero(name) %}
INSERT INTO {{ temp.stop }} SELECT 1 WHERE @{{ name }} > 0;
{% endmacro %}

{% macro show(query) %}
{{ query }};
{% endmacro %}

{% macro print_bare_lines() %}{% endmacro %}

{% macro print_and_count(name) %}
{{ caller() | trim }};
SET @{{ name }} = found_rows();
{% endmacro %}

{% macro database_name() %}{{ (target.table[0] | literal) if schema else "database()" }}{% endmacro %}

{% macro temporary(name, columns) %}
DROP TEMPORARY TABLE IF EXISTS {{ name }};
CREATE TEMPORARY TABLE {{ name }} ({{ columns }}) ENGINE = InnoDB;
{% endmacro %}

{% macro in_the_schema() %}table_schema = {{ database_name() }}{% endmacro %}

{% macro count_tables(names) -%}
(SELECT count(*) FROM information_schema.tables WHERE {{ in_the_schema() }} AND table_name IN ({{ names }}))
{%- endmacro %}

{# A view's definition is empty for a user who may not see it. #}
{% macro partitions_and_views() %}
    SELECT {{ dialect.as_text.format("lower(table_name)") }} FROM information_schema.views
    WHERE {{ in_the_schema() }} AND (view_definition = '' OR locate(lower({{ bare_table | literal }}), lower(view_definition)))
{% endmacro %}

{% macro unsupported() %}
  SELECT 'The accounts'' table is a view. Make the runbook again, for the table that holds them.'
  FROM information_schema.tables
  WHERE {{ in_the_schema() }} AND table_name = {{ target.table[-1] | literal }} AND table_type = 'VIEW'
  UNION ALL
  SELECT 'The accounts'' storage engine has no transactions. Convert the table to InnoDB.'
  FROM information_schema.tables JOIN information_schema.engines USING (engine)
  WHERE {{ in_the_schema() }} AND {{ dialect.as_text.format("table_name") }} = {{ target.table[-1] | literal }}
    AND transactions <> 'YES'
{% endmacro %}

{% macro create_notes(columns) %}
CREATE TABLE IF NOT EXISTS {{ own.noted }} (
  note {{ serial_key }},
{{ columns }},
  KEY (account_key(64))
) ENGINE = InnoDB
SELECT {% for key in keys %}account.{{ key }} AS key_{{ loop.index }}{{ ", " if not loop.last }}{% endfor %} FROM {{ table }} AS account LIMIT 0;
{% endmacro %}

{% macro temporary_like(name, columns, other) %}
DROP TEMPORARY TABLE IF EXISTS {{ name }};
CREATE TEMPORARY TABLE {{ name }} (PRIMARY KEY (note)) ENGINE = InnoDB SELECT {{ columns }} FROM {{ other }} LIMIT 0;
{% endmacro %}

{% macro try_codes(query) %}
DROP TEMPORARY TABLE IF EXISTS {{ temp.trial }};
CREATE TEMPORARY TABLE {{ temp.trial }} (code {{ dialect.exact_text }} DEFAULT '' PRIMARY KEY) ENGINE = InnoDB
  SELECT account.{{ column }} AS kept FROM {{ table }} AS account LIMIT 0;
INSERT IGNORE INTO {{ temp.trial }} (code, kept) SELECT code, code FROM ({{ query }}) AS written;
{% endmacro %}

{% macro analyse(name) %}{% endmacro %}
{% macro plan_for_a_batch() %}{% endmacro %}

{% macro lock_accounts(skip) %}FOR UPDATE{{ " SKIP LOCKED" if skip }}{% endmacro %}

{# The table is read last, as reading the accounts first would lock them all. Reading it first is
   quicker if most of its rows change. #}
{% macro update(name, alias, others, on, values, most_change=false) %}
{% set tables = [others, name ~ " AS " ~ alias] %}
UPDATE {{ (tables | reverse if most_change else tables) | join("\nSTRAIGHT_JOIN ") }} ON {{ on }}
SET {% for column, value in values.items() %}{{ alias }}.{{ column }} = {{ value }}{{ ", " if not loop.last }}{% endfor %};
{% endmacro %}

{# The text tells apart what the key's collation may not, and the notes have an index on it. #}
{% macro same_account(note="noted") %}
{% for key in keys %}account.{{ key }} = {{ note }}.key_{{ loop.index }} AND {% endfor %}{{ note }}.account_key = {{ key_text }}
{%- endmacro %}

{% macro is_number(value) %}charset({{ value }}) = 'binary' AND charset(concat({{ value }})) <> 'binary'{% endmacro %}

{% set white_space = "[[:space:][:cntrl:]]" %}
{% set non_breaking = "[\\x{a0}\\x{2007}\\x{2009}\\x{202f}]" %}

{% macro without_padding(text) -%}
regexp_replace(regexp_replace({{ text }}, '^{{ white_space }}+|{{ white_space }}+$', ''), {{ non_breaking | literal }}, ' ')
{%- endmacro %}

{% macro has_nul(text) %}locate(_utf8mb4 X'00', {{ text }}) > 0{% endmacro %}

{% macro is_odd(key, number) -%}
NOT ({{ is_number(key) }}) AND ({{ dialect.key_text([key]) }} REGEXP '^$|{{ white_space }}' OR {{ key }} LIKE '% ')
{%- endmacro %}

{% macro columns_with_the_same_codes() %}
{% set code = database_name() ~ ", " ~ (target.table[-1] | literal) ~ ", " ~ (target.column | literal) %}
{% set referred = "referenced_table_schema, referenced_table_name, referenced_column_name" %}
    SELECT table_schema, table_name, column_name FROM information_schema.key_column_usage
    WHERE (table_schema, table_name, column_name) <> ({{ code }})
      AND (({{ referred }}) = ({{ code }})
        OR ({{ referred }}) IN (
          SELECT {{ referred }} FROM information_schema.key_column_usage
          WHERE (table_schema, table_name, column_name) = ({{ code }})))
    UNION
    SELECT table_schema, table_name, column_name FROM information_schema.columns
    WHERE {{ in_the_schema() }} AND column_name = {{ target.column | literal }}
      AND table_name <> {{ target.table[-1] | literal }} AND table_name NOT LIKE 'ladder!_%' ESCAPE '!';
{% endmacro %}

{% macro grants() %}
{% set database = schema or "the_database" %}
    GRANT CREATE, CREATE TEMPORARY TABLES ON {{ database }}.* TO the_user;
    GRANT SELECT, UPDATE ON {{ database }}.{{ bare_table }} TO the_user;
    GRANT CREATE, SELECT, INSERT, UPDATE, DELETE ON {{ database }}.ladder_runbooks TO the_user;
{% for name in own_tables %}
    GRANT CREATE, SELECT, INSERT, UPDATE, DELETE, DROP ON {{ database }}.{{ prefix }}_{{ name }} TO the_user;
{% endfor %}

The scripts need MySQL 8.0.21 or MariaDB 10.6. A binary log must have the format ROW or MIXED.
{% endmacro %}
