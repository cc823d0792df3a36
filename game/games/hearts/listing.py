"""What the box knows of Hearts without loading its code."""

from .. import DEALS, Listing

LISTINGS = (
    Listing(
        "hearts",
        "hearts",
        variants={"hearts": ("KH", "AH", "QS")},
        seats=range(4, 5),
        usual_seats=4,
        youngest=10,
        minutes=30,
        options={"deal": DEALS, "device": ("pass", "open")},
        house_rules=("short", "jack-of-diamonds", "only-hearts-break", "single", "moon-subtracts"),
        is_match=lambda house: "single" not in house,
        for_the_day={"level": "hard", "house": "single"},
        evening_house={"single": True},
        has_par=True,
        is_clockwise=True,
        most_actions=56,  # four passes and 52 cards
    ),
)
