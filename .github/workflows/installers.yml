name: Tests and installers

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo env "PATH=$PATH" bash .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libxkbcommon0 xvfb
      - if: matrix.system == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Build
        run: |
          python -m pip install --requirement requirements-dev.txt .
          python packaging/build.py ${{ matrix.system }}

      - name: Try the .deb and the archive
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run --auto-servernum erm-gui self-test
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          xvfb-run --auto-servernum "$RUNNER_TEMP/erm-lab/erm-gui" self-test
      - name: Try the setup and the zip
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $app = "$env:LOCALAPPDATA\Programs\ERM Lab"
          foreach ($round in "install", "upgrade") {
            Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
            & "$app\erm-gui.cmd" self-test
            if ($LASTEXITCODE) { throw "the self-test failed after the $round" }
          }
          Start-Process "$app\Uninstall.exe" /S -Wait
          if (Test-Path $app) { throw "the uninstaller left files" }
          Expand-Archive (Get-Item dist\*.zip).FullName $env:RUNNER_TEMP
          & "$env:RUNNER_TEMP\ERM Lab\erm-gui.cmd" self-test
      - name: Try the app
        if: matrix.system == 'macos'
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          app="$RUNNER_TEMP/ERM Lab.app"
          plutil -lint "$app/Contents/Info.plist"
          "$app/Contents/MacOS/erm-gui" self-test
          codesign --verify --strict --verbose "$app"
          open "$app"
          sleep 20
          pgrep -f erm_gui.desktop

      - uses: actions/upload-artifact@v4
        with:
          name: erm-lab-${{ matrix.system }}
          path: dist/
