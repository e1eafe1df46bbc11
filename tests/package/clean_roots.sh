#!/usr/bin/env bash
# Proves both ways to install, each in a clean Debian root. It needs root, debootstrap and a Debian mirror.
#   tests/package/clean_roots.sh FOLDER [bookworm|trixie]
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
release=${2:-bookworm}
work=$(realpath -m "${1:?Name a folder to work in.}")/$release
mkdir -p "$work"

# Each command gets its own mounts, so none outlives it.
inside() {
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$root" env HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive PATH=/usr/sbin:/usr/bin:/usr/games \
        bash -euc "$1"
}

new_root() {
    [[ -d $work/base ]] || debootstrap --variant=minbase "$release" "$work/base" >/dev/null
    root=$work/$1
    [[ ! -e $root ]] || { echo "Remove $root first." >&2; exit 1; }
    cp -a "$work/base" "$root"
    cp -L /etc/resolv.conf /etc/hosts "$root/etc"
}

# Runs a command under Xvfb, and wins a 2x2 sliding puzzle in it by going round and round.
play() {
    inside 'apt-get install -qq -y --no-install-recommends xvfb xauth xdotool openbox >/dev/null'
    cat >"$root/root/play" <<SCRIPT
openbox & $1 --game slide --size 2x2 &
xdotool search --sync --onlyvisible --name Puzzlebox windowactivate --sync >/dev/null && sleep 2
xdotool key --delay 60 $(printf 'Left Up Right Down %.0s' 1 2 3 4 5) ctrl+q
wait \$!
SCRIPT
    inside "timeout 180 xvfb-run -a bash /root/play && $1 records | grep '^slide,.*,won,'"
}

# The package is the one that the other proof has made.
prove_package() {
    new_root package
    cp "$work"/source/root/puzzlebox/build/puzzlebox_*.deb "$root/root"
    inside 'apt-get update -qq && apt-get install -qq -y /root/puzzlebox_*.deb >/dev/null'
    play puzzlebox
    inside 'apt-get install -qq -y --no-install-recommends poppler-utils >/dev/null; cd /root
        puzzlebox book -o book.pdf --count 2 --title 小明的迷宫书
        pdftotext -l 1 book.pdf - | tr -d " \n" | grep -o 小明的迷宫书
        pdftoppm -jpeg -singlefile book.pdf cover
        puzzlebox new slide --picture cover.jpg | grep -o data:image/jpeg
        puzzlebox new slide --picture /usr/share/icons/hicolor/scalable/apps/*Puzzlebox.svg | grep -o data:image/'
}

prove_source() {
    new_root source
    git clone -q --bare "$project" "$root/root/puzzlebox.git"
    inside 'apt-get update -qq && apt-get install -qq -y --no-install-recommends git >/dev/null
        git clone -q file:///root/puzzlebox.git /root/puzzlebox && cd /root/puzzlebox && time ./run --version'
    play /root/puzzlebox/run
    inside 'cd /root/puzzlebox && ./run package && ./run test && ./run lint'
}

for proof in source package; do
    "prove_$proof"
    echo "The $proof install works."
done
