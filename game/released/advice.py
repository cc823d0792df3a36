"""`game.advice`, whose wording has moved to the display."""

from ..display.coach_words import reason
from ..teaching.reasons import ROUNDING, follow, known_risks, risks_by_eye

__all__ = ["ROUNDING", "follow", "known_risks", "reason", "risks_by_eye"]
