"""Keep the Spanish catalogues in step with the source.

    python tools/translations.py [FOLDER ...]

Each catalogue covers the code in its folder and below, down to the next catalogue. This adds new messages
to it with an empty translation, drops those no longer used, and lists what is left to translate.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "auriga"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
HEADER = {
    "Language": "es",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}

Key = tuple[str | None, str]


def folders() -> list[Path]:
    """The folders that have a catalogue: each part of the package, and each game."""
    return sorted(path.parent for pattern in ("*", "games/*") for path in PACKAGE.glob(f"{pattern}/__init__.py"))


def messages(folder: Path) -> Iterator[tuple[Key, str]]:
    """Each marked message of a folder: its context and English, and its plural if it has one."""
    homes = folders()
    for path in sorted(folder.rglob("*.py")):
        if next(parent for parent in path.parents if parent in homes) != folder:
            continue
        for _line, message, _comments, context in extract_from_file("python", path, KEYWORDS):
            one, many = message if isinstance(message, tuple) else (message, "")
            yield (context, one), many


def entries(folder: Path) -> dict[Key, polib.POEntry]:
    path = folder / "es.po"
    return {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(str(path))} if path.exists() else {}


def update(folder: Path) -> list[polib.POEntry]:
    """Rewrite a folder's catalogue, and give its untranslated entries."""
    known = {key: entry for home in (*folders(), folder) for key, entry in entries(home).items() if entry.translated()}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = HEADER
    for (context, one), many in dict(messages(folder)).items():
        blank = polib.POEntry(
            msgctxt=context, msgid=one, msgid_plural=many, msgstr_plural={0: "", 1: ""} if many else {}
        )
        entry = known.get((context, one), blank)
        catalogue.append(entry if entry.msgid_plural == blank.msgid_plural else blank)
    if catalogue:
        catalogue.save(str(folder / "es.po"))
    return catalogue.untranslated_entries()


if __name__ == "__main__":
    for folder in [Path(name).resolve() for name in sys.argv[1:]] or folders():
        for entry in update(folder):
            print(f"{folder.name}: {entry.msgid!r}" + (f" / {entry.msgid_plural!r}" if entry.msgid_plural else ""))
