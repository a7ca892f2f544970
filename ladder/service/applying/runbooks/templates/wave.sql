{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% set what = "undo" if undo else "wave" %}
{% set start, end = (wave, wave - 1) if undo else (wave - 1, wave) %}
{% set due = "noted.state = 'noted' AND noted.step = " ~ start %}
{% set due = due if undo else due ~ " AND noted.last_step >= " ~ wave ~ (" AND " ~ parts.in_scope if pilot else "") %}
{% set low, high, last = db.recall("low"), db.recall("high"), db.recall("last") %}
{% set among = "noted.note > " ~ low ~ " AND noted.note <= " ~ high if batch else "1 = 1" %}
{% set in_batch = "\n  AND " ~ among if batch else "" %}
{% set notes = own.noted ~ " AS noted" %}
{% set count_due = "SELECT count(*) FROM " ~ notes ~ " WHERE " ~ due %}
{{ parts.heading(("Takes back wave " if undo else "Wave ") ~ wave ~ " of " ~ waves ~ ".") -}}
-- It moves an account only if its note says step {{ start }} and it has that step's code, and notes step {{ end }} in the
-- same transaction. So it does no harm when it is run twice, out of turn or interrupted.
{% if batch %}
-- One run moves at most {{ batch }}, and passes over those that others have locked. Run it until none is left.
{% endif %}
{{ db.begin() -}}
{{ parts.require_prepared(what ~ "-" ~ wave) }}
{% if batch %}
-- This batch has the notes after `low`, up to `high`. After the last note, the next begins at the first.
{{ db.plan_for_a_batch() -}}
{{ db.remember("last", "SELECT max(note) FROM " ~ own.noted) -}}
{{ db.remember("low", "SELECT reached FROM " ~ own.progress) -}}
{{ db.remember("high", "SELECT CASE WHEN count(*) < " ~ batch ~ " THEN " ~ last ~ " ELSE max(note) END FROM (\n  SELECT note FROM " ~ notes
  ~ "\n  WHERE note > " ~ low ~ " AND " ~ due ~ "\n  ORDER BY note LIMIT " ~ batch ~ ") AS batch") }}
-- What may take long is done before any account is locked. Only a first batch counts all the notes.
{{ db.remember("elsewhere", "SELECT CASE WHEN " ~ low ~ " = 0 THEN (" ~ count_due ~ ") ELSE remaining END"
  ~ "\n  - (" ~ count_due ~ in_batch ~ ") FROM " ~ own.progress) -}}
{{ parts.begin_strays() -}}
{{ parts.find_strays(among ~ " AND NOT (" ~ due ~ ")") }}
{% else %}
{{ db.analyse(own.noted) -}}
{% endif %}
-- Lock the accounts that are due, and still as their notes say.
{{ db.temporary(temp.moving, "note bigint PRIMARY KEY, code " ~ dialect.exact_text) -}}
INSERT INTO {{ temp.moving }}
SELECT noted.note, step.{{ "from_code" if undo else "to_code" }}
FROM {{ notes }}
{{ db.join_in_order }} {{ own.steps }} AS step ON step.wave = {{ wave }} AND step.route = noted.route
{{ db.join_in_order }} {{ table }} AS account ON {{ db.same_account() }}
WHERE {{ due }}{{ in_batch }}
  AND {{ code }} = noted.code
{{ db.lock_accounts(skip=batch) }};

-- Move them, and note their new step.
{{ db.update(table, "account", temp.moving ~ " AS moving " ~ db.join_in_order ~ " " ~ notes ~ " ON noted.note = moving.note",
  db.same_account() ~ "\n  AND " ~ code ~ " = noted.code" ~ in_batch,
  {column: dialect.padded.format(code="moving.code", column="account." ~ column)}) -}}
{{ db.update(own.noted, "noted", temp.moving ~ " AS moving", "noted.note = moving.note" ~ in_batch,
  {"step": end, "code": "moving.code"}, most_change=true) }}
{% if batch %}
{{ parts.find_strays(among ~ "\n  AND (" ~ due ~ " OR noted.note IN (SELECT note FROM " ~ temp.moving ~ "))") -}}
{{ parts.record_strays() -}}
{% else %}
{{ parts.mark_strays() -}}
{% endif %}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The account '", parts.shown_key("noted.account_key"), "' did not take the code '", "noted.code",
    "'. Look for a trigger, a rule or a repeated key. Nothing was changed.'") }}
  FROM {{ temp.strays }} AS stray
  {{ db.join_in_order }} {{ temp.moving }} AS moving ON moving.note = stray.note
  {{ db.join_in_order }} {{ notes }} ON noted.note = stray.note LIMIT 20
{% endcall %}

{{ db.remember("moved", "SELECT count(*) FROM " ~ temp.moving) -}}
{{ db.remember("strays", "SELECT count(*) FROM " ~ temp.strays) -}}
{% if batch %}
{{ db.remember("remaining", "SELECT " ~ db.recall("elsewhere") ~ " + (" ~ count_due ~ in_batch ~ ")") -}}
UPDATE {{ own.progress }}
SET reached = CASE WHEN {{ high }} = {{ last }} THEN 0 ELSE {{ high }} END, remaining = {{ db.recall("remaining") }};
{% endif %}
COMMIT;

SELECT {{ parts.figure("moved back by this undo" if undo else "moved by this wave", db.recall("moved")) }} AS result
{% if batch %}
UNION ALL SELECT {{ parts.figure("left for this " ~ what, db.recall("remaining")) }}
{% endif %}
UNION ALL SELECT {{ parts.figure("passed over, as someone else has changed or closed them", db.recall("strays")) }}
  WHERE {{ db.recall("strays") }} > 0;
{{ db.end() -}}
