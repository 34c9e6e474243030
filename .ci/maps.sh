#!/usr/bin/env bash
# Runs the command's tests on the public maps in GRIDWAY_MAPS, and the C library's own, which share that build.
set -euo pipefail
cargo test --release --package gridway-cli --package gridway-c -- --include-ignored
