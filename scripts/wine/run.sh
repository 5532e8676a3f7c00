#!/usr/bin/env bash
# Runs Windows Node under Wine, with the given arguments or else on the main job's tests.
# It needs micromamba, and Debian's wine and wine64. Node and the prefix go into .cache/.
set -euo pipefail
cd "$(dirname "$0")/../.."
cache="$PWD/.cache/windows"

if [ ! -f "$cache/node/node.exe" ]; then
  CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$cache/node" --platform win-64 \
    --override-channels --channel conda-forge nodejs=22.22.2
fi

# The `wine` wrapper is a shell script, which loses variables with a dash in their name.
wine() {
  env --ignore-environment HOME="$cache" LANG=C.UTF-8 WINEPREFIX="$cache/prefix" WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree=;mshtml=' WINEPATH="Z:${cache//\//\\}\\node" \
    NODE_OPTIONS="--require \"Z:$PWD/scripts/wine/preload.cjs\"" \
    "${WINE64:-/usr/lib/wine/wine64}" "$@" </dev/null
}

if [ ! -d "$cache/prefix" ]; then
  wine wineboot --init
  wine winecfg -v win10
fi

# Windows Node cannot write to a pipe that Linux made.
node() {
  local status=0
  wine "$cache/node/node.exe" "$@" >"$cache/output" 2>&1 || status=$?
  cat "$cache/output"
  return "$status"
}

if [ $# -eq 0 ]; then
  node dist/cli.js --version
  set -- test/systems/main-job.js
fi
node "$@"
