name: Desktop

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: Lint, types and tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
      - run: npm run test:install

  desktop:
    name: Electron and installers (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Fetch Electron
        run: node node_modules/electron/install.js
      - name: Test in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm run test:browser electron.spec.ts
      - name: Test in Electron
        if: runner.os != 'Linux'
        run: npm run test:browser electron.spec.ts
      - name: Build the installers
        run: npm run package
        env:
          # There is no signing certificate to look for.
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - uses: actions/upload-artifact@v4
        with:
          name: liber-gregis-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
