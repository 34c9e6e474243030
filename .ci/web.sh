#!/usr/bin/env bash
# Builds the demo site, lints it, and plays every page in Chromium and in Firefox.
set -euo pipefail

# Firefox draws WebGL only on a display, and with Mesa's software renderer.
if ! { command -v chromium && command -v firefox-esr && command -v xvfb-run; } >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        chromium firefox-esr xvfb xauth libegl1 libgl1 libgl1-mesa-dri >/dev/null
fi

cargo xtask demo --build
cd demos/web
npm run lint
npm run typecheck
xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm test
