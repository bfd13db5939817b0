# This workflow has not been run on GitHub. See CONTRIBUTING.md.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "22", "24"]
    # Debian, because Ubuntu's chromium package is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          # The check that no vector has changed reads the history.
          fetch-depth: 0
          persist-credentials: false
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - run: npm run test:slow
      # Apart from .ci/run, because these install unlocked versions and so depend on the registry of the day.
      - run: npm run check:install
      - run: npm run check:versions
