"""Plays each game through AT-SPI, as a screen reader would. It needs python3-pyatspi, openbox and xdotool:

xvfb-run -a dbus-run-session /usr/bin/python3 tests/package/screen_reader.py build/puzzlebox
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

heard = []


def listen(seconds):
    GLib.timeout_add(int(seconds * 1000), pyatspi.Registry.stop)
    pyatspi.Registry.start()


def hear(event):
    is_cell = event.source.getRole() == pyatspi.ROLE_TABLE_CELL
    is_alert = event.source.getRole() in (pyatspi.ROLE_ALERT, pyatspi.ROLE_NOTIFICATION)
    if (is_cell or is_alert) and (event.detail1 or "name" in event.type):
        heard.append(event.source.name)


def check(options, keys, cells, wanted):
    with tempfile.TemporaryDirectory() as data:
        app = subprocess.Popen([sys.argv[1], "--language", "en", "--data-dir", data, *options.split()])
        try:
            heard.clear()
            listen(4)
            for key in keys.split():
                subprocess.run(["xdotool", "key", key], check=True)
                listen(0.3)
            found = pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), lambda part: part and part.getRole() == pyatspi.ROLE_TABLE_CELL)
            print(options, "|", len(found), "cells | heard:", heard)
            assert len(found) == cells and all(any(words in said for said in heard) for words in wanted)
        finally:
            app.kill()
            app.wait()


os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
manager = subprocess.Popen(["openbox"])
try:
    time.sleep(1)
    pyatspi.Registry.registerEventListener(hear, "object:state-changed:focused", "object:state-changed:showing", "object:property-change:accessible-name")
    check("--game mines --start 0,0 --seed 1", "space Right h", 81, ["Empty. Row 1, column 1", "Row 1, column 2"])
    check("--game slide --size 2x2 --seed 1", "Left Up Right Down " * 4, 4, ["Gap", "Solved"])
    check("--game maze --size 5x5 --seed 1", "Right Down", 1, ["Open ways", "the way back"])
finally:
    manager.terminate()
