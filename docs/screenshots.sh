#!/usr/bin/env bash
# Makes the pictures of the manual from the built program. Needs xvfb, openbox, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"
[[ ${1:-} == inside ]] || exec xvfb-run -a -s '-screen 0 1400x900x24' ./screenshots.sh inside

scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -r "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch LANGUAGE=en
mkdir -p images
openbox &
sleep 1
../build/spotplan &
sleep 2
window=$(xdotool getactivewindow)
xdotool windowsize "$window" 1280 720 mousemove 0 0

shoot() {
    xdotool key "$2"
    sleep "${3:-2}"
    import -window "$window" -strip "images/$1.png"
}

shoot forecast ctrl+1
shoot compare ctrl+2
shoot what-if ctrl+8
../build/spotplan export --spark-example --deadline 2h -o "$scratch/nightly.spotplan"
kill $!
../build/spotplan "$scratch/nightly.spotplan" &
sleep 2
window=$(xdotool getactivewindow)
xdotool windowsize "$window" 1280 720
shoot recommend ctrl+3 6
