#!/usr/bin/env bash
# Installs the npm tarball in a project outside the checkout, and plays it under each bundler in Chromium.
set -euo pipefail

if ! command -v chromium >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
fi

root=$PWD
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp bindings/js/tests/hosts/*.js* "$project"
cd "$project"
npm install --silent --no-audit --no-fund "$root"/dist/gridway-*.tgz
node --test --test-timeout 600000 hosts.test.js
