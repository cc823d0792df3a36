"""What the box knows of Hearts without loading its code."""

from .. import DEALS, Listing, Picture

LISTINGS = (
    Listing(
        "hearts",
        "hearts",
        variants={"hearts": ("KH", "AH", "QS")},
        seats=range(4, 5),
        usual_seats=4,
        youngest=10,
        minutes=30,
        picture=Picture(
            "#55408c",
            28,
            (("AH", 50, 23, 3), ("10H", 25, 34, -14), ("KH", 75, 34, 14), ("QS", 50, 44, -4)),
        ),
        options={"deal": DEALS},
        house_rules=("short", "jack-of-diamonds", "only-hearts-break"),
        is_match=lambda house: True,
        has_evenings=False,
        is_clockwise=True,
        most_actions=56,  # four passes and 52 cards
    ),
)
