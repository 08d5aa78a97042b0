# Builds the program for three systems, and publishes the workshop and « Les 40 défis » to GitHub Pages.
# A tag such as v0.2.0 also makes a release that holds the programs and the workshop.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: stable
  # The oldest C library that the Linux program runs with, whatever the runner has.
  GLIBC: "2.17"
  # Windows does not come with vcruntime140.dll.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, name: linux }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target ${{ matrix.target }}
      - if: matrix.name != 'linux'
        run: cargo build --release --locked --target ${{ matrix.target }}
      - if: matrix.name == 'linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          export PATH="$RUNNER_TEMP/zig/bin:$PATH"
          pip install cargo-zigbuild
          cargo zigbuild --release --locked --target "${{ matrix.target }}.$GLIBC"
      - run: cp target/${{ matrix.target }}/release/defis${{ matrix.suffix }} .
      - name: Check that it asks for no newer C library
        if: matrix.name == 'linux'
        run: |
          newest=$(objdump -T defis | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
          echo "It needs glibc $newest."
          printf '%s\n' "$newest" "$GLIBC" | sort -C -V
      - name: Check that it loads no C runtime
        if: matrix.name == 'windows'
        run: |
          rustup component add llvm-tools
          "$(rustc --print target-libdir)/../bin/llvm-readobj" --coff-imports defis.exe | grep 'Name:' | tee imports.txt
          if grep -iE 'vcruntime|msvcp|api-ms-win-crt' imports.txt; then exit 1; fi
      - name: Check that it builds and verifies a book
        if: matrix.name != 'macos-intel'
        run: |
          ./defis build puzzles -o target/trial
          ./defis verify target/trial
      - name: Pack it in an archive, which keeps it executable
        run: tar -czf defis-${{ matrix.name }}.tar.gz defis${{ matrix.suffix }} LICENSE-MIT LICENSE-APACHE
      - uses: actions/upload-artifact@v7
        with:
          name: defis-${{ matrix.name }}
          path: defis-${{ matrix.name }}.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: npm ci
      - run: npm run atelier
      - run: cargo run --release --locked -- build puzzles -o target/pages/40-defis
      - run: cargo run --release --locked -- verify target/pages/40-defis
      - run: cp target/atelier/atelier.html target/pages/index.html
      - uses: actions/upload-artifact@v7
        with:
          name: defis-atelier
          path: target/atelier/atelier.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/pages

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: defis-*
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
