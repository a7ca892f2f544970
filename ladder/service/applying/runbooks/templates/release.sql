{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{{ parts.heading("Ends the pilot. Run the waves again to move all the other accounts.") -}}
{{ db.begin() -}}
{{ parts.require_prepared("release") }}
UPDATE {{ own.progress }} SET released = 1;
COMMIT;

SELECT {{ parts.figure("released", "count(*)") }} AS result
FROM {{ own.noted }} WHERE state = 'noted' AND in_pilot = 0;
{{ db.end() -}}
