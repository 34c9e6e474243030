#!/usr/bin/env bash
# Builds the Godot addon, copies it into a project outside the checkout, and tests it in a headless Godot.
set -euo pipefail
godot=$(command -v godot || echo "$PWD/target/tools/godot/godot")
if [ ! -x "$godot" ]; then
    rm -rf target/tools/godot
    bash .ci/get-godot.sh target/tools/godot
fi

crate=(--manifest-path bindings/godot/Cargo.toml)
cargo fmt "${crate[@]}" --check
cargo xtask package godot
# Clippy compiles this crate itself, since `cargo clippy` would go through its dependencies again.
RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo rustc "${crate[@]}" --release -- -Dwarnings -Copt-level=0

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -r bindings/godot/example/. bindings/godot/tests dist/addons "$project"
awk -v language=gdscript -v program="$project/manual.gd" -f .ci/doc-example.awk docs/godot.md
cd "$project"
export XDG_DATA_HOME=$project/.home XDG_CONFIG_HOME=$project/.home XDG_CACHE_HOME=$project/.home

# What the editor writes when it opens a project. A headless import of any extension can crash Godot
# as it exits: https://github.com/godotengine/godot/issues/111048
mkdir .godot
echo res://addons/gridway/gridway.gdextension >.godot/extension_list.cfg

# The tests provoke many errors, so Godot's log of them is shown only on failure.
"$godot" --headless --script tests/run.gd 2>errors.log || { cat errors.log; exit 1; }

{
    printf 'extends SceneTree\nfunc _initialize():\n'
    sed 's/^/\t/' manual.gd
    printf '\tquit()\n'
} >manual_main.gd
"$godot" --headless --no-header --script manual_main.gd | grep -v '^Initialize godot-rust' | diff manual.gd.expected -
echo "Godot: ok"
