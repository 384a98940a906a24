#!/bin/sh
# Usage: sh install.sh FOLDER. PYTHON may name the interpreter.
set -eu
bundle="$(dirname "$0")"
read -r _ version <"$bundle/TARGET"
exec "${PYTHON:-$(command -v "python$version" || echo python3)}" "$bundle/install.py" "$@"
