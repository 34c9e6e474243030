#!/usr/bin/env bash
# Checks the Python package as its users get it: from the wheel, and from a git URL.
set -euo pipefail
root=$PWD
package=$root/bindings/python
work=$root/target/python
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
export RUFF_CACHE_DIR=$work/ruff MYPY_CACHE_DIR=$work/mypy

if ! python3 -c 'import ensurepip' 2>/dev/null; then
    apt-get update -qq && apt-get install -y -qq python3-venv
fi
rm -f dist/gridway-*.whl
cargo xtask package python
bin=$work/venv/bin
[ -x "$bin/pip" ] || python3 -m venv "$work/venv"
"$bin/pip" install --quiet --requirement "$package/requirements-dev.txt"
"$bin/pip" install --quiet --force-reinstall --no-deps dist/gridway-*.whl

"$bin/ruff" check --quiet "$package"
"$bin/ruff" format --check --quiet "$package"

# Outside the checkout, only what was installed can be imported.
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cd "$outside"
awk -v language=python -v program=manual.py -f "$root/.ci/doc-example.awk" "$root/docs/python.md"
"$bin/mypy" --config-file "$package/pyproject.toml" \
    "$package"/{python/gridway,examples,benchmark.py} manual.py
"$bin/python" -m mypy.stubtest gridway
"$bin/pytest" --quiet -p no:cacheprovider "$package/tests"
"$bin/python" manual.py | diff manual.py.expected -

# The wheel has proved the optimized build, so this one may be the quick kind.
python3 -m venv from-git
CARGO_TARGET_DIR=$work/from-git MATURIN_PEP517_ARGS='--profile dev --config profile.dev.package.gridway.opt-level=0' \
    from-git/bin/pip install --quiet "git+file://$root#subdirectory=bindings/python"
from-git/bin/python manual.py | diff manual.py.expected -
echo "Python: ok"
