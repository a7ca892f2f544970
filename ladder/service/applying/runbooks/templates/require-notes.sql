{# Included by the scripts that would otherwise make an empty table in place of one that is lost. #}
{% set names = "IN ('" ~ prefix ~ "_" ~ own_tables | join("', '" ~ prefix ~ "_") ~ "')" %}
{% call db.stop_if_any() %}
  SELECT 'This runbook holds the column, but one of its tables is gone. Restore it, or see README.md.'
  FROM {{ runbooks }} WHERE {{ parts.this_runbook }}
    AND (SELECT count(*) FROM {{ db.table_names(names) }} AS beside) < {{ own_tables | length }}
{% endcall %}
