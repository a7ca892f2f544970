{# What every script of a runbook starts with, and the pieces that several of them share.

   No subquery may depend on an account's row. MariaDB caches its answer under the column's own
   collation, and would give that of `SAV` to `sav`. Use a join. #}
{% macro heading(title) %}
{% if draft %}
-- DRAFT: for rehearsal only. Do not run this on live accounts.
{% endif %}
-- {{ title }}
-- Ladder job {{ job.id }}, plan {{ job.plan_digest }}
{% endmacro %}

{% macro encoding() %}
{% if postgresql %}
SET client_encoding = 'UTF8';
{% elif mysql %}
SET NAMES utf8mb4;
{% endif %}
{% endmacro %}

{% macro settings() %}
{% if postgresql %}
\set ON_ERROR_STOP on
\set QUIET on
SET client_min_messages = warning;
{% elif mysql %}
SET SESSION sql_mode = 'STRICT_ALL_TABLES';
{% endif %}
{{ encoding() -}}
{% endmacro %}

{% macro begin() %}{{ "START TRANSACTION" if mysql else "BEGIN IMMEDIATE" if sqlite else "BEGIN" }};{% endmacro %}

{% macro same_account() %}
{{ key }} = noted.account_key{% if mysql %} AND CAST({{ key }} AS BINARY) = noted.key_bytes{% endif %}
{%- endmacro %}

{% macro prepared() %}EXISTS (SELECT 1 FROM {{ own.prepared }} WHERE runbook = '{{ fingerprint }}'){% endmacro %}

{% macro from_nothing() %}{{ " FROM DUAL" if mysql }}{% endmacro %}

{% macro sentence(before, number) %}
{% if mysql %}concat('{{ before }}', {{ number }}){% else %}'{{ before }}' || {{ number }}{% endif %}
{%- endmacro %}
