"""The voice that is chosen from a device's list."""

import pytest

from game.display.voices import Listed, best

MAC = [
    Listed("Amélie", "fr", "CA", is_default=True),
    Listed("Eddy (français (France))", "fr", "FR"),
    Listed("Thomas", "fr", "FR"),
    Listed("Ellen", "nl", "BE"),
    Listed("Xander", "nl", "NL"),
    Listed("Flo (allemand (Allemagne))", "de", "DE"),
    Listed("Zarvox", "en", "US"),
]


@pytest.mark.parametrize(
    ("language", "regions", "uri"),
    [
        ("fr", ["FR"], "Thomas"),
        ("fr", ["CA", "FR"], "Amélie"),
        ("fr", ["CH", "FR"], "Thomas"),
        ("nl", ["NL"], "Xander"),
        ("de", ["AT"], "Flo (allemand (Allemagne))"),
    ],
)
def test_the_region_counts_and_a_robot_is_the_last_resort(language, regions, uri):
    assert best(MAC, language, regions).uri == uri


@pytest.mark.parametrize(
    "name", ["Mauvaises nouvelles", "Flüstern", "Bubblor", "com.apple.speech.synthesis.voice.Bahh"]
)
def test_a_joke_voice_is_never_chosen_whatever_it_is_called(name):
    voices = [Listed(name, "en", "US", is_default=True), *MAC]
    assert best(voices, "en", ["US"]) is None
    assert best([*voices, Listed("Samantha", "en", "US")], "en", ["US"]).uri == "Samantha"


def test_other_makers_american_voices_are_no_jokes():
    zira = Listed("Microsoft Zira - English (United States)", "en", "US")
    assert best([zira], "en", ["GB", "US"]) == zira
