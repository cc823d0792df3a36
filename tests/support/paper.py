"""Reads a printed page as scissors and eyes would. Lengths are millimetres from the top left."""

import io
from typing import NamedTuple

from pypdf import PageObject, PdfReader

MM = 25.4 / 72
MARK = 3


class Paper(NamedTuple):
    size: tuple[float, float]
    cuts_across: list[float]  # where the upright cut marks stand
    cuts_down: list[float]
    words: list[tuple[float, float, str]]
    text: str

    @property
    def cards(self) -> list[str]:
        """The text between the cuts, row by row, without its spaces."""
        return [
            "".join(word for x, y, word in self.words if left < x < right and top < y < bottom)
            for top, bottom in zip(self.cuts_down, self.cuts_down[1:], strict=False)
            for left, right in zip(self.cuts_across, self.cuts_across[1:], strict=False)
        ]


def printed(page, button, papers=("A4",), *, has_pictures=True):
    """Press a print button in a page with PRINT_DIALOG, and read what it prints on each paper."""
    page.evaluate("window.loaded = null")
    page.locator(button).press("Enter")
    loaded = page.wait_for_function("() => window.loaded").json_value()
    assert bool(loaded) == has_pictures
    assert all(loaded)
    return [read(page.pdf(format=name)) for name in papers]


def read(pdf: bytes) -> list[Paper]:
    return [_paper(page) for page in PdfReader(io.BytesIO(pdf)).pages]


def _paper(page: PageObject) -> Paper:
    width, height = float(page.mediabox.width) * MM, float(page.mediabox.height) * MM
    pen, across, down, words = [(0.0, 0.0)], set(), set(), []

    def place(x: float, y: float, matrix: list[float]) -> tuple[float, float]:
        a, b, c, d, e, f = matrix
        return round((a * x + c * y + e) * MM, 2), round(height - (b * x + d * y + f) * MM, 2)

    def draw(operator: bytes, operands: list[float], matrix: list[float], _: object) -> None:
        if operator == b"l" and len(pen) == 1:
            pen.append(place(operands[0], operands[1], matrix))
            (x, y), (to_x, to_y) = pen
            if x == to_x and abs(abs(to_y - y) - MARK) < 0.05:
                across.add((min(y, to_y), x))
            if y == to_y and abs(abs(to_x - x) - MARK) < 0.05:
                down.add((min(x, to_x), y))
        pen[:] = [place(operands[0], operands[1], matrix)] if operator == b"m" else []

    def write(text: str, matrix: list[float], text_matrix: list[float], *_: object) -> None:
        words.append((*place(text_matrix[4], text_matrix[5], matrix), "".join(text.split())))

    text = page.extract_text(visitor_operand_before=draw, visitor_text=write)
    return Paper(
        (width, height), _outermost(across), _outermost(down), words, " ".join(text.split())
    )


def _outermost(marks: set[tuple[float, float]]) -> list[float]:
    """Return the places of the marks nearest to the edge. Pictures have short strokes too."""
    return sorted(along for from_edge, along in marks if from_edge == min(marks)[0])
