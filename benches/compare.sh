#!/usr/bin/env bash
# Times card-table beside its peers in one run, and prints the table in docs/performance.md.
# Needs Debian's deal and dealer: apt-get install deal dealer
# Exits with 1 if a target is missed.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH=$PATH:/usr/games LC_ALL=C

for peer in deal dealer; do
  command -v "$peer" >/dev/null || { echo "$peer is missing: apt-get install deal dealer" >&2; exit 2; }
done
cargo build --quiet --release --locked
ours="${CARGO_TARGET_DIR:-target}/release/card-table"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Times one run, and notes it under a name. N stands for the count.
time_once() {
  local name=$1 count=$2 command=${3// N/ $2} start=$EPOCHREALTIME
  bash -c "$command" >/dev/null
  echo "$name $count $start $EPOCHREALTIME" >>"$scratch/times"
}

# Millions of deals a second, in the best run.
rate() {
  awk -v name="$1" '$1 == name { r = $2 / ($4 - $3) / 1e6; if (r > best) best = r } END { print best }' "$scratch/times"
}

# Nanoseconds an iteration, for one criterion benchmark.
nanoseconds() {
  awk -v name="$1" '$2 == name { gsub(",", "", $5); print $5 }' "$scratch/criterion"
}

missed=0
# A row without a target is only shown.
row() {
  awk -v name="$1" -v ours="$2" -v other="$3" -v theirs="$4" -v target="${5:-0}" 'BEGIN {
    printf "| %s | %.2f | %s | %.2f | %.2f× | %s |\n", name, ours, other, theirs, ours / theirs, target ? target "×" : "none"
    exit ours / theirs < target
  }' || missed=1
}

bridge="$ours deal --seed 7 --game bridge --count N"
half="$ours deal --seed 7 --game bridge --count 10000000 --format pbn-line --threads 1"
"$ours" deal --seed 7 --format pbn-line --count 2000000 >"$scratch/deals"
own_hands=('doudizhu 17' 'mahjong 13')
for own in "${own_hands[@]}"; do
  "$ours" deal --seed 7 --game "${own% *}" --hand "${own#* }" --format line --count 1000 >"$scratch/${own% *}"
done
# In rounds, so that a busy spell of the machine falls on all alike.
for _ in 1 2 3 4 5; do
  time_once deal 1000000 'deal -l N'
  time_once one-thread 10000000 "$bridge --format pbn-line --threads 1"
  time_once two-threads 20000000 "$bridge --format pbn-line --threads 2"
  # Two runs that share nothing are as fast as two of this machine's cores can be.
  time_once two-runs 20000000 "$half & $half; wait"
  time_once dealer 300000 "echo 'action printpbn' | dealer -g N -p N"
  time_once pbn 10000000 "$bridge --format pbn --threads 1"
  time_once doudizhu 10000000 "$ours deal --seed 7 --game doudizhu --count N --format line --threads 1"
  for game in standard guandan mahjong; do
    time_once "$game" 5000000 "$ours deal --seed 7 --game $game --count N --format line --threads 1"
    time_once "$game-odds" 10000000 "$ours odds --seed 7 --game $game --where 'sets(p1, 3) >= 2' --count N --threads 1"
  done
  time_once dealer-odds 1000000 'dealer -g N -p N benches/one-notrump.dl'
  time_once odds 20000000 "$ours odds --seed 7 --script benches/one-notrump.dl --count N --threads 1"
  for set in avx2 plain; do
    time_once "$set" 10000000 "CARD_TABLE_INSTRUCTIONS=$set $bridge --format pbn-line --threads 1"
  done
  time_once audit 1000000 "$ours audit --seed 7 --game bridge --count N </dev/null"
  for own in "${own_hands[@]}"; do
    time_once "${own% *}-own" 500000 "$ours audit $scratch/${own% *} --game ${own% *}"
  done
  time_once reading 2000000 "$ours check $scratch/deals"
done
cargo bench --quiet --locked --features rig --bench dealing --bench drawing -- --output-format bencher '52-cards|frame' >"$scratch/criterion"
per_second() { awk -v time="$(nanoseconds "$1")" 'BEGIN { print 1000 / time }'; }

echo '| ours | million a second | beside | million a second | ratio | target |'
echo '|---|--:|---|--:|--:|--:|'
row 'bridge, `pbn-line`, 1 thread' "$(rate one-thread)" '`deal -l`' "$(rate deal)" 20
row 'the same, with AVX2 at most' "$(rate avx2)" '`deal -l`' "$(rate deal)"
row 'the same, with no AVX' "$(rate plain)" '`deal -l`' "$(rate deal)"
row 'bridge, `pbn-line`, 2 threads' "$(rate two-threads)" 'two separate 1-thread runs' "$(rate two-runs)" 0.8
row 'bridge, `pbn`, 1 thread' "$(rate pbn)" '`dealer`, `printpbn`' "$(rate dealer)" 15
row 'Dou Dizhu, `line`, 1 thread' "$(rate doudizhu)" '`deal -l`' "$(rate deal)" 10
row '`odds` of a 1NT opening opposite a major, 1 thread' "$(rate odds)" '`dealer`' "$(rate dealer-odds)" 10
for game in guandan mahjong; do
  row "\`$game\`, \`line\`, 1 thread" "$(rate "$game")" '`standard`' "$(rate standard)" 0.25
  row "\`$game\`, \`odds\` of two triples, 1 thread" "$(rate "$game-odds")" '`standard`' "$(rate standard-odds)" 0.25
done
row '`Dealer::shuffle`, 52 cards' "$(per_second 52-cards/shuffle)" '`shuffle` with `StdRng`' "$(per_second 52-cards/rand-shuffle)" 1.5
row '`Dealer::deal`, 52 cards into hands' "$(per_second 52-cards/deal)" '`shuffle` with `StdRng`' "$(per_second 52-cards/rand-shuffle)" 1.5
row '`audit` of bridge deals' "$(rate audit)" '`deal -l`' "$(rate deal)"
for own in "${own_hands[@]}"; do
  row "\`audit\` of 1,000 own hands of \`${own% *}\`, taken as 500,000" "$(rate "${own% *}-own")" '`dealer`' "$(rate dealer-odds)" 1
done
row '`check` of `pbn-line`' "$(rate reading)" '`deal -l`' "$(rate deal)"
echo
awk -v time="$(nanoseconds frame-200x55)" '$1 == "bytes-a-second-80x24" {
  printf "A frame at 200x55: %.2f ms (target: under 1.67). A deal at 80x24: %.1f KB a second (target: under 50).\n", time / 1e6, $2 / 1000
  exit time >= 1e9 / 600 || $2 >= 50000
}' "$scratch/criterion" || missed=1
awk '$1 == "slowest-odds-ms" {
  printf "The slowest odds and lit cards of a step: %d ms (target: under 100).\n", $2
  exit $2 >= 100
}' "$scratch/criterion" || missed=1
exit "$missed"
