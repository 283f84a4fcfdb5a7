# Tests every push. Main is deployed to Pages, and a tag such as v0.1.0 becomes a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v6
        with:
          path: |
            /usr/local/cargo/registry
            /root/.cache/mazewalk
            /root/.npm
            target
            www/build
          key: build-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'www/package-lock.json', '.ci/run', '.github/workflows/publish.yml') }}
          restore-keys: build-
      - name: Test
        run: |
          git config --global --add safe.directory '*'
          .ci/run
        env:
          # Firefox refuses a home that belongs to another user.
          HOME: /root
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist
      - name: Pack the script and the site
        if: github.ref_type == 'tag'
        run: |
          mkdir release
          cp www/dist/mazewalk.js release/
          tar -czf release/mazewalk-site.tar.gz -C www/dist .
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: release-site
          path: release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  command:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - name: Build the command
        shell: bash
        env:
          TARGET: ${{ matrix.target }}
          FILE: mazewalk${{ matrix.ending }}
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --package mazewalk-cli --target "$TARGET"
          mkdir release
          cp "target/$TARGET/release/$FILE" .
          tar -czf "release/mazewalk-$TARGET.tar.gz" "$FILE" LICENSE-APACHE LICENSE-MIT
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: release

  release:
    needs: [test, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
