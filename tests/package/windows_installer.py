"""Installs Puzzlebox in a fresh Wine, uses it as a family would, and uninstalls it. under_wine.sh runs this."""

import array
import csv
import json
import os
import shutil
import subprocess
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

BUILD = Path("/build")
FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
WORK = BUILD / "wine"
PREFIX = Path("/tmp/puzzlebox-wine")
HOME = PREFIX / "drive_c/users/root"
INSTALLED = HOME / "AppData/Local/Programs/Puzzlebox"
DATA = HOME / "AppData/Roaming/puzzlebox"
SHORTCUT = HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Puzzlebox.lnk"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Puzzlebox"
SLIDE_KEYS = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}
# Qt tells a screen reader nothing until one has asked about the window.
SCREEN_READER = b"""#include <windows.h>
int main(void) { SendMessageA(FindWindowA(NULL, "Puzzlebox"), WM_GETOBJECT, 0, -25); }"""


def run(*words, **options):
    return subprocess.run([*map(str, words)], stdout=subprocess.PIPE, check=True, timeout=180, **options).stdout


def puzzlebox(*words, **options):
    return run("wine", INSTALLED / "puzzlebox.com", *words, **options)


def wait_for(what, holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.3)


def succeeds(*words):
    return subprocess.run([*map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode == 0


def records(*words):
    return list(csv.DictReader(puzzlebox("records", *words).decode("utf-8-sig").splitlines()))


def names_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def registered(name):
    answer = run("wine", "reg", "query", rf"HKCU\Software\Classes\{name}", "/ve")
    return answer.decode().split("REG_SZ")[1].strip()


def is_shown():
    return succeeds("xdotool", "search", "--onlyvisible", "--name", "Puzzlebox$")


@contextmanager
def window(*words, **options):
    """Leaving the block kills the program without warning."""
    subprocess.Popen(["wine", *map(str, words)], **options)
    wait_for("the window", is_shown)
    time.sleep(4)
    yield
    run("wine", "taskkill", "/f", "/im", "puzzlebox.exe")
    wait_for("the window to go", lambda: not is_shown())


def press(keys):
    run("xdotool", "key", "--delay", 150, *keys)


def wait_for_game(game, status, steps=None):
    def is_stored():
        rows = [row for row in records() if row["game"] == game and row["status"] == status]
        return any(steps in (None, int(row["steps"])) for row in rows)

    wait_for(f"{game} to be {status}", is_stored)


def puzzle_and_solution(*words):
    puzzle = puzzlebox("new", *words)
    return json.loads(puzzle), json.loads(puzzlebox("solve", "-", input=puzzle))


def both_packages_are_small_and_alike():
    (installer,), (portable,) = BUILD.glob("Puzzlebox-*.exe"), BUILD.glob("Puzzlebox-*.zip")
    assert max(installer.stat().st_size, portable.stat().st_size) < 20e6
    run("wine", installer, "/S")
    assert SHORTCUT.exists() and succeeds("wine", "reg", "query", ENTRY)
    zipfile.ZipFile(portable).extractall("portable")
    (unpacked,) = Path("portable").iterdir()
    # Each package strips the programs anew, which dates them.
    assert names_under(INSTALLED) == names_under(unpacked) | {Path("uninstall.exe")}
    assert run("wine", unpacked / "puzzlebox.com", "--version").startswith(b"puzzlebox ")
    for name in ("OpenAL32.dll", "licences/OpenAL-Soft.txt", "licences/Qt-Base.txt", "licences/LGPL-3.txt"):
        assert (INSTALLED / name).exists(), name


def only_one_program_has_a_console():
    for name, kind in (("puzzlebox.exe", b"Windows GUI"), ("puzzlebox.com", b"Windows CUI")):
        headers = run("x86_64-w64-mingw32-objdump", "-p", INSTALLED / name)
        assert kind in headers and b"Resource Directory" in headers


def a_maze_outlives_a_kill():
    options = ["--size", "6x5", "--seed", 1]
    route = puzzle_and_solution("maze", *options)[1]["route"]
    keys = [{1: "Right", -1: "Left", 6: "Down", -6: "Up"}[b - a] for a, b in zip(route, route[1:])]
    with window(INSTALLED / "puzzlebox.exe", "--game", "maze", *options):
        press(keys[:4])
        wait_for_game("maze", "playing", 4)
    with window("start", "/unix", SHORTCUT):
        press(keys[4:])
        wait_for_game("maze", "won", len(keys))


def minesweeper_is_won():
    options = ["--size", "5x5", "--mines", 4, "--start", "0,0", "--seed", 1]
    keys = []
    for row in puzzle_and_solution("mines", *options)[0]["layout"]:
        for cell in row:
            keys += ["Right"] if cell == "*" else ["space", "Right"]
        keys += ["Left"] * 4 + ["Down"]
    with window(INSTALLED / "puzzlebox.exe", "--game", "mines", *options):
        press(keys)
        wait_for_game("mines", "won")


def a_win_is_heard_and_announced():
    run("x86_64-w64-mingw32-gcc-posix", "-xc", "-", "-o", "reader.exe", input=SCREEN_READER)
    Path("openal.ini").write_text("drivers=wave\nsample-type=int16\n[wave]\nfile=heard.wav\n")
    options = ["--size", "2x2", "--seed", 1]
    moves = puzzle_and_solution("slide", *options)[1]["moves"]
    watched = os.environ | {"ALSOFT_CONF": "openal.ini", "WINEDEBUG": "-all,fixme+uiautomation"}

    def is_announced(words):
        return any("UiaRaiseNotificationEvent" in line and words in line for line in Path("log").read_text().splitlines())

    def is_heard():
        samples = Path("heard.wav").read_bytes()[100:] if Path("heard.wav").exists() else b""
        return max(array.array("h", samples[: len(samples) // 2 * 2]), default=0) > 1000

    words = [INSTALLED / "puzzlebox.exe", "--data-dir", "loud", "--game", "slide", *options]
    with open("log", "w") as log, window(*words, env=watched, stderr=log):
        run("wine", "reader.exe")
        press(["alt+v", "o", *(SLIDE_KEYS[move] for move in moves)])
        wait_for("the result to be announced", lambda: is_announced("Solved"))
        wait_for("a sound", is_heard)
        press(["ctrl+p"])
        wait_for("the message to be announced", lambda: is_announced("no printer"))


def a_chinese_book_is_made():
    Path("乐乐的").mkdir()
    run("localedef", "-i", "zh_CN", "-f", "UTF-8", "zh_CN.UTF-8")
    # The second has Qt warn as it would in a console. Wine takes its own name off the front.
    chinese = os.environ | {"LC_ALL": "zh_CN.UTF-8", "WINEQT_FORCE_STDERR_LOGGING": "1"}
    said = puzzlebox("book", "-o", "乐乐的/迷宫书.pdf", "--count", 2, "--name", "乐乐", stderr=subprocess.STDOUT, env=chinese)
    assert b"qt." not in said, said
    assert "乐乐的迷宫书" in "".join(run("pdftotext", "-l", 1, "乐乐的/迷宫书.pdf", "-").decode().split())


def an_old_chinese_text_is_read():
    Path("名单.txt").write_bytes("王嘉宁\r\n李明\r\n".encode("gb18030"))
    puzzlebox("book", "-o", "全班.pdf", "--count", 1, "--names", "名单.txt")
    assert "王嘉宁" in "".join(run("pdftotext", "全班.pdf", "-").decode().split())


def a_photo_is_solved_from_a_registered_file():
    run("pdftoppm", "-jpeg", "-singlefile", "乐乐的/迷宫书.pdf", "照片")
    puzzle, solution = puzzle_and_solution("slide", "--size", "3x3", "--seed", 1, "--picture", "照片.jpg")
    assert puzzle["picture"].startswith("data:image/jpeg")
    Path("拼图.puzzlebox").write_text(json.dumps(puzzle))
    # Wine's shell overlooks the file types of one user, so this follows the registry as Windows would.
    command = registered(registered(".puzzlebox") + r"\shell\open\command")
    with window(*(word.strip('"') for word in command.replace("%1", "拼图.puzzlebox").split())):
        press(SLIDE_KEYS[move] for move in solution["moves"])
        wait_for_game("slide", "won")


def pipes_carry_exact_bytes():
    assert b"\r\r" not in puzzlebox("records") and b"\r" not in puzzlebox("new", "maze")
    assert "迷宫" in puzzlebox("--help", "--language", "zh_CN").decode()


def a_folder_from_linux_opens_whole():
    shutil.copytree(FIXTURES / "v1", "旧的")
    before = records("--data-dir", "旧的")
    with window(INSTALLED / "puzzlebox.exe", "--data-dir", "旧的"):
        wait_for("the migration", Path("旧的/version-1").exists)
    # On any system, migrating counts a lost game's time and steps anew.
    kept = ("game", "level", "status", "started")
    after = records("--data-dir", "旧的")
    assert before and [[row[key] for key in kept] for row in before] == [[row[key] for key in kept] for row in after]


def an_open_program_is_not_half_removed():
    with window(INSTALLED / "puzzlebox.exe"):
        assert not succeeds("wine", INSTALLED / "uninstall.exe", "/S", f"_?={run('winepath', '-w', INSTALLED).decode().strip()}")
    assert (INSTALLED / "qt.conf").exists() and SHORTCUT.exists()


def uninstalling_leaves_only_the_games():
    Path("records.csv").write_bytes(puzzlebox("records"))
    run("wine", INSTALLED / "uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: not succeeds("wine", "reg", "query", ENTRY))
    assert not INSTALLED.exists() and not SHORTCUT.exists()
    assert not succeeds("wine", "reg", "query", r"HKCU\Software\Classes\.puzzlebox")
    shutil.copytree(DATA, "data")


for folder in (WORK, PREFIX):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
os.chdir(WORK)
os.environ["WINEPREFIX"] = str(PREFIX)
manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
try:
    # Kept running, Wine's own services hold none of the pipes that are read here.
    subprocess.run(["wineserver", "--persistent"], check=True)
    assert succeeds("wineboot", "--init")
    for step in (
        both_packages_are_small_and_alike,
        only_one_program_has_a_console,
        a_maze_outlives_a_kill,
        minesweeper_is_won,
        a_win_is_heard_and_announced,
        a_chinese_book_is_made,
        an_old_chinese_text_is_read,
        a_photo_is_solved_from_a_registered_file,
        pipes_carry_exact_bytes,
        a_folder_from_linux_opens_whole,
        an_open_program_is_not_half_removed,
        uninstalling_leaves_only_the_games,
    ):
        step()
        print("ok", step.__name__.replace("_", " "), flush=True)
finally:
    subprocess.run(["wineserver", "--kill"])
    manager.terminate()
