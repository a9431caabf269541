# The tests and the bundle on real computers. What it does is in .ci/hosted, which also runs by itself.
name: Real machines

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  run:
    name: ${{ matrix.job }} on ${{ matrix.machine }}
    runs-on: ${{ matrix.machine }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on nothing older than what built it.
        machine: [windows-2025, macos-15, macos-15-intel, ubuntu-22.04]
        job: [tests, bundle]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/hosted prepare

      - if: matrix.job == 'tests'
        run: .ci/hosted tests

      - if: matrix.job == 'bundle' && github.event_name == 'pull_request'
        run: .ci/hosted build
      - if: matrix.job == 'bundle' && github.event_name != 'pull_request'
        name: Build, and sign if there are certificates
        run: .ci/hosted build
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - if: matrix.job == 'bundle'
        run: .ci/hosted demo
      - if: matrix.job == 'bundle'
        uses: actions/upload-artifact@v6
        with:
          name: voicegame-${{ matrix.machine }}
          path: dist/voicegame-*
          compression-level: 0
          if-no-files-found: error
          retention-days: 14
