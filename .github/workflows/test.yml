# Runs the starter as a club would, and then the tests, on each system that clubs use.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - name: Install Pango and the tests' programs (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 gettext poppler-utils
      - name: Install Pango and the tests' programs (macOS)
        if: runner.os == 'macOS'
        run: |
          brew install pango gettext poppler
          mkdir "${RUNNER_TEMP}/bin"
          printf '#!/bin/sh\nexec "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "$@"\n' > "${RUNNER_TEMP}/bin/chrome"
          chmod +x "${RUNNER_TEMP}/bin/chrome"
          echo "${RUNNER_TEMP}/bin" >> "${GITHUB_PATH}"
      - name: Install Pango and the tests' programs (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: C:\msys64\usr\bin\bash -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-pango mingw-w64-ucrt-x86_64-poppler mingw-w64-ucrt-x86_64-gettext-tools"

      - name: Run the starter
        run: |
          python -m pip install .
          cd "${RUNNER_TEMP}"
          publisher doctor
          publisher init "Zażółć клуб" --lang pl
          publisher -C "Zażółć клуб" build --strict --edition screen --edition home --edition press
          publisher -C "Zażółć клуб" site --strict

      - name: Run the tests
        run: |
          python -m pip install --requirement requirements.lock
          python -m pip install --no-deps --no-build-isolation --editable .
          if [ "${RUNNER_OS}" = Windows ]; then
            PATH="${PATH}:/c/msys64/ucrt64/bin:/c/Program Files/Google/Chrome/Application"
          fi
          python -m pytest -n auto --dist worksteal -q
