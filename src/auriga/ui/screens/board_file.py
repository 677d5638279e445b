"""Where an edited board is saved."""

import re
from itertools import count
from pathlib import Path

from auriga.core.files.disk import shipped_folder, unused, write_file
from auriga.core.files.folders import boards_folder
from auriga.core.files.formats import Source
from auriga.games.library import GameFile


class BoardFile:
    """A user's own TOML file is saved in place. A shipped board, an imported map, and a file that could not
    all be read are left as they are: the board goes to a new file in the user's folder, where the menu finds it.
    """

    def __init__(self, found: GameFile, as_read: str) -> None:
        """`as_read` is its board written afresh. A problem that it has too is the board's own, which can be mended."""
        path = Path(found.source.where)
        self.is_shipped = path.resolve().is_relative_to(shipped_folder(found.format.folder).resolve())
        has_unread = len(found.reading().problems) > len(found.format.read(Source(as_read, str(path))).problems)
        is_own = not (self.is_shipped or found.source.is_json or has_unread)
        self.original = "" if found.source.is_json else found.source.text
        self._path = path if is_own else None
        self._folder = boards_folder(found.box.rules.name)
        self._shipped = found.format.shipped()

    def start_new(self) -> None:
        """Leave the file as it is: what is written from now on is another board."""
        self.original, self._path = "", None

    def unused_name(self, name: str) -> str:
        """This name, with a number after it if a shipped board or one of the user's has it already."""
        return self._unused_path(name).stem

    def write(self, name: str, text: str) -> Path:
        path = self._path or self._unused_path(name)
        write_file(path, text)
        self._path = path
        return path

    def _unused_path(self, name: str) -> Path:
        stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "board"
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        paths = (self._folder / f"{each}.toml" for each in stems if each not in self._shipped)
        return unused(paths)
