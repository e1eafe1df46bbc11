#!/usr/bin/env bash
# Tries under Wine what `./run windows` has made, in the root that made it.
#   tests/package/under_wine.sh [LINUX PROGRAM]          the installer, from installing to uninstalling
#   tests/package/under_wine.sh tests [CTEST OPTIONS]    builds the tests for Windows and runs them
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

inside() {
    "$project/app/packaging/windows/in_root" DEBIAN_FRONTEND=noninteractive XDG_RUNTIME_DIR=/tmp WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' "$@"
}

inside apt-get install -qq -y --no-install-recommends wine wine64 fonts-wine fonts-dejavu-core fonts-wqy-microhei \
    xvfb xauth xdotool openbox poppler-utils locales >/dev/null

if [[ ${1:-} == tests ]]; then
    # Unpacked, not installed: the installer is to be tried without it.
    inside sh -c 'cd /tmp && apt-get download -qq fonts-inter && dpkg-deb -x fonts-inter_*.deb inter && rm fonts-inter_*.deb'
    inside cmake /build --log-level=WARNING -DCMAKE_CROSSCOMPILING_EMULATOR=/source/tests/package/in_wine.sh
    inside cmake --build /build
    inside xvfb-run -a /source/tests/package/windows_tests.sh "${@:2}"
else
    inside xvfb-run -a -s '-screen 0 1366x768x24' python3 /source/tests/package/windows_installer.py
    left=$project/build/windows/wine
    "${1:-$project/run}" records --data-dir "$left/data" | cmp - "$left/records.csv"
    echo "Linux reads the same games from the folder that Windows left."
fi
