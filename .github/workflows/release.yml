name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # For the Macs, which have no apt to fetch them with.
  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: sudo apt-get update && python run.py tool package licences
      - uses: actions/upload-artifact@v7
        with:
          name: licences
          path: build/licences/
          if-no-files-found: error

  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && xvfb-run -a python run.py tool package linux
      - uses: actions/upload-artifact@v7
        with:
          name: game-linux
          path: dist/*.tar.gz
          if-no-files-found: error

  # Built as it is tested: under Debian 12's Wine.
  wine:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: apt-get update && apt-get install -y --no-install-recommends wine wine64 xvfb xauth
      - run: xvfb-run -a python run.py tool package windows
      - uses: actions/upload-artifact@v7
        with:
          name: built-under-wine
          path: dist/windows/
          if-no-files-found: error

  # That very file is released once it has passed on Windows itself.
  windows:
    needs: wine
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: built-under-wine
          path: dist/windows/
      - run: python run.py tool package check dist/windows/Truc.exe
      - uses: actions/upload-artifact@v7
        with:
          name: game-windows
          path: dist/windows/
          if-no-files-found: error

  mac:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: licences
          path: build/licences/
      - uses: mamba-org/setup-micromamba@v3
      - run: python run.py tool package mac
      - uses: actions/upload-artifact@v7
        with:
          name: game-${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error

  # The draft gets every package that passed, whichever others failed.
  publish:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [linux, windows, mac]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: game-*
          path: release
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
