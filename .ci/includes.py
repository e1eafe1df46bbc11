"""Fails where an include runs the wrong way. docs/develop/architecture.md gives the rules."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
GAMES = {"maze", "mines", "slide"}
# Each layer, with those that it may include. A file is in the first layer that its path starts with.
LAYERS = {
    "gamecore/": [],
    "widgets/paint/": ["gamecore/"],
    "widgets/": ["gamecore/", "widgets/paint/"],
    "app/players/": ["gamecore/"],
    "app/": ["gamecore/", "widgets/paint/", "widgets/", "app/players/"],
}


def layer_of(path: str) -> str | None:
    return next((layer for layer in LAYERS if path.startswith(layer)), None)


def folder_of(path: str) -> PurePosixPath:
    return PurePosixPath(path).parent


def fault_of(source: str, header: str) -> str | None:
    if "/" in header and header.startswith("Qt"):
        return "a Qt header is named without its module, so that only those of the target's modules are found"
    if not (ROOT / header).is_file():
        return None
    own, other = layer_of(source), layer_of(header)
    if own and other != own and other not in LAYERS[own]:
        return f"{own} may not include {other or header}"
    if len(GAMES & {*folder_of(source).parts, *folder_of(header).parts}) > 1:
        return "one game may not include another"
    return None


def main() -> int:
    faults: list[str] = []
    # For each folder, the folders that it includes, each with one include that does so.
    uses: dict[PurePosixPath, dict[PurePosixPath, str]] = defaultdict(dict)
    paths = {path for layer in LAYERS for path in (ROOT / layer).rglob("*") if path.suffix in (".h", ".cpp")}
    for path in sorted(paths):
        source = path.relative_to(ROOT).as_posix()
        for quote, header in re.findall(r'^\s*#\s*include\s*(["<])(.+?)[">]', path.read_text(), re.M):
            line = f"{source} includes {header}"
            if quote == '"' and (".." in header or not (ROOT / header).is_file()) and not header.endswith(".moc"):
                faults.append(f"{line}: a path starts at the top of the tree")
            elif fault := fault_of(source, header):
                faults.append(f"{line}: {fault}")
            elif layer_of(header) and folder_of(header) != folder_of(source):
                uses[folder_of(source)].setdefault(folder_of(header), line)
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            break
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            faults.append("\n  ".join(["A cycle of folders:", *(uses[a][b] for a, b in zip(cycle, cycle[1:]))]))
            del uses[cycle[0]][cycle[1]]
    print(*faults, f"Includes: {len(faults)} faults in {len(paths)} files", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
