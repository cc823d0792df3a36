"""The importer that the page's Python uses, here on a zip with this Python's bytecode."""

import importlib
import marshal
import pkgutil
import sys
import zipfile

import pytest

from black_peter.importer import BYTECODE_HEADER, Folder

SOURCES = {"packed/__init__": "", "packed/a": "from .b import B\nA = B + 1", "packed/b": "B = 1"}


@pytest.fixture
def archive(tmp_path, monkeypatch):
    path = tmp_path / "packed.zip"
    with zipfile.ZipFile(path, "w") as file:
        for name, source in SOURCES.items():
            code = marshal.dumps(compile(source, name, "exec"))
            file.writestr(f"{name}.pyc", bytes(BYTECODE_HEADER) + code)
        file.writestr("packed/weights.bin", b"PK\3\4")
    monkeypatch.setattr(sys, "path_hooks", [Folder, *sys.path_hooks])
    monkeypatch.setattr(sys, "path", [str(path), *sys.path])
    yield path
    for name in ("packed", "packed.a", "packed.b"):
        sys.modules.pop(name, None)


def test_packages_modules_and_data_are_found(archive):
    assert importlib.import_module("packed.a").A == 2
    assert pkgutil.get_data("packed.a", "weights.bin") == b"PK\3\4"
    assert importlib.util.find_spec("packed.web") is None


def test_nothing_is_imported_from_a_zip_that_is_cut_short(archive):
    archive.write_bytes(archive.read_bytes()[:400])
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("packed")
