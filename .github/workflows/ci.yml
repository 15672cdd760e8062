name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  headless:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python tools/dev.py test -q --ignore tests/app --ignore tests/window

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python3 tools/dev.py release
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
          compression-level: 0
          retention-days: 7

  start-on-windows:
    needs: build
    runs-on: windows-2022
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: python -m zipfile --extract dist/*_win_amd64.zip unpacked
      - name: Put Mesa's software OpenGL beside the game, as the runner has no GPU
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ github.workspace }}\unpacked\cloverpit
      - run: python tools/release/smoke.py unpacked/cloverpit/cloverpit.exe
      - run: python tools/release/smoke.py "unpacked/cloverpit/Clover Pit.exe" --no-console

  start-on-macos:
    needs: build
    runs-on: macos-15 # Apple silicon, which runs no code with a bad signature
    timeout-minutes: 15
    env:
      CONTENTS: unpacked/cloverpit/Clover Pit.app/Contents
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: unzip -q dist/*_arm64.zip -d unpacked
      - name: Verify each binary, outside the bundle, whose other files are not sealed
        run: |
          mkdir binaries
          cp "$CONTENTS"/MacOS/* "$CONTENTS"/Frameworks/* "$CONTENTS"/Resources/sdl/* binaries
          codesign --verify --strict --verbose binaries/*
      - run: python tools/release/smoke.py "$CONTENTS/MacOS/Clover Pit" --allow-no-opengl

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, headless, start-on-windows, start-on-macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import cloverpit; print(cloverpit.__version__)')"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Attach the wheel and the archives to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
