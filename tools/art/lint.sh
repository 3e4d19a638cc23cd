#!/bin/sh
# Lints and type-checks the painting helpers and every art/ folder. Needs ruff and mypy.
set -eu
cd "$(dirname "$0")/../.."
set -- tools/art engine-nostd/*/art games/*/art templates/*/art tools/bench/*/art tools/lab
ruff check --no-cache --config tools/art/ruff.toml "$@"
ruff format --check --no-cache --config tools/art/ruff.toml "$@"
# One run a folder, because module names repeat between folders.
for folder in "$@"; do
    mypy --config-file tools/art/mypy.ini "$folder"
done
