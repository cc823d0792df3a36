"""Each parser gives a valid value or its own error, for noise and for nearly valid input."""

import base64
import json
import zlib
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from game.engine import record
from game.player import address as options
from game.player import backup, links
from tests.support.samples import BACKUP, CATALOGUES, LINK, STORED, open_session, play_out

words = st.sampled_from(["you", "left", "hard", "jack", "BP", "you draw 0", "left shuffle 0", "de"])
any_text = st.text(st.characters(), max_size=30) | words
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mutated(draw, value):
    """The same JSON with one part, at any depth, replaced or removed."""
    if not (isinstance(value, dict | list) and value) or draw(st.integers(0, 9)) == 9:
        return draw(values)
    copy = value.copy()
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    if draw(st.integers(0, 5)) == 5:
        del copy[key]
    else:
        copy[key] = draw(mutated(value[key]))
    return copy


def spoiled(text):
    spliced = st.builds(
        lambda at, cut, new: text[:at] + new + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 9),
        any_text,
    )
    return mutated(json.loads(text)).map(json.dumps) | spliced


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*options.CHOICES, "seed", "lang"]) | st.text(), st.text() | words
        )
    )
)
def test_options(pairs):
    address = options.read(pairs, CATALOGUES)
    assert options.read(address.options.items(), CATALOGUES) == (address.options, {})
    assert open_session({}, **address.options).phase in ("your-turn", "handover", "over")


@given(st.sampled_from(list(STORED)), st.data())
def test_stored_data(key, data):
    junk, warnings = data.draw(spoiled(STORED[key])), []
    shelf = {**STORED, key: junk}
    session = open_session(shelf, warnings, **({"players": "2"} if "players" in key else {}))
    play_out(session)
    session.new_game()
    assert set(warnings) <= set(CATALOGUES["en"])
    assert not warnings or junk in shelf.values()


@given(st.binary() | spoiled(BACKUP).map(lambda text: text.encode(errors="surrogatepass")))
def test_backup_files(content):
    with suppress(backup.BackupError):
        found = backup.read(content)
        assert backup.read(backup.write(found).encode()) == found


def packed(text):
    compressed = zlib.compress(text.encode(errors="surrogatepass"))
    return "#watch=1-" + base64.b32encode(compressed).decode().rstrip("=")


GAME = json.dumps(record.to_json(links.read_watch_fragment(LINK)))


@given(any_text.map("#watch=1-".__add__) | spoiled(GAME).map(packed) | st.just(packed("[" * 10**7)))
def test_watch_links(fragment):
    with suppress(links.LinkError):
        game = links.read_watch_fragment(fragment)
        assert links.read_watch_fragment(links.watch_fragment(game)) == game._replace(id="")
