name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        name: Build and self-test for Linux
        run: |
          xvfb-run -a python run.py tool package linux
          mkdir release
          mv dist/*.tar.gz release/
      - if: runner.os == 'Windows'
        name: Build and self-test for Windows
        shell: bash
        run: |
          python run.py tool package native
          mkdir release
          mv dist/native/Truc.exe dist/native/LICENCES.txt release/
      - if: runner.os == 'macOS'
        name: Build and self-test for macOS
        run: |
          python run.py tool package native
          mkdir release
          ditto -c -k --keepParent dist/native/Truc.app release/Truc-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release/
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
