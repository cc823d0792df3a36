import re

import pytest

from game.engine.rules import Setup
from game.engine.variants import VARIANTS
from game.engine.view import view_of
from game.games import GAMES
from game.games.peter.show.narrator import Narrator
from game.player.chairs import Chair
from tests.support import games
from tests.support.samples import CATALOGUES, OWN_WORDS, ROOT, SHARED_WORDS, text

PLURAL = r"_(zero|one|two|few|many|other)$"


def placeholders(catalogue):
    """Plural forms differ between languages, so only the form that all have is compared."""
    return {
        key: set(re.findall(r"\{+\w*\}*", sentence))
        for key, sentence in catalogue.items()
        if key.endswith("_other") or not re.search(PLURAL, key)
    }


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("owner", ["shared", *OWN_WORDS])
def test_a_catalogue_has_every_key_with_the_same_placeholders(owner, language):
    catalogues = OWN_WORDS.get(owner, SHARED_WORDS)
    catalogue, english = catalogues[language], placeholders(catalogues["en"])
    assert placeholders(catalogue) == english
    for key, sentence in catalogue.items():
        assert sentence.strip()
        assert set(re.findall(r"\{+\w*\}*", sentence)) <= english[re.sub(PLURAL, "_other", key)]


@pytest.mark.parametrize("owner", ["shared", *OWN_WORDS])
def test_every_key_that_the_source_spells_out_is_shared_or_the_games_own(owner):
    def stems(words):
        return {*words, *(re.sub(rf"(\.(you|other))?({PLURAL})?$", "", key) for key in words)}

    home = ROOT / "game/games" / owner
    if owner in OWN_WORDS:
        paths = [*home.glob("**/*.py"), *home.glob("*.html")]
    else:
        paths = {*ROOT.glob("game/**/*.py"), *ROOT.glob("static/*.js"), *ROOT.glob("static/html/*")}
        paths -= set(ROOT.glob("game/games/*/**/*.py"))
    source = "".join(path.read_text("utf-8") for path in paths)
    keys = stems(SHARED_WORDS["en"] | OWN_WORDS.get(owner, SHARED_WORDS)["en"])
    everyones = keys.union(*(words["en"] for words in OWN_WORDS.values()))
    groups = "|".join({key.split(".")[0] for key in everyones if "." in key})
    assert set(re.findall(rf'"((?:{groups})\.[a-z.-]*[a-z])"', source)) - {"game.zip"} <= keys


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_shelf_has_each_games_own_name_for_the_game_and_its_variants(language):
    for listing in GAMES.values():
        keys = [f"game.{listing.name}", f"game.{listing.name}.note"]
        keys += [f"variant.{name}" for name in listing.variants if len(listing.variants) > 1]
        own = text(language, listing)
        assert [SHARED_WORDS[language][key] for key in keys] == [own(key) for key in keys]


@pytest.mark.parametrize(
    ("language", "indices"),
    [
        ("en", "J Q K A"),
        ("de", "B D K A"),
        ("fr", "V D R A"),
        ("nl", "B V H A"),
        ("sv", "Kn D K E"),
    ],
)
def test_corner_indices(language, indices):
    assert [text(language).corner(rank + "H") for rank in "JQKA"] == indices.split()


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_can_be_told_in_every_language(variant, language):
    narrator = Narrator(text(language), Setup("told", variant))
    events = view_of(games.finished(narrator.setup).events, ("you",)).events
    said = [*map(narrator.sentence, events), *map(narrator.odd, ("goal", "rule", "where", "name"))]
    said.append(narrator.text(f"rules.pair.{VARIANTS[variant].pair_rule}"))
    said += [*map(narrator.card, VARIANTS[variant].deck), narrator.text(f"variant.{variant}.note")]
    assert not re.search(r"None|[{}]", " ".join(said))
    assert variant == "classic" or text(language)("card.peter") not in " ".join(said)


def test_names_are_never_taken_for_placeholders():
    narrator = Narrator(text(), Setup("", players=2)).seating(
        [Chair(True, name="{giver}"), Chair(True, name="{{name}}")]
    )
    said = narrator.about("you", "prompt.draw", giver=narrator.name("right"))
    assert said == "{giver}, take a card from {{name}}."


def test_a_doubt_is_never_rounded_to_a_certainty():
    assert [text().percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_dutch_writes_a_court_card_as_one_word():
    assert [text("nl").card(card) for card in ("JS", "7H")] == ["schoppenboer", "harten 7"]
    assert "schoppen boer" not in " ".join(CATALOGUES["nl"].values()).lower()


def test_french_has_one_name_for_the_classic_odd_card():
    about_him = [
        s for key, s in CATALOGUES["fr"].items() if re.search("(?<!^game.)peter|classic", key)
    ]
    assert all("Pierre" in sentence and "Garçon" not in sentence for sentence in about_him)


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_two_cards_of_a_teaching_pair_have_names_of_their_own(language):
    for variant in ("numbers", "letters", "words"):
        deck = VARIANTS[variant].deck
        assert len({text(language).card(card) for card in deck}) == len(deck)
