name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 22, 24]
    env:
      # Ubuntu's packages of these are only pointers to snaps, and the runner has both already.
      CHROMIUM_PATH: /usr/bin/google-chrome
      FIREFOX_PATH: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v4
        with:
          # The install from a git URL clones this checkout.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run
