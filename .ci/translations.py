"""Fails on any string that a translation lacks or gets visibly wrong. With --update, first adds new strings."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def copy_sources(folder: Path) -> None:
    """Without the types of enums: after one inside a class, lupdate 6.8 forgets the namespace."""
    for layer in ("app", "gamecore", "widgets"):
        for source in (path for path in (ROOT / layer).rglob("*") if path.suffix in (".cpp", ".h")):
            copy = folder / source.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(re.sub(rb"(\benum [\w ]+) : [\w:]+", rb"\1", source.read_bytes()))


def update(translation: Path, sources: Path) -> str:
    """Merges the code's strings into the file, and returns lupdate's warnings."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", sources]
    options += ["-disable-heuristic", "similartext"]
    options += ["-pluralonly"] if translation.stem.endswith("_en") else []
    done = subprocess.run([lupdate, *options, sources, "-ts", translation], capture_output=True, text=True, check=True)
    return done.stderr.replace(f"{sources}/", "")


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%[\dn]", text))


def problems(translation: Path, sources: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        merged = Path(shutil.copy(translation, folder))
        found = update(merged, sources).splitlines()
        messages = ElementTree.parse(merged).findall("context/message")
    # At run time their context has no namespace, so these would never be found.
    found += [f"{translation.name}: no such context: {name}" for name in re.findall(r"puzzlebox::\w*Text\b", translation.read_text())]
    for message in messages:
        source, target = message.findtext("source", ""), message.find("translation")
        text = "".join(target.itertext()).strip() if target is not None else ""
        if target is None or target.get("type") == "unfinished" or not text:
            found.append(f"{translation.name}: not translated: {source!r}")
        elif placeholders(source) != placeholders(text):
            found.append(f"{translation.name}: the placeholders differ: {source!r}")
    print(f"{translation.name}: {len(messages)} strings, {len(found)} problems")
    return found


def main(arguments: list[str]) -> int:
    found: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        sources = Path(folder)
        copy_sources(sources)
        for translation in sorted((ROOT / "app/translations").glob("*.ts")):
            if "--update" in arguments:
                update(translation, sources)
            found += problems(translation, sources)
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
