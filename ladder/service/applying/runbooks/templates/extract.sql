{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% if side == "before" %}
{{ parts.heading("Prints every account's key and code as CSV, with each noted account on its old code.") -}}
-- So it is right at any time until cleanup.sql. It changes nothing.
{% else %}
{{ parts.heading("Prints every account's key and code as CSV, as they stand now. It changes nothing.") -}}
{% endif %}
{{ db.begin(writes=false) -}}
{{ parts.require_prepared() -}}
{{ db.print_bare_lines() }}
-- The stamp, which tells `ladder reconcile` what this file is. Its last cell shows if the client doubles backslashes.
SELECT {{ db.text(
  stamp.start(side) | literal, stamp.escaped(db.database_name()),
  "\n  ',prepared='", "prepared_at", "',taken='", dialect.now,
  "\n  " ~ stamp.end | literal) }} AS {{ db.line }}
FROM {{ own.prepared }};
SELECT {{ stamp.header | literal }} AS {{ db.line }};

-- One statement sees the table at one moment.
{% call db.print_and_count("accounts") %}
SELECT {{ dialect.csv_line(columns_of_key.account, code) }} AS {{ db.line }}
FROM {{ table }} AS account
{% if side == "before" %}
LEFT JOIN {{ own.noted }} AS noted{{ db.by_key }} ON {{ db.same_account() }} AND noted.state <> 'late'
WHERE noted.note IS NULL
UNION ALL
SELECT {{ dialect.csv_line(columns_of_key.noted, "route.old_code") }}
FROM {{ own.noted }} AS noted
{{ db.join_in_order }} {{ own.routes }} AS route ON route.route = noted.route
-- An account that someone changed may have been noted again. Its first note counts.
LEFT JOIN {{ own.noted }} AS earlier{{ db.by_key }} ON earlier.account_key = noted.account_key AND earlier.note < noted.note
  AND earlier.state IN ('changed', 'closed')
WHERE noted.state <> 'late' AND earlier.note IS NULL
{% endif %}
{% endcall %}
COMMIT;
SELECT {{ db.text("'#ladder-end,accounts='", db.recall("accounts")) }} AS {{ db.line }};
{{ db.end() -}}
