#!/bin/sh
{% if draft %}
# DRAFT: for rehearsal only. Do not run this on live accounts.
{% endif %}
# Runs prepare.sql, each wave until none is left, and status.sql, and verify.sql if that has anything to
# list. With --undo, takes the waves back. It saves before.csv and after.csv in its own folder.
# Ladder job {{ job.id }}, plan {{ job.plan_digest }}
#
#     sh run.sh [--undo] {{ dialect.client }}
#
# It stops at the first error. It exits with 0 only if the database says that all is done, or that
# all is undone. Run again, it goes on.
set -u
folder=$(dirname -- "$0")

fail() {
  echo "Stopped: $1" >&2
  return 1
}

stop() {
  fail "$1"
  exit "${2:-1}"
}

kind=wave numbers="{{ numbers | join(" ") }}" moved="moved by this wave"
if [ "${1:-}" = --undo ]; then
  kind=undo numbers="{{ numbers | reverse | join(" ") }}" moved="moved back by this undo"
  shift
fi
[ $# -gt 0 ] || stop "name the database's client, as in: sh $0 {{ dialect.client }}" 2
{% if batch %}
patience=${PATIENCE:-30}  # seconds without progress, after which it gives up
pause=${PAUSE:-0}  # seconds between batches
case $patience in *[!0-9]*) stop "PATIENCE must be a whole number of seconds." 2 ;; esac
case $pause in *[!0-9.]* | *.*.* | .) stop "PAUSE must be a number of seconds, such as 0.5." 2 ;; esac
{% endif %}

output=$(mktemp) && errors=$(mktemp) || exit 1
saving=
trap 'rm -f -- "$output" "$errors" ${saving:+"$saving"}' EXIT
trap 'exit 130' INT TERM

# send FILE TIMES CLIENT...: run a script so many times, over one connection.
send() {
  file=$1 times=$2
  shift 2
  [ -s "$folder/$file" ] || stop "$file is missing."
  while [ "$times" -gt 0 ]; do
    cat -- "$folder/$file"
    times=$((times - 1))
  done | "$@" >"$output" 2>"$errors"
  # A client that was told to go on after an error may exit with 0.
  if [ $? -ne 0 ] || grep -q '^ERROR' "$errors"; then
    tail -n 40 "$output"
    cat "$errors" >&2
    fail "$file failed. Mend the cause, and run this again."
  else
    cat "$errors" >&2
  fi
}

# figure WORDS: set $last and $sum, from the numbers that the script printed after "Accounts WORDS: ".
figure() {
  found=$(sed -n "s/.*Accounts $1: \([0-9][0-9]*\).*/\1/p" "$output")
  [ -n "$found" ] || stop "$file did not say how many accounts are $1. Is the client's output redirected?"
  sum=0
  for last in $found; do sum=$((sum + last)); done
}

# save SIDE CLIENT...: save before.csv or after.csv, whole or not at all. Only you may read it.
save() {
  side=$1
  shift
  send "$side.sql" 1 "$@"{{ dialect.options_for_bare_lines }} || exit 1
  saving=$(mktemp -- "$folder/.saving.XXXXXX") &&
    LC_ALL=C sed -n '/^#ladder-extract,/,$p' "$output" >"$saving" ||
    stop "$side.csv cannot be written in $folder."
  tail -n 1 -- "$saving" | grep -q '^#ladder-end,' ||
    stop "$file printed no whole extract. Is the client's output redirected?"
  mv -- "$saving" "$folder/$side.csv" || stop "$side.csv cannot be written in $folder."
}

# move CLIENT...: run each wave, or each undo, until no account is left for it.
move() {
  for number in $numbers; do
{% if batch %}
    left= batches=1
    while [ "$left" != 0 ]; do
      send "$kind-$number.sql" $batches "$@" || return 1
      figure "left for this $kind"
      if [ "$last" != "$left" ]; then
        left=$last since=$(date +%s)
        figure "$moved"
        echo "$file: accounts $moved: $sum, with $left left"
      elif [ $(($(date +%s) - since)) -lt "$patience" ]; then
        sleep 1
      else
        fail "no progress in $patience seconds. Accounts that others keep locked: $left."
        return 1
      fi
      if [ "$pause" = 0 ]; then  # up to 100 batches then share a connection
        batches=$(((left + {{ batch }} - 1) / {{ batch }}))
        [ $batches -le 100 ] || batches=100
      elif [ "$left" != 0 ]; then
        sleep "$pause"
      fi
    done
{% else %}
    send "$kind-$number.sql" 1 "$@" || return 1
    figure "$moved"
    echo "$file: accounts $moved: $sum"
{% endif %}
  done
}

rm -f -- "$folder/after.csv"
# This stops unless the runbook holds the column, so that an undo never claims it.
[ $kind = wave ] || send status.sql 1 "$@" || exit 1
send prepare.sql 1 "$@" || exit 1
figure noted
cat "$output"

prepared=$(sed -n 's/.*Prepared at \([-0-9T:.]*Z\).*/\1/p' "$output")
before=$folder/before.csv
if [ -e "$before" ] && ! { head -n 1 -- "$before" | grep -Fq ",prepared=$prepared," &&
  tail -n 1 -- "$before" | grep -q '^#ladder-end,'; }; then
  aside=$folder/before-until-$(echo "$prepared" | tr -d ':.-').csv
  mv -- "$before" "$aside" || stop "before.csv cannot be written in $folder."
  echo "before.csv was not the extract of this preparing. It is kept as $aside."
fi
[ -e "$before" ] || save before "$@"

if ! move "$@"; then
  echo "If the database has refused an account, README.md says how to hold it." >&2
  save after "$@"
  exit 1
fi
save after "$@"

send status.sql 1 "$@" || exit 1
grep 'Accounts .*: [0-9]' "$output"
if [ $kind = undo ]; then
  figure "that the undo would take back"
  [ "$last" = 0 ] || stop "the undo is not whole. It passes over held accounts: see README.md. Then run this again."
  echo "Undone. Every account that nobody else has changed is back at its start."
  exit 0
fi
figure "that verify.sql would list"
if [ "$last" != 0 ]; then
  "$@" <"$folder/verify.sql"
  stop "not all is done. README.md says what to do with the accounts that verify.sql lists."
fi
{% if pilot %}
figure "waiting for release.sql"
[ "$last" = 0 ] || { echo "The pilot is done. For the other accounts, run release.sql, and then this again."; exit 0; }
{% endif %}
echo "Done. verify.sql lists nothing."
