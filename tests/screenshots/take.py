#!/usr/bin/env python3
"""take.py FOLDER SEED GAMES [SKIN...]: plays Minesweeper in real programs and takes screenshots for screenshot_bench.

Run it on an empty display of 1920x1080 with a window manager. It needs Debian's sgt-puzzles, gnome-mines, kmines,
xdotool, imagemagick and dbus, and PUZZLEBOX names our own program. The script chooses the mines and the clicks, so it
knows each position without looking. Beside SKIN_N.png, SKIN_N.txt has the board's rectangle and then its rows.
"""
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BOARDS = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (8, 8, 10), (20, 12, 50), (12, 14, 36)]


def run(*words):
    return subprocess.run([str(word) for word in words], check=True, capture_output=True, timeout=90).stdout


class Game:
    def __init__(self, rng):
        self.rng = rng
        self.columns, self.rows, count = rng.choice(BOARDS)
        self.cells = [(x, y) for y in range(self.rows) for x in range(self.columns)]
        self.start = rng.choice(self.cells)
        free = [cell for cell in self.cells if cell != self.start and cell not in self.around(self.start)]
        # High numbers are rare, so one is planted.
        self.high = rng.choice(free)
        ring = [cell for cell in self.around(self.high) if cell in free]
        self.mines = set(rng.sample(ring, min(len(ring), rng.randint(5, 8))))
        self.mines |= set(rng.sample([c for c in free if c not in ring and c != self.high], count - len(self.mines)))
        self.shown = {}

    def around(self, cell):
        return [(x, y) for y in range(cell[1] - 1, cell[1] + 2) for x in range(cell[0] - 1, cell[0] + 2)
                if (x, y) != cell and 0 <= x < self.columns and 0 <= y < self.rows]

    def open(self, first):
        waiting = [first]
        while waiting:
            if (cell := waiting.pop()) not in self.shown:
                self.shown[cell] = str(sum(other in self.mines for other in self.around(cell)))
                waiting += self.around(cell) if self.shown[cell] == "0" else []

    def moves(self, count):
        """Plays on, short of a win. Each move is a cell and a mouse button."""
        made = []
        for _ in range(count):
            edge = [c for c in self.cells if c not in self.shown and any(self.shown.get(o, "F") != "F" for o in self.around(c))]
            cell = self.start if not self.shown else self.high if self.high not in self.shown else self.rng.choice(edge or [None])
            before = dict(self.shown)
            if cell in self.mines and list(before.values()).count("F") < len(self.mines) - 2:
                self.shown[cell] = "F"
            elif cell and cell not in self.mines:
                self.open(cell)
            if all(c in self.shown or c in self.mines for c in self.cells):
                self.shown = before
            if self.shown != before:
                made.append((cell, 3 if cell in self.mines else 1))
        return made

    def fatal_move(self):
        return [(self.rng.choice(sorted(self.mines - set(self.shown))), 1)]

    def position(self):
        return "\n".join("".join(self.shown.get((x, y), "H") for x in range(self.columns)) for y in range(self.rows))


class Program:
    def __init__(self, home, words, name, size=None, **variables):
        variables |= {"HOME": home, "GSETTINGS_BACKEND": "keyfile", "NO_AT_BRIDGE": 1}
        self.process = subprocess.Popen(
            ["dbus-run-session", "env", *(f"{key}={value}" for key, value in variables.items()), *map(str, words)],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
        self.window = run("xdotool", "search", "--sync", "--onlyvisible", "--class", name).split()[-1].decode()
        time.sleep(1)
        run("xdotool", *(["windowsize", self.window, *size] if size else []), "windowmove", self.window, 0, 0)
        time.sleep(2)
        self.width, self.height = map(int, self.look("-format", "%w %h", "info:").split())

    def look(self, *words):
        return run("import", "-window", self.window, *words)

    def close(self):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()
        time.sleep(0.5)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def window_for(game):
    cell = game.rng.randint(24, 50)
    return game.columns * cell + game.rng.randint(240, 400), max(480, game.rows * cell + game.rng.randint(100, 200))


def sgt(game, home, theme):
    bits = "".join("01"[cell in game.mines] for cell in game.cells)
    digits = "".join(f"{int(bits[i:i + 4].ljust(4, '0'), 2):x}" for i in range(0, len(bits), 4))
    cell = game.rng.choice([16, 20, 20, 24, 31, 40, 48])
    name = f"{game.columns}x{game.rows}:{game.start[0]},{game.start[1]},u{digits}"
    program = Program(home, ["/usr/games/sgt-mines", name], "mines", MINES_TILESIZE=cell)
    game.open(game.start)
    return program, ((program.width - game.columns * cell) // 2, 25 + cell * 3 // 2, game.columns * cell, game.rows * cell)


def gnome(game, home, theme):
    width, height = window_for(game)
    write(home / ".config/glib-2.0/settings/keyfile",
          f"[org/gnome/Mines]\ntheme='{theme}'\nxsize={game.columns}\nysize={game.rows}\nnmines={len(game.mines)}\n"
          f"window-width={width}\nwindow-height={height}\n")
    level = {(8, 8): "--small", (16, 16): "--medium", (30, 16): "--big"}[game.columns, game.rows]
    program = Program(home, ["/usr/games/gnome-mines", level], "gnome-mines", LD_PRELOAD=home.parent / "lay_mines.so",
                      DRAWS=" ".join(f"{x} {y}" for x, y in game.mines))
    tiles = subprocess.run("convert - -fill black +opaque #babdb6 -morphology Open Square:2 -format %@ info:".split(),
                           input=program.look("ppm:-"), capture_output=True, check=True).stdout
    width, height, left, top = map(int, tiles.replace(b"x", b"+").split(b"+"))
    return program, (left - 2, top - 2, width + 4, height + 4)


def kmines(game, home, theme):
    write(home / ".config/kminesrc",
          f"[KgTheme]\nTheme=themes/{theme}.desktop\n[KgDifficulty]\nLevel=Custom\n[General]\nkmines_reset=false\n"
          f"[Options]\ncustom width={game.columns}\ncustom height={game.rows}\ncustom mines={len(game.mines)}\n")
    draws = " ".join(str(int((game.cells.index(mine) + 0.5) / len(game.cells) * 2**32)) for mine in game.mines)
    program = Program(home, ["/usr/games/kmines"], "kmines", window_for(game), LD_PRELOAD=home.parent / "lay_mines.so", DRAWS=draws)
    top, height = 53, program.height - 84
    cell = min(program.width // (game.columns + 2), height // (game.rows + 2))
    return program, ((program.width - game.columns * cell) // 2, top + (height - game.rows * cell) // 2, game.columns * cell, game.rows * cell)


def puzzlebox(game, home, theme):
    """Our own window opens a game that is already played, and the script does not know where its board is."""
    events = [[0, "flag" if button == 3 else "open", game.cells.index(cell)] for cell, button in game.moves(game.rng.randint(3, len(game.cells) // 4))]
    layout = ["".join(".*"[(x, y) in game.mines] for x in range(game.columns)) for y in range(game.rows)]
    write(home / "game.puzzlebox", json.dumps({"format": "puzzlebox", "version": 1, "milliseconds": 9000, "events": events,
                                               "puzzle": {"game": "mines", "layout": layout}}))
    write(home / "settings.ini", f"[view]\ntheme={theme}\n")
    return Program(home, [os.environ["PUZZLEBOX"], "--data-dir", home, home / "game.puzzlebox"], "puzzlebox", window_for(game)), None


SKINS = ["sgt", "gnome-bgcolors", "gnome-default", "gnome-classic", "kmines-default", "kmines-classic", "puzzlebox-light", "puzzlebox-dark"]


def play(skin, rng, home, stem):
    name, _, theme = skin.partition("-")
    game = Game(rng)
    while name == "gnome" and (game.columns, game.rows) not in [(8, 8), (16, 16), (30, 16)]:
        game = Game(rng)
    run("xdotool", "mousemove", 1919, 1079)
    program, board = globals()[name](game, home, theme)
    try:
        for stage in ["early", "later", "lost"] if board else ["later"]:
            if board:
                moves = game.fatal_move() if stage == "lost" else game.moves(4 if stage == "early" else len(game.cells) // 6)
                for (x, y), button in moves:
                    run("xdotool", "mousemove", "--window", program.window, int(board[0] + (x + 0.5) * board[2] / game.columns),
                        int(board[1] + (y + 0.5) * board[3] / game.rows), "sleep", 0.03, "click", button)
            # KMines lays a message over a lost board for a while.
            time.sleep(7 if (name, stage) == ("kmines", "lost") else 1.5)
            program.look(f"{stem}{stage}.png")
            write(Path(f"{stem}{stage}.txt"), "{} {} {} {}\n".format(*board or (0, 0, program.width, program.height)) + game.position())
    finally:
        program.close()


def main(folder, seed, games, *skins):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        run("cc", "-shared", "-fPIC", "-o", f"{scratch}/lay_mines.so", Path(__file__).with_name("lay_mines.c"))
        for number in range(int(games)):
            for skin in skins or SKINS:
                name = f"{skin}_{seed}-{number}"
                play(skin, random.Random(name), Path(scratch, name), f"{folder}/{name}-")


if __name__ == "__main__":
    main(*sys.argv[1:])
