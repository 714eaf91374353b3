# A tag such as v1.0.0 makes a draft release. Run by hand, this only builds and tries the packages.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Debian, since the program needs a C library as new as its builder's.
          - system: linux
            runner: ubuntu-latest
            # Flatpak builds in a sandbox of its own.
            container: { image: "rust:bookworm", options: --privileged }
            scripts: deb tarball flatpak
          - { system: windows, runner: ubuntu-latest, container: "rust:bookworm", scripts: installer }
          - { system: macos, runner: macos-latest, scripts: image }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - if: matrix.container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: for script in $SCRIPTS; do "packaging/$SYSTEM/$script"; done
        env:
          SCRIPTS: ${{ matrix.scripts }}
          SYSTEM: ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { path: target/dist, merge-multiple: true }
      - run: packaging/try target/dist

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { path: target/dist, merge-multiple: true }
      - run: packaging/publish target/dist "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
