name: Packages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: win, runner: windows-latest }
          - { system: mac, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        # PowerShell would swallow the "--" that hands arguments to the script.
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Test the unpacked app and the npm package
        if: matrix.system == 'linux'
        run: |
          # Ubuntu denies Chromium's sandbox to a program that it has no profile for.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:package
      - run: npm run package -- --${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: mathom-${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/mathom-*.AppImage
            dist/mathom-*.tar.gz
            dist/mathom-*.exe
            dist/mathom-*.dmg
