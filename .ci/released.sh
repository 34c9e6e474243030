#!/usr/bin/env bash
# Runs the first release's frozen programs on the packages in dist/, which the other parts have built.
# Usage: released.sh [command|c|csharp|python|js]...
set -euo pipefail
root=$PWD
released=$root/tests/released
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Runs a program among the maps, and compares what it prints with what it printed then.
prints() { (cd "$released/maps" && "${@:2}") | diff "$released/$1/expected.txt" -; }

check_command() {
    [ -n "${GRIDWAY_COMMAND-}" ] || cargo build --quiet --package gridway-cli
    python3 "$released/command/replay.py" "${GRIDWAY_COMMAND:-target/debug/gridway}"
}

check_c() {
    cp "$released/c/program.c" "$work"
    for headers in "$released/c" dist; do
        gcc -std=c11 -Wall -Werror -I"$headers" "$work/program.c" \
            -Ldist -lgridway "-Wl,-rpath,$root/dist" -o "$work/program"
        prints c valgrind --quiet --error-exitcode=1 "$work/program"
    done
}

check_csharp() {
    source .ci/dotnet.sh
    for source in "$released/csharp/Gridway.cs" dist/Gridway.cs; do
        project=$(mktemp -d -p "$work")
        cp "$source" "$released"/csharp/Program.* dist/libgridway.so bindings/csharp/nuget.config "$project"
        build "$project"
        prints csharp dotnet "$project/bin/Debug/net8.0/Program.dll"
    done
}

check_python() {
    bin=$root/target/python/venv/bin
    "$bin/pip" install --quiet --disable-pip-version-check --force-reinstall --no-deps dist/gridway-*.whl
    "$bin/mypy" --strict --cache-dir target/python/mypy "$released/python/program.py"
    prints python "$bin/python" "$released/python/program.py"
}

check_js() {
    cp "$released/js/program.ts" "$work"
    echo '{ "type": "module" }' >"$work/package.json"
    (cd "$work" && npm install --silent --offline --no-audit --no-fund "$root"/dist/gridway-*.tgz &&
        "$root/bindings/js/node_modules/.bin/tsc" --strict --target es2022 --module nodenext program.ts)
    prints js node "$work/program.js"
}

(cd "$released" && sha256sum --check --quiet SHA256SUMS)
[ $# -gt 0 ] || set -- command c csharp python js
for language; do
    "check_$language"
    echo "Released programs, $language: ok"
done
