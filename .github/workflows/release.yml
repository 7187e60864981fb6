# Builds the downloads for a tag such as v0.1.0, and attaches them to its release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A program needs the C library that it was built with, or a later one. So build on an old one.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the program's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo install --locked cargo-deb@3.8.0
      - run: cargo deb --locked
      - name: Pack
        run: |
          name="blipcade-$GITHUB_REF_NAME-linux-x86_64"
          mkdir downloads
          cp target/debian/*.deb downloads
          dpkg-deb --extract downloads/*.deb unpacked
          mv unpacked/usr "$name"
          rm -r "$name/share/lintian"
          mv "$name/share/zsh/vendor-completions" "$name/share/zsh/site-functions"
          "$name/bin/blipcade" verify src/tests/released/*/*.blip
          tar --create --gzip --owner=0 --group=0 --file "downloads/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: downloads
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    env:
      # With this, players need not install the Visual C++ runtime.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release
      - name: Check that the program has the resource that holds its icon
        shell: pwsh
        run: if ((Get-Item target/release/blipcade.exe).VersionInfo.ProductName -ne 'blipcade') { exit 1 }
      - name: Pack
        run: |
          name="blipcade-$GITHUB_REF_NAME-windows-x86_64"
          mkdir downloads "$name"
          cp target/release/blipcade.exe README.md LICENSE src/packaging/generated/THIRD-PARTY.txt "$name"
          "$name/blipcade.exe" verify src/tests/released/*/*.blip
          7z a "downloads/$name.zip" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: downloads
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    env:
      # cpal needs this version. Info.plist states it too.
      MACOSX_DEPLOYMENT_TARGET: "14.2"
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
      - name: Pack
        run: |
          name="blipcade-$GITHUB_REF_NAME-macos"
          contents="$name/blipcade.app/Contents"
          mkdir -p downloads blipcade.iconset "$contents/MacOS" "$contents/Resources"
          cp README.md LICENSE src/packaging/generated/THIRD-PARTY.txt "$name"
          # The app is usually moved out of its folder, so it has its own copies.
          cp LICENSE src/packaging/generated/THIRD-PARTY.txt "$contents/Resources"
          cp src/packaging/macos/Info.plist "$contents"
          for size in 16x16 32x32 128x128 256x256 512x512; do
            cp "src/packaging/generated/hicolor/$size/apps/blipcade.png" "blipcade.iconset/icon_$size.png"
          done
          iconutil --convert icns --output "$contents/Resources/blipcade.icns" blipcade.iconset
          lipo -create -output "$contents/MacOS/blipcade" target/*-apple-darwin/release/blipcade
          # An ad hoc signature. Apple's own processors run no program without a signature.
          codesign --force --sign - "$name/blipcade.app"
          "$contents/MacOS/blipcade" verify src/tests/released/*/*.blip
          ditto -c -k --keepParent "$name" "downloads/$name.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: downloads
          if-no-files-found: error

  publish:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum blipcade* > SHA256SUMS
      - name: Attach the downloads, and make the release if there is none
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber blipcade* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes blipcade* SHA256SUMS
          fi
