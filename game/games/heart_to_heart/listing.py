"""What the box knows of Heart to Heart without loading its code."""

from .. import Listing, Picture

LISTINGS = (
    Listing(
        "heart-to-heart",
        "heart_to_heart",
        variants={"hearts": ("7H", "7H", "AH")},
        seats=range(1, 2),
        usual_seats=1,
        youngest=6,
        minutes=4,
        picture=Picture(
            "#9c1f33",
            13,
            (
                *(("7H", 39, 15, -55), ("7H", 61, 15, 55), ("3H", 25, 16, 40), ("9H", 75, 16, -40)),
                *(("QH", 26, 32, -30), ("4H", 74, 32, 30), ("5H", 37, 45, -42), ("2H", 63, 45, 42)),
                *(("AH", 50, 26, 0), ("AH", 50, 54, 0)),
            ),
        ),
        has_evenings=False,
    ),
)
