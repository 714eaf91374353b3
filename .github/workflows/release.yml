# A tag such as v1.0.0 makes a draft release. Run by hand, this only builds the files.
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
          # An old Ubuntu, since the program needs a C library as new as the one it was built with.
          - { system: linux-x86_64, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-x86_64, runner: windows-latest }
          - { system: macos-arm64, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      # One .exe that needs no Visual C++ runtime beside it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: linkslide-${{ matrix.system }}
    steps:
      # Before the checkout, which needs git to keep the commit that names the .deb's maintainer.
      - name: Equip the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -q
          apt-get install -qy --no-install-recommends ca-certificates curl dpkg-dev gcc git libc6-dev
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"

      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked

      - name: Try the program
        run: |
          program=target/release/linkslide
          $program deal classic-1 | $program link solve -
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$($program --version)" = "linkslide ${GITHUB_REF_NAME#v}" ]

      - name: Gather the licences
        run: |
          mkdir dist "$NAME"
          cat packaging/copyright LICENSE >"$NAME/LICENSE.txt"
          packaging/third-party >"$NAME/THIRD-PARTY.txt"

      - name: Pack for Linux
        if: runner.os == 'Linux'
        run: |
          packaging/deb target/release/linkslide
          mv target/*.deb dist
          cp target/release/linkslide packaging/linkslide.desktop "$NAME"
          cp assets/icon.svg "$NAME/linkslide.svg"
          tar -czf "dist/$NAME.tar.gz" "$NAME"

      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: |
          cp target/release/linkslide.exe "$NAME"
          7z a "dist/$NAME.zip" "$NAME"

      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: |
          brew install librsvg
          packaging/macos-app target/release/linkslide "$NAME"
          ditto -c -k --keepParent "$NAME" "dist/$NAME.zip"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum linkslide* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes linkslide* SHA256SUMS
