name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian has Chromium as a plain package
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  laptops: # the set-up without make that docs/commands.md gives, on the newest Python that the README claims
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -c constraints.txt -e ".[dev]"
      # The macOS runner's GPU is virtual, and cannot run a model.
      - run: pytest tests notebooks --ignore tests/test_gpu.py --nbval-lax --nbval-current-env
