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
    timeout-minutes: 45
    env:
      REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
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
      - name: Install and start the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb
          xvfb-run --auto-servernum node test/smoke.ts /usr/bin/liber-gregis
          xvfb-run --auto-servernum node test/smoke.ts "$PWD"/release/*.AppImage
      - name: Install and start each dmg, the Intel one under Rosetta
        if: runner.os == 'macOS'
        run: |
          for image in release/*.dmg; do
            place=$(mktemp -d)
            hdiutil attach -nobrowse -mountpoint "$place/image" "$image"
            ditto "$place/image/Liber Gregis.app" "$place/Liber Gregis.app"
            hdiutil detach -force "$place/image"
            node test/smoke.ts "$place/Liber Gregis.app/Contents/MacOS/Liber Gregis"
          done
      - name: Install and start the Windows app
        if: runner.os == 'Windows'
        run: |
          Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S' -Wait
          node test/smoke.ts "$env:ProgramFiles/Liber Gregis/Liber Gregis.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: liber-gregis-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe

  release:
    name: Attach the installers to a release
    if: github.ref_type == 'tag'
    needs: [check, desktop]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" installers/* --clobber
