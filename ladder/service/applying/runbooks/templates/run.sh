#!/bin/sh
{% if draft %}
# DRAFT: for rehearsal only. Do not run this on live accounts.
{% endif %}
# Runs prepare.sql, each wave until none is left, and verify.sql. With --undo, takes the waves back.
# Ladder job {{ job.id }}, plan {{ job.plan_digest }}
#
#     sh run.sh [--undo] {{ dialect.client }}
#
# It stops at the first error. It exits with 0 only if the database says that all is done, or that
# all is undone. Run again, it goes on.
set -u
folder=$(dirname -- "$0")
{% if batch %}
patience=${PATIENCE:-30}  # seconds without progress, after which it gives up
{% endif %}

stop() {
  echo "Stopped: $1" >&2
  exit "${2:-1}"
}

kind=wave numbers="{{ numbers | join(" ") }}" moved="moved by this wave"
if [ "${1:-}" = --undo ]; then
  kind=undo numbers="{{ numbers | reverse | join(" ") }}" moved="moved back by this undo"
  shift
fi
[ $# -gt 0 ] || stop "name the database's client, as in: sh $0 {{ dialect.client }}" 2

output=$(mktemp) && errors=$(mktemp) || exit 1
trap 'rm -f "$output" "$errors"' EXIT
trap 'exit 130' INT TERM

# send FILE TIMES CLIENT...: run a script so many times, over one connection.
send() {
  file=$1 times=$2
  shift 2
  [ -s "$folder/$file" ] || stop "$file is missing."
  while [ "$times" -gt 0 ]; do
    cat "$folder/$file"
    times=$((times - 1))
  done | "$@" >"$output" 2>"$errors"
  # A client that was told to go on after an error may exit with 0.
  if [ $? -ne 0 ] || grep -q '^ERROR' "$errors"; then
    cat "$output"
    cat "$errors" >&2
    stop "$file failed. Mend the cause, and run this again."
  fi
  cat "$errors" >&2
}

# figure WORDS: set $last and $sum, from the numbers that the script printed after "Accounts WORDS: ".
figure() {
  found=$(sed -n "s/.*Accounts $1: \([0-9][0-9]*\).*/\1/p" "$output")
  [ -n "$found" ] || stop "$file did not say how many accounts are $1. Is the client's output redirected?"
  sum=0
  for last in $found; do sum=$((sum + last)); done
}

if [ $kind = wave ]; then
  send prepare.sql 1 "$@"
  figure noted
  cat "$output"
fi

for number in $numbers; do
{% if batch %}
  left= batches=1
  while [ "$left" != 0 ]; do
    send "$kind-$number.sql" $batches "$@"
    figure "left for this $kind"
    if [ "$last" != "$left" ]; then
      left=$last since=$(date +%s)
      figure "$moved"
      echo "$file: accounts $moved: $sum, with $left left"
    elif [ $(($(date +%s) - since)) -lt "$patience" ]; then
      sleep 1
    else
      stop "no progress in $patience seconds. Accounts that others keep locked: $left."
    fi
    batches=$(((left + {{ batch }} - 1) / {{ batch }}))
    [ $batches -le 100 ] || batches=100
  done
{% else %}
  send "$kind-$number.sql" 1 "$@"
  figure "$moved"
  echo "$file: accounts $moved: $sum"
{% endif %}
done

if [ $kind = wave ]; then
  send verify.sql 1 "$@"
  cat "$output"
fi
send status.sql 1 "$@"
grep 'Accounts .*: [0-9]' "$output"
if [ $kind = undo ]; then
  figure "that the undo would take back"
  [ "$last" = 0 ] || stop "the undo is not whole. Run this again."
  echo "Undone. Every account that nobody else has changed is back at its start."
else
  figure "that verify.sql would list"
  [ "$last" = 0 ] || stop "not all is done. README.md says what to do with the accounts that verify.sql lists."
{% if pilot %}
  figure "waiting for release.sql"
  [ "$last" = 0 ] || { echo "The pilot is done. For the other accounts, run release.sql, and then this again."; exit 0; }
{% endif %}
  echo "Done. verify.sql lists nothing."
fi
