"""What the box knows of Mau-Mau and Last Card without loading their code."""

from .. import DEALS, Listing, Picture

LISTINGS = (
    Listing(
        "mau-mau",
        "shedding",
        variants={
            "mau-mau": ("7H", "8H", "JC"),
            "pesten": ("2S", "2D", "JOKER"),
            "crazy-eights": ("8C", "8D", "8S"),
        },
        seats=range(2, 7),
        usual_seats=3,
        youngest=5,
        minutes=5,
        picture=Picture(
            "#b0621b",
            31,
            (("", 22, 35, -4), ("7H", 54, 35, -12), ("8H", 65, 33, 2), ("JC", 77, 36, 14)),
        ),
        house_rules=(
            *("jack-on-jack", "no-stacking", "nine-reverses", "ace-again"),
            *("no-jack-finish", "auto-call"),
        ),
        most_seats={"mau-mau": 5},
        is_titled_by_variant=True,
    ),
    Listing(
        "last-card",
        "shedding",
        variants={"last-card": ("blue-draw2", "yellow-7", "red-reverse")},
        seats=range(2, 7),
        usual_seats=3,
        youngest=6,
        minutes=8,
        picture=Picture(
            "#2c2942",
            31,
            (
                ("blue-draw2", 25, 38, -21),
                ("green-skip", 41, 33, -7),
                ("red-reverse", 58, 33, 7),
                ("yellow-7", 75, 38, 21),
            ),
        ),
        options={"deal": DEALS},
        is_match=lambda house: "match" in house,
        house_rules=("match", "stacking", "draw-until-fit", "free-draw-four", "auto-call"),
    ),
)
