#!/usr/bin/env bash
# Usage: tools/check-wiki-examples.sh EXAMPLES_FOLDER
# Runs the wiki's examples with the built command and no display, and compares each with desktop OpenGL's picture.
set -euo pipefail

root=$(realpath "$(dirname "$0")/..")
examples=$(realpath "${1:?name the folder that holds the examples and their pictures}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY

run() { node "$root/dist/node/cli.js" run "$@"; }
compare() { python3 -B "$root/tools/oracle/pictures.py" --strict "$examples/$1" "${@:2}"; }

run "$examples/1-offscreen-triangle.sf"
compare 1-offscreen-triangle.png out/output.png

# The bottom rows hold the statistics line, which the expected pictures lack.
loop=("$examples/2-render-loop.sf" --size 320x240)
run "${loop[@]}" --frames 31 --out first.png
compare 2-render-loop.frame-31.png first.png --skip-bottom 34
run "${loop[@]}" --frames 31 --out second.png
cmp first.png second.png
run "${loop[@]}" --frames 50 --input "$examples/2-step-right.json" --out step.png
compare 2-render-loop.step-right.png step.png --skip-bottom 34

run "$examples"/3-{before,simple-model,after}.sf
compare 3-simple-model.png out/3-simple-model.png
