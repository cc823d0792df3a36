"""What the box knows of Mau-Mau and Last Card without loading their code."""

from .. import DEALS, Listing

# The two parts of a house rule such as `nine-reverses`.
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace", "joker"),
)
EFFECT_NAMES = (
    *("plain", "skips", "reverses", "again"),
    *("wishes", "draws-two", "draws-five", "all-draw"),
)
COMMON_SWITCHES = (
    *("stacking", "no-stacking", "play-after-penalty", "draw-one", "draw-three", "draw-until-fit"),
    *("same-rank", "one-at-a-time", "any-finish", "no-special-finish"),
)

LISTINGS = (
    Listing(
        "mau-mau",
        "shedding",
        variants={
            "mau-mau": ("7H", "8H", "JC"),
            "pesten": ("2S", "2D", "JOKER"),
            "crazy-eights": ("8C", "8D", "8S"),
            "huit-americain": ("AS", "JD", "8H"),
            "vandatta": ("5D", "5C", "8S"),
        },
        seats=range(2, 7),
        usual_seats=3,
        youngest=5,
        minutes=5,
        options={"device": ("pass", "open")},
        house_rules=(
            *(f"{rank}-{effect}" for rank in RANK_NAMES for effect in EFFECT_NAMES),
            *("jack-on-jack", "eight-on-eight", *COMMON_SWITCHES, "no-jack-finish", "auto-call"),
        ),
        most_seats={"mau-mau": 5, "huit-americain": 5, "vandatta": 5},
        is_clockwise=True,
        is_titled_by_variant=True,
        local_variants={"nl": "pesten", "fr": "huit-americain", "sv": "vandatta"},
    ),
    Listing(
        "last-card",
        "shedding",
        variants={"last-card": ("blue-draw2", "yellow-7", "red-reverse")},
        seats=range(2, 7),
        usual_seats=3,
        youngest=6,
        minutes=8,
        options={"deal": DEALS, "device": ("pass", "open")},
        evening_house={"match": False},
        is_match=lambda house: "match" in house,
        house_rules=("match", *COMMON_SWITCHES, "free-draw-four", "strict-draw-four", "auto-call"),
        is_clockwise=True,
    ),
)
