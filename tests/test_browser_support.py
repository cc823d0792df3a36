"""The styles and scripts use nothing that a browser in .browserslistrc lacks."""

import re
import subprocess

from tests.support.samples import CATALOGUES, ROOT

TOO_NEW = {
    "has.css": "a:has(b) { color: red; }",
    "scripting.css": "@media (scripting: none) { a { color: red; } }",
    "mix.css": "a { color: color-mix(in srgb, red, blue); }",
    "prefix.css": "a { user-select: none; }",
    "api.js": "new CompressionStream('gzip');",
    "syntax.js": "/[a--b]/v;",
}


def test_the_linters_find_nothing_but_the_samples_that_are_too_new(tmp_path):
    for name, code in TOO_NEW.items():
        (tmp_path / name).write_text(code)
    ours = [*ROOT.glob("static/*.js"), *ROOT.glob("static/**/*.css"), *ROOT.glob("game/**/*.css")]
    command = ["node", ROOT / "tests/support/browser_support.mjs", *ours, *tmp_path.iterdir()]
    faults = subprocess.check_output(command, encoding="utf-8").splitlines()
    assert [fault for fault in faults if not fault.startswith(str(tmp_path))] == []
    assert [name for name in TOO_NEW if not any(f"{name}:1:" in fault for fault in faults)] == []


def test_the_readme_and_the_page_name_that_list():
    oldest = dict(re.findall(r"^(\w+) >= (.+)", (ROOT / ".browserslistrc").read_text(), re.M))
    assert oldest.pop("ios_saf") == oldest["safari"]
    readme = re.search(r"- It needs .*", (ROOT / "README.md").read_text("utf-8"))[0]
    for sentence in (readme, *(words["loading.old-browser"] for words in CATALOGUES.values())):
        named = re.findall(r"(Safari|Chrome|Firefox)\D*(\d+(?:[.,]\d+)?)", sentence)
        assert {name.lower(): number.replace(",", ".") for name, number in named} == oldest
