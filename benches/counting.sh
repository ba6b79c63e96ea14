#!/usr/bin/env bash
# Times exact odds, equity and direct deals beside dealer in one run, and prints the table that
# docs/performance.md sums up. Needs Debian's dealer and time: apt-get install dealer time
# Exits with 1 if a target is missed.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH=$PATH:/usr/games LC_ALL=C

for tool in dealer /usr/bin/time; do
  command -v "$tool" >/dev/null || { echo "$tool is missing: apt-get install dealer time" >&2; exit 2; }
done
cargo build --quiet --release --locked
ours="${CARGO_TARGET_DIR:-target}/release/card-table"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

dealer_tries=2000000
cases() { grep -v '^#' benches/counting.tsv; }

# Notes under a name when a command started and ended, and its peak memory.
time_once() {
  local name=$1 wanted_status=$2 command=$3 status=0 start=$EPOCHREALTIME
  eval "/usr/bin/time --quiet -f %M -o $scratch/memory $command" >/dev/null 2>"$scratch/errors" || status=$?
  local end=$EPOCHREALTIME
  if [ "$status" != "$wanted_status" ]; then
    cat "$scratch/errors" >&2
    exit 2
  fi
  printf '%s\t%s\t%s\t%s\n' "$name" "$start" "$end" "$(<"$scratch/memory")" >>"$scratch/times"
}

best_seconds() {
  awk -F '\t' -v name="$1" '$1 == name { print $3 - $2 }' "$scratch/times" | sort -g | sed -n 1p
}

peak_kibibytes() {
  awk -F '\t' -v name="$1" '$1 == name { print $4 }' "$scratch/times" | sort -g | tail -n 1
}

# In rounds, so that a busy spell of the machine falls on all alike.
for _ in 1 2 3 4 5; do
  time_once dealer 0 "dealer -g $dealer_tries -p $dealer_tries benches/one-notrump.dl"
  while IFS=$'\t' read -r name _ status arguments; do
    time_once "$name" "$status" "$ours $arguments"
  done < <(cases)
done

missed=0
dealer_seconds=$(best_seconds dealer)
echo '| task | ms | MiB | deals that `dealer` tries meanwhile | target |'
echo '|---|--:|--:|--:|--:|'
while IFS=$'\t' read -r name target _; do
  case $name in
    equity*) most_kibibytes=$((256 * 1024)) ;;
    *) most_kibibytes=$((1024 * 1024)) ;;
  esac
  awk -v name="$name" -v target="$target" -v seconds="$(best_seconds "$name")" \
    -v kibibytes="$(peak_kibibytes "$name")" -v most_kibibytes="$most_kibibytes" \
    -v dealer_tries="$dealer_tries" -v dealer_seconds="$dealer_seconds" 'BEGIN {
    tries = dealer_tries * seconds / dealer_seconds
    printf "| %s | %.0f | %.0f | %.0fk | %.0fk |\n", name, 1000 * seconds, kibibytes / 1024, tries / 1000, target / 1000
    exit tries > target || kibibytes >= most_kibibytes
  }' || missed=1
done < <(cases)
exit "$missed"
