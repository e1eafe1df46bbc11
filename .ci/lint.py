"""Runs clang-format and clang-tidy on the sources whose path starts with an argument, or on all of them.

clang-tidy reads the units that the build compiles, and a pass is remembered under a hash of all that it depends on.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "puzzlebox-lint"
FOLDERS = ("app", "gamecore", "widgets", "tests")
SOURCES = {path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".h", ".cpp")}


def tool(name: str) -> str:
    found = shutil.which(f"{name}-19") or shutil.which(name)
    return found or sys.exit(f"Linting needs {name} 19.")


def sources_in(unit: Path) -> set[Path]:
    """Those of our files that compiling it reads."""
    seen, waiting = {unit}, [unit]
    while waiting:
        included = {(ROOT / name).resolve() for name in re.findall(r'#include "(.+)"', waiting.pop().read_text())}
        waiting += included & SOURCES - seen
        seen |= included
    return seen & SOURCES


def is_clean(unit: Path, command: str) -> bool:
    flags = shlex.split(re.sub(r" -Werror| -o .*", "", command))[1:]
    version = subprocess.check_output([tool("clang-tidy"), "--version"], text=True)
    texts = [path.read_text() for path in (Path(__file__), ROOT / ".clang-tidy", *sorted(sources_in(unit)))]
    inputs = "\0".join([version, *flags, *texts]).replace(str(ROOT), "")
    remembered = PASSES / hashlib.sha256(inputs.encode()).hexdigest()
    if remembered.exists():
        return True
    tidy = [tool("clang-tidy"), "--quiet", f"--config-file={ROOT}/.clang-tidy", str(unit), "--", *flags]
    done = subprocess.run(tidy, capture_output=True, text=True)
    if done.returncode == 0:
        remembered.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(filters: list[str]) -> int:
    wanted = {path for path in SOURCES if str(path.relative_to(ROOT)).startswith(tuple(filters) or "")}
    formatted = subprocess.run([tool("clang-format"), "--dry-run", "--Werror", *wanted], stdin=subprocess.DEVNULL)

    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    covered = {unit: sources_in(unit) & wanted for unit in commands if unit.exists()}
    missed = wanted.difference(*covered.values())
    for path in sorted(missed):
        print(f"{path}: no unit of the build reads this file")

    # The largest go first, so that the cores finish together.
    units = [unit for unit, paths in covered.items() if any(path.suffix == ".cpp" for path in paths)]
    units.sort(key=lambda unit: -len(covered[unit]))
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda unit: is_clean(unit, commands[unit]), units))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} units are clean")
    return 0 if all(verdicts) and not missed and formatted.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
