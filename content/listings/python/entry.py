class Entry:
    """An entry of the stack: a position, and the direction that it tried last."""

    def __init__(self, pos):
        self.pos = pos
        self.i = -1
