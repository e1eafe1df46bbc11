"""Runs clang-format and clang-tidy on the sources whose path starts with an argument, or on all of them.

clang-tidy spends seconds on Qt's headers for every file. So files are checked in batches that read
those headers once, and a pass is remembered under a hash of all that it depends on.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "puzzlebox-lint"
BATCH_SIZE = 16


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


def pass_of(source: Path, flags: list[str], version: str) -> Path:
    inputs = [version, " ".join(flags).replace(str(ROOT), ""), (ROOT / ".clang-tidy").read_text()]
    inputs += [path.read_text() for path in sorted(with_includes(source, set()))]
    return PASSES / hashlib.sha256("\0".join(inputs).encode()).hexdigest()


def private_names(source: Path) -> set[str]:
    """Roughly the names in a file's unnamed namespaces, which another file of its batch must not declare."""
    text = "".join(re.findall(r"^namespace \{$.*?^\} // namespace$", source.read_text(), re.M | re.S))
    return set(re.findall(r"^\w[^=({\n]*?\b(\w+)(?: final)?(?: : [^\n]*| ?[=({])", text, re.M))


def batches(sources: list[Path], flags: dict[Path, list[str]]) -> list[list[Path]]:
    made: list[tuple[list[Path], set[str]]] = []
    for source in sources:
        names = private_names(source)
        for batch, taken in made:
            if len(batch) < BATCH_SIZE and shared(flags[batch[0]]) == shared(flags[source]) and not names & taken:
                batch.append(source)
                taken |= names
                break
        else:
            made.append(([source], names))
    return [batch for batch, _ in made]


def shared(flags: list[str]) -> list[str]:
    """The flags without each test program's own folder of moc output."""
    return [flag for flag in flags if not re.search(r"_(test|bench)_autogen", flag)]


def tidy(batch: list[Path], flags: dict[Path, list[str]]) -> list[Path]:
    """The clean files. One that is blamed in company is judged again alone."""
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "batch.cpp")
        parts = [f'#define main main{index}\n#include "{source}"\n#undef main\n' for index, source in enumerate(batch)]
        joined.write_text("// NOLINTBEGIN\n" + "".join(parts) + "// NOLINTEND\n")
        mocs = [flag for source in batch[1:] for flag in flags[source] if flag not in shared(flags[source])]
        options = ["--quiet", f"--config-file={ROOT}/.clang-tidy", r"--header-filter=/(app|gamecore|widgets|tests)/[a-z_/]+\.(h|cpp)$"]
        command = [tool("clang-tidy"), *options, joined if batch[1:] else batch[0], "--", *flags[batch[0]], *mocs]
        done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == 0:
        return batch
    if len(batch) == 1:
        print(done.stdout or done.stderr, flush=True)
        return []
    blamed = [source for source in batch if re.search(f"{source}:[0-9:]+ error", done.stdout)] or batch
    others = [source for source in batch if source not in blamed]
    return [clean for part in [[source] for source in blamed] + [others] if part for clean in tidy(part, flags)]


def main(filters: list[str]) -> int:
    files = [
        path
        for folder in ("app", "gamecore", "widgets", "tests")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in (".h", ".cpp") and str(path.relative_to(ROOT)).startswith(tuple(filters) or "")
    ]
    formatted = subprocess.run([tool("clang-format"), "--dry-run", "--Werror", *files], stdin=subprocess.DEVNULL)

    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    flags = {Path(entry["file"]).resolve(): clang_flags(entry["command"]) for entry in entries}
    version = subprocess.check_output([tool("clang-tidy"), "--version"], text=True)
    passes = {path: pass_of(path, flags[path], version) for path in files if path.suffix == ".cpp"}
    PASSES.mkdir(parents=True, exist_ok=True)
    unknown = [source for source, remembered in passes.items() if not remembered.exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for clean in pool.map(lambda batch: tidy(batch, flags), batches(unknown, flags)):
            for source in clean:
                passes[source].touch()
    verdicts = [remembered.exists() for remembered in passes.values()]
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if all(verdicts) and formatted.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
