#!/usr/bin/env bash
# Runs the tests that were built for Windows, in a fresh Wine. under_wine.sh runs this, with ctest's options.
set -euo pipefail
export WINEPREFIX=/tmp/puzzlebox-wine-tests WINEPATH='Z:\opt\windows\bin;Z:\opt\windows\bundled'
windows=$WINEPREFIX/drive_c/windows

rm -rf $WINEPREFIX
mkdir $WINEPREFIX
# Wine is kept running, and with an open window so is its desktop. That saves seconds a test.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init &>/dev/null
wine notepad &>/dev/null &
timeout 120 xdotool search --sync --name Notepad >/dev/null

# Wine has none of Windows's fonts, so the tests get those that they have on Debian.
cp /tmp/inter/usr/share/fonts/opentype/inter/Inter-*.otf $windows/Fonts
cp /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-Bold}.ttf,wqy/wqy-microhei.ttc} $windows/Fonts
for name in pdftoppm pdftotext pdfimages pdfinfo; do
    x86_64-w64-mingw32-gcc-posix -municode -DPROGRAM=\"$name\" "${0%/*}/linux_program.c" -o $windows/$name.exe
done
ctest --test-dir /build --output-on-failure --timeout 600 "$@"
