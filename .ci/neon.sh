#!/usr/bin/env bash
# Checks under qemu that each NEON operation of panes gives the same bits as the plain one.
set -euo pipefail
target=aarch64-unknown-linux-gnu

if ! { command -v qemu-aarch64 && command -v aarch64-linux-gnu-gcc; } >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross >/dev/null
fi
rustup target add $target

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --config profile.dev.package.gridway.opt-level=0 --target $target --target-dir target/neon \
    --package gridway --lib -- accel::panes
