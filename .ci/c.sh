#!/usr/bin/env bash
# Builds the C library, then runs its tests, its examples and its manual's under valgrind.
set -euo pipefail
work=target/c

if ! command -v valgrind >/dev/null || ! command -v g++ >/dev/null ||
    [ ! -e /usr/include/nlohmann/json.hpp ]; then
    apt-get update -qq && apt-get install -y -qq g++ nlohmann-json3-dev valgrind
fi
cargo xtask package c
mkdir -p $work

strict=(-Wall -Wextra -Wpedantic -Werror -g -Idist)
shared=(-Ldist -lgridway "-Wl,-rpath,$PWD/dist")
static=(dist/libgridway.a -lpthread -ldl -lm)
checked() { valgrind --quiet --error-exitcode=1 --leak-check=full "$@"; }

for language in c cpp; do
    awk -v language=$language -v program=$work/manual.$language -f .ci/doc-example.awk docs/c.md
done
gcc -std=c99 "${strict[@]}" $work/manual.c "${static[@]}" -o $work/manual-c
g++ -std=c++11 "${strict[@]}" $work/manual.cpp "${shared[@]}" -o $work/manual-cpp
gcc -std=c99 "${strict[@]}" bindings/c/examples/tactics.c "${shared[@]}" -o $work/tactics
g++ -std=c++17 "${strict[@]}" bindings/c/examples/chase.cpp "${static[@]}" -o $work/chase
gcc -std=c11 "${strict[@]}" bindings/c/tests/boundary.c "${shared[@]}" -o $work/boundary
gcc -std=c99 "${strict[@]}" bindings/c/tests/calls.c "${shared[@]}" -o $work/calls
g++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ -include gridway_calls.h /dev/null
g++ -std=c++17 "${strict[@]}" -g0 bindings/c/tests/worked.cpp "${shared[@]}" -o $work/worked

for language in c cpp; do
    checked $work/manual-$language | diff $work/manual.$language.expected -
done
checked $work/tactics
checked $work/chase
checked --suppressions=bindings/c/tests/valgrind.supp $work/boundary $work
checked $work/calls
checked $work/worked tests/worked.jsonl
echo "C and C++: ok"
