"""A limit on the coach's work. It counts steps, so every device gives the same answer."""


class LostTrackError(Exception):
    """The work would take more steps than are left."""


class Budget:
    def __init__(self, steps: float) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        """Pay for work before it begins, or raise LostTrackError if it would cost too much."""
        if steps > self.left:
            raise LostTrackError
        self.left -= steps
