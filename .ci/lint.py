"""Runs clang-format and clang-tidy on the sources whose path holds any argument, or on all of them.

clang-tidy takes seconds a file, so a pass is remembered under a hash of all that it depends on.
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


def tool(name: str) -> str:
    found = shutil.which(f"{name}-16") or shutil.which(name)
    return found or sys.exit(f"Linting needs {name} 16.")


def with_includes(source: Path, seen: set[Path]) -> set[Path]:
    if source not in seen and source.is_file():
        seen.add(source)
        for name in re.findall(r'#include "(.+)"', source.read_text()):
            with_includes(ROOT / name, seen)
    return seen


def clang_flags(command: str) -> list[str]:
    """The compiler's flags without its files, its precompiled header (which clang cannot read) or -Werror."""
    command = re.sub(r" -include \S*cmake_pch\S*| -Winvalid-pch| -Werror| -o .*", "", command)
    return shlex.split(command)[1:]


def tidy(source: Path, flags: list[str], version: str) -> bool:
    inputs = [version, " ".join(flags).replace(str(ROOT), ""), (ROOT / ".clang-tidy").read_text()]
    inputs += [path.read_text() for path in sorted(with_includes(source, set()))]
    remembered = PASSES / hashlib.sha256("\0".join(inputs).encode()).hexdigest()
    if remembered.exists():
        return True
    done = subprocess.run([tool("clang-tidy"), "--quiet", source, "--", *flags], capture_output=True, text=True)
    if done.returncode == 0:
        remembered.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(filters: list[str]) -> int:
    files = [
        path
        for folder in ("app", "gamecore", "widgets", "tests")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in (".h", ".cpp") and any(word in str(path.relative_to(ROOT)) for word in filters or [""])
    ]
    formatted = subprocess.run([tool("clang-format"), "--dry-run", "--Werror", *files], stdin=subprocess.DEVNULL)

    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    flags = {Path(entry["file"]).resolve(): clang_flags(entry["command"]) for entry in entries}
    version = subprocess.check_output([tool("clang-tidy"), "--version"], text=True)
    sources = [path for path in files if path.suffix == ".cpp"]
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda source: tidy(source, flags[source], version), sources))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if all(verdicts) and formatted.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
