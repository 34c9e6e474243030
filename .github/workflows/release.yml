# Builds every package for Linux, Windows and macOS. A version's tag also drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04 }
          - { system: linux-aarch64, runner: ubuntu-24.04-arm }
          - { system: windows-x86_64, runner: windows-2025 }
          - { system: macos-aarch64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      # The licences in each package are links to those at the root.
      - run: git config --global core.symlinks true && git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - run: cargo test --package gridway
      - run: cargo build --release --package gridway-cli
      - run: cargo xtask package python
      - run: cargo xtask package csharp
      - run: cargo xtask package godot
      - name: Run the frozen programs on the command and the wheel
        run: |
          command=$(find target/release -maxdepth 1 -type f \( -name gridway -o -name gridway.exe \))
          python tests/released/command/replay.py "$command"
          python -m pip install dist/*.whl
          python tests/released/python/program.py | diff --strip-trailing-cr tests/released/python/expected.txt -
          cp "$command" dist/
      - name: Gather the packages
        run: |
          mkdir out
          mv dist/*.whl out/
          mv dist/addons .
          cp LICENSE-* dist/
          tar -czf "out/gridway-$SYSTEM.tar.gz" -C dist .
      - uses: actions/upload-artifact@v5
        with:
          name: package-${{ matrix.system }}
          path: out
      - uses: actions/upload-artifact@v5
        with:
          name: addon-${{ matrix.system }}
          path: addons

  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: cargo xtask package js
      - name: Package the crates
        run: |
          cargo package --package gridway --package gridway-formats --package gridway-request --package gridway-cli
          cp target/package/*.crate dist/
          # Its manifest names the other crates by version, and they are not in a registry yet.
          crates=$PWD/crates
          cargo package --manifest-path bindings/bevy/Cargo.toml --all-features \
            --config "patch.crates-io.gridway.path='$crates/gridway'" \
            --config "patch.crates-io.gridway-formats.path='$crates/gridway-formats'"
          cp bindings/bevy/target/package/*.crate dist/
      - uses: actions/upload-artifact@v5
        with:
          name: package-portable
          path: dist

  gather:
    needs: [native, portable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: package-*
          merge-multiple: true
          path: out
      - uses: actions/download-artifact@v6
        with:
          pattern: addon-*
          merge-multiple: true
          path: addons
      - run: zip -r out/gridway-godot.zip addons
      - uses: actions/upload-artifact@v5
        with:
          name: release
          path: out
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" out/*
        env:
          GH_TOKEN: ${{ github.token }}
