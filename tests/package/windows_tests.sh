#!/usr/bin/env bash
# Runs the tests that were built for Windows, in a fresh Wine. under_wine.sh runs this, with ctest's options.
set -euo pipefail
export WINEPREFIX=/tmp/puzzlebox-wine-tests WINEPATH='Z:\opt\windows\bin;Z:\opt\windows\bundled'
export QT_PLUGIN_PATH=Z:/opt/windows/plugins
windows=$WINEPREFIX/drive_c/windows

rm -rf $WINEPREFIX
mkdir $WINEPREFIX
# Kept running, Wine's own services hold none of the pipes that ctest reads.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init &>/dev/null
# Nor does its desktop, which lasts as long as a window is open.
wine notepad &>/dev/null &
timeout 120 xdotool search --sync --name Notepad >/dev/null

cp /usr/share/wine/fonts/tahoma*.ttf /usr/share/fonts/truetype/wqy/wqy-microhei.ttc $windows/Fonts
for name in pdftoppm pdftotext pdfimages pdfinfo; do
    x86_64-w64-mingw32-gcc-posix -municode -DPROGRAM=\"$name\" "${0%/*}/linux_program.c" -o $windows/$name.exe
done
ctest --test-dir /build --output-on-failure --timeout 600 "$@"
