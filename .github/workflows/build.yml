name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'macOS'
        run: brew install neovim && scripts/test
      - if: runner.os == 'Windows'
        run: choco install -y neovim && PATH="$PATH:/c/tools/neovim/nvim-win64/bin" scripts/test

  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - run: scripts/dist
      - uses: actions/upload-artifact@v4
        with:
          name: ramrod-${{ runner.os }}
          path: target/dist
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test-web
      - run: scripts/web --no-serve
      - uses: actions/upload-artifact@v4
        with:
          name: ramrod-site
          path: target/web
          if-no-files-found: error
