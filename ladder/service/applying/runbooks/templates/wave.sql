{% import "parts.sql" as parts with context %}
{% import dialect.name ~ ".sql" as db with context %}
{% set what = "undo" if undo else "wave" %}
{% set first, last = steps[0], steps[-1] %}
{% set low, high, due = db.recall("low"), db.recall("high"), db.recall("due") %}
{% set moved, strays = db.recall("moved"), db.recall("strays") %}
{% set from_code, to_code = ("step.to_code", "step.from_code") if undo else ("step.from_code", "step.to_code") %}
{% set in_batch = "\n  AND noted.note > " ~ low ~ " AND noted.note <= " ~ high if batch else "" %}
{% set is_due %}
{% if undo %}
noted.state = 'noted' AND noted.step BETWEEN {{ first }} AND {{ last }}
{% else %}
noted.state = 'noted' AND noted.step BETWEEN {{ first - 1 }} AND {{ last - 1 }} AND noted.step < noted.last_step{{ " AND " ~ parts.in_scope if pilot }}
{% endif %}
  AND NOT {{ parts.is_held }}
{%- endset %}
{{ parts.heading(("Takes back " if undo else "Takes ") ~ ("step " ~ first if first == last else "steps " ~ first ~ " to " ~ last) ~ " of every chain, in one transaction.") -}}
-- It moves an account only from the step and the code that its note has. So it does no harm when it is
-- run twice, out of turn or interrupted.
{% if batch %}
-- One run moves at most {{ batch }}, and passes over those that others have locked. Run it until none is left.
{% endif %}
{{ db.begin() -}}
{{ parts.require_prepared(what ~ "-" ~ first ~ "-" ~ last) }}
{% if batch %}
-- This batch has the notes after `low`, up to `high`. Only a first or a last batch counts all that are due.
{{ db.remember("low", "SELECT reached FROM " ~ own.progress) -}}
{% call db.remember("due") %}
  SELECT CASE WHEN reached > 0 AND remaining > {{ batch }} THEN remaining
    ELSE (SELECT count(*) FROM {{ own.noted }} AS noted WHERE {{ is_due | indent(4) }}) END
  FROM {{ own.progress }}
{% endcall %}
{{ db.plan_for_a_batch() -}}
{% call db.remember("high") %}
  SELECT CASE WHEN count(*) = {{ batch }} THEN max(note) ELSE (SELECT max(note) FROM {{ own.noted }}) END
  FROM (
    SELECT note FROM {{ own.noted }} AS noted
    WHERE note > {{ low }} AND {{ is_due | indent(4) }}
    ORDER BY note LIMIT {{ batch }}
  ) AS batch
{% endcall %}

{% endif %}
-- Lock the accounts that are due, and still as their notes say. List each with where it is to end.
{{ db.temporary_like(temp.moving, "note, " ~ parts.key_columns ~ ", account_key, route, step, code", own.noted) -}}
INSERT INTO {{ temp.moving }}
SELECT noted.note, {{ parts.key_columns }}, noted.account_key, noted.route, 
{%- if stepwise %} {{ first - 1 if undo else first }}, {{ to_code }}
FROM {{ own.noted }} AS noted
{{ db.join_in_order }} {{ own.steps }} AS step ON step.wave = {{ first }} AND step.route = noted.route
{% else %} {{ "0, route.old_code" if undo else "noted.last_step, route.new_code" }}
FROM {{ own.noted }} AS noted
{{ db.join_in_order }} {{ own.routes }} AS route ON route.route = noted.route
{% endif %}
{{ db.join_in_order }} {{ table }} AS account ON {{ db.same_account() }}
WHERE {{ is_due }}
  AND {{ code }} = noted.code{{ in_batch }}
{{ db.lock_accounts(skip=batch) }};
{{ db.remember("moved", "SELECT count(*) FROM " ~ temp.moving) }}
{% for number in (steps | reverse if undo else steps) %}
-- Step {{ number }}.
{{ db.update(table, "account",
  temp.moving ~ " AS moving " ~ db.join_in_order ~ " " ~ own.steps ~ " AS step ON step.wave = " ~ number ~ " AND step.route = moving.route",
  db.same_account("moving") ~ "\n  AND " ~ code ~ " = " ~ from_code,
  {column: dialect.padded.format(code=to_code, column="account." ~ column)}) }}
{% endfor %}
{% call db.stop_if_any() %}
  SELECT {{ db.text("'The account '", parts.shown_key("moving.account_key"), "' did not take the code '", "moving.code",
    "'. Look for a trigger, a rule or a repeated key. Nothing was changed.'") }}
  FROM {{ temp.moving }} AS moving
  LEFT JOIN {{ table }} AS account ON {{ db.same_account("moving") }}
  WHERE coalesce({{ code }}, '') <> moving.code LIMIT 20
{% endcall %}

-- Note where they are now.
{{ db.update(own.noted, "noted", temp.moving ~ " AS moving", "noted.note = moving.note" ~ in_batch,
  {"step": "moving.step", "code": "moving.code", "accepted": 0}, most_change=true) }}
{{ parts.mark_strays(is_due ~ in_batch) -}}
{{ db.remember("strays", "SELECT count(*) FROM " ~ temp.strays) -}}
{% if batch %}

-- After the last note, the next batch begins at the first.
UPDATE {{ own.progress }}
SET reached = CASE WHEN {{ high }} < (SELECT max(note) FROM {{ own.noted }}) THEN {{ high }} ELSE 0 END,
  remaining = {{ due }} - {{ moved }} - {{ strays }};
{% endif %}
COMMIT;

SELECT {{ parts.figure("moved back by this undo" if undo else "moved by this wave", moved) }} AS result
{% if batch %}
UNION ALL SELECT {{ parts.figure("left for this " ~ what, "(" ~ due ~ " - " ~ moved ~ " - " ~ strays ~ ")") }}
{% endif %}
UNION ALL SELECT {{ parts.figure("passed over, as someone else has changed or closed them", strays) }}
  WHERE {{ strays }} > 0;
{{ db.end() -}}
