#!/usr/bin/env bash
# Unpacks Debian's Godot 4 into FOLDER, leaving the system alone, and writes FOLDER/godot to run it.
set -euo pipefail
root=$(realpath -m "${1:?usage: get-godot.sh FOLDER}")
if ! command -v mmdebstrap >/dev/null; then
    apt-get update -qq && apt-get install -y -qq mmdebstrap
fi

# Use the mirror and the date check that this machine's own apt uses.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
if [ -z "$mirror" ]; then
    apt-get update -qq
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
fi
eval "$(apt-config shell check Acquire::Check-Valid-Until)"
mkdir -p "$root"
mmdebstrap --variant=extract --include=godot --aptopt="Acquire::Check-Valid-Until \"${check:-true}\"" \
    forky "$root" "deb $mirror forky main"

libraries=$root/usr/lib/x86_64-linux-gnu
cat >"$root/godot" <<SCRIPT
#!/bin/sh
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "\$@"
SCRIPT
chmod +x "$root/godot"
