#!/usr/bin/env bash
# Makes assets/deal.gif and assets/table.png again, by filming the real program in a real terminal.
# Needs Debian's xvfb xauth xterm xdotool x11-apps imagemagick gifsicle fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1:-} != --on-display ]]; then
  cargo build --quiet --release --locked
  exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' assets/make-picture.sh --on-display
fi

frames=$(mktemp -d)
LC_ALL=C.UTF-8 xterm -u8 -b 0 -bw 0 -geometry 120x36+0+0 -fa 'DejaVu Sans Mono' -fs 11 \
  -e env COLORTERM=truecolor "${CARGO_TARGET_DIR:-target}/release/card-table" --seed 7 --sort dealt --lang en &
terminal=$!
trap 'kill "$terminal"; rm -r "$frames"' EXIT
window=$(xdotool search --sync --onlyvisible --pid "$terminal" | head -n 1)
xdotool mousemove --window "$window" 1 1
sleep 1

# Takes $1 frames, $2 seconds apart, each to be shown for $3 hundredths of a second.
arguments=()
film() {
  for _ in $(seq "$1"); do
    frame="$frames/${#arguments[@]}.xwd"
    xwd -silent -id "$window" -out "$frame"
    arguments+=(-delay "$3" "$frame")
    sleep "$2"
  done
}

film 1 0 150
# The opening, as it plays; then the rest of the deal, faster.
xdotool key space
film 56 0.09 10
film 14 1.15 28
# The pool folds away, and the hands are sorted.
xdotool key Return
film 6 0.075 8
film 1 0 120
xdotool key s
film 9 0.05 7
film 1 0 300

# The still is taken in a larger window, for larger cards.
xdotool windowsize --usehints "$window" 160 45
sleep 1
xwd -silent -id "$window" | convert xwd:- -strip assets/table.png

convert "${arguments[@]}" +dither -colors 128 -loop 0 "$frames/deal.gif"
gifsicle --optimize=3 --colors 128 "$frames/deal.gif" --output assets/deal.gif
(($(wc --bytes <assets/deal.gif) < 1000000)) || { echo "the picture is over 1 MB" >&2; exit 1; }
