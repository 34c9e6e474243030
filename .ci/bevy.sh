#!/usr/bin/env bash
# Lints bevy_gridway and its example, runs its headless tests, and uses it from outside the checkout.
set -euo pipefail
root=$PWD
cd bindings/bevy

cargo fmt --check --package bevy_gridway --package bevy_gridway_example
# Clippy compiles these two crates itself, since `cargo clippy` would go through all of Bevy again.
RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cargo test --workspace --all-targets

# A game of its own, with the example's dependencies, so that they are already built.
game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
mkdir "$game/src"
cp Cargo.lock "$game"
sed "s|\"bevy_gridway_example\"|\"game\"|; s|path = \"..\"|path = \"$PWD\"|" example/Cargo.toml >"$game/Cargo.toml"
sed -n '/^\[profile/,$p' Cargo.toml >>"$game/Cargo.toml"
awk -v language=rust -v program="$game/src/main.rs" -f "$root/.ci/doc-example.awk" "$root/docs/bevy.md"
cargo run --quiet --manifest-path "$game/Cargo.toml" --target-dir target |
    diff "$game/src/main.rs.expected" -
echo "Bevy: ok"
