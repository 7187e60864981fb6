name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: cargo build --locked --release
      - if: runner.os != 'Linux'
        run: cargo test --locked
      - if: runner.os == 'Linux'
        run: bash .ci/run
