"""Imports from the build's zips. The runtime's Python runs this first, as `sitecustomize`.

It stands in for `zipimport`, which opens the archive anew for each module, reads each module twice
and checks it. Our zips are plain and hold only bytecode, so one read is enough.
"""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

FILE_MARK, DIRECTORY_MARK = b"PK\3\4", b"PK\1\2"
FILE_HEADER, BYTECODE_HEADER = 30, 16  # bytes

_places: dict[str, tuple[int, int, int]] = {}  # by a file's full path: descriptor, size and offset
_archives: set[str] = set()


class Folder:
    """Finds and loads the modules of one folder in a zip. The class is a hook for `sys.path`."""

    def __init__(self, path: str) -> None:
        name, is_zip, _ = path.partition(".zip")
        if not (is_zip and (name in _archives or _opens(f"{name}.zip"))):
            raise ImportError(path)
        _archives.add(name)
        self._path = path

    def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
        stem = f"{self._path}/{name.rpartition('.')[2]}"
        for file, folders in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            if file in _places:
                spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
                spec.submodule_search_locations, spec.has_location = folders, True
                spec.cached = file
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.get_data(str(module.__file__))[BYTECODE_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        return os.pread(*_places[path])


def _opens(archive: str) -> bool:
    """Note where each file of the archive lies. Return False if it is missing or cut short."""
    if not os.path.isfile(archive):
        return False
    descriptor = os.open(archive, os.O_RDONLY)  # it stays open
    content, at, places = os.read(descriptor, os.path.getsize(archive)), 0, {}
    while content.startswith(FILE_MARK, at):
        size = int.from_bytes(content[at + 22 : at + 26], "little")
        start = at + FILE_HEADER + int.from_bytes(content[at + 26 : at + 28], "little")
        places[f"{archive}/{content[at + FILE_HEADER : start].decode()}"] = descriptor, size, start
        at = start + size
    if is_whole := content.startswith(DIRECTORY_MARK, at):
        _places.update(places)
    return is_whole


if __name__ == "sitecustomize":
    gc.disable()  # starting makes no garbage to speak of, and `game.main` switches it back on
    sys.path_hooks.insert(0, Folder)
    sys.path_importer_cache.clear()
