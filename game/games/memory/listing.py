"""What the box knows of Find the Pairs without loading its code."""

from .. import Listing

LISTINGS = (
    Listing(
        "memory",
        "memory",
        variants={
            "animals": ("fox-1", "", "fox-2"),
            "cards": ("QH", "", "QH"),
            "colours": ("red-1", "", "red-2"),
            "numbers": ("3-numeral", "3-dots"),
            "letters": ("a-capital", "a-small"),
            "words": ("fox-1", "fox-word"),
        },
        seats=range(1, 7),
        usual_seats=2,
        youngest=3,
        minutes=4,
        options={"size": ("8", *map(str, range(3, 53))), "small": ("0", "1")},
        house_rules=("together",),
        house_rules_with_level=("together",),
        evening_house={"together": False},
        most_pairs={
            **{"animals": 15, "cards": 52, "colours": 8},
            **{"numbers": 10, "letters": 8, "words": 8},
        },
        for_small_children={
            "variant": "animals",
            "level": "easy",
            "size": "4",
            "house": "together",
        },
        small_decks=("animals", "colours", "numbers", "letters", "words"),
        takes_own_decks=True,
        quickest="fast",
        most_actions=10_000,
    ),
)
