#!/usr/bin/env bash
# Checks what a release would ship: the workflow, the wheel's licences, and the glibc that the packages
# in dist/ need.
set -euo pipefail

tools=$PWD/target/tools/actionlint
if [ ! -x "$tools/bin/actionlint" ]; then
    micromamba create --yes --quiet --channel conda-forge --prefix "$tools" actionlint shellcheck
fi
PATH=$tools/bin:$PATH actionlint .github/workflows/*.yml

wheel=$(mktemp -d)
trap 'rm -rf "$wheel"' EXIT
python3 -m zipfile --extract dist/gridway-*manylinux_2_17*.whl "$wheel"
for licence in LICENSE-APACHE LICENSE-MIT; do
    cmp $licence "$wheel"/gridway-*.dist-info/licenses/$licence
done

for library in dist/libgridway.so "$wheel"/gridway/*.so dist/addons/gridway/bin/linux-*/*.so; do
    newest=$(objdump --private-headers "$library" | grep -o 'GLIBC_[0-9.]*' | sort --version-sort | tail -n 1)
    echo "$(basename "$library") needs $newest"
    printf '%s\nGLIBC_2.17\n' "$newest" | sort --version-sort --check
done
echo "Release: ok"
