name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: The tag must be the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import cloverpit; print(cloverpit.__version__)')"
      - run: python3 tools/dev.py release
      - name: Attach the wheel and the archives to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
