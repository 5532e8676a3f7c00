name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      # It runs the tests on Node 24 as well.
      - run: bash .ci/run

  systems:
    name: Main job on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm run test:systems
      - run: npm ci
        working-directory: examples
      - name: Check real servers against an inventory that was recorded on Linux
        uses: ./
        with:
          working-directory: examples/team
          comment: false
          fail-on: changed

  example:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci --prefix examples
      - uses: ./
        with:
          working-directory: examples/team
      - id: upgrade
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/upgrade
          comment: false
      - name: The upgrade must have been caught
        run: test "$STATUS" = gaps
        env:
          STATUS: ${{ steps.upgrade.outputs.status }}
