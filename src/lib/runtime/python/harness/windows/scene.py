"""What a drawing surface shows, whichever library drew it."""

from typing import NamedTuple

from ..values import Record

MAX_SHAPES = 5000

# Its kind, x1, y1, x2, y2 and fill.
Shape = tuple[str, float, float, float, float, str]


class Picture(NamedTuple):
    """A surface at the moment when it was painted."""

    # The part that can be seen, and the size that the program gave it.
    size: tuple[int, int]
    asked: tuple[int, int]
    background: str
    # From back to front. None is something that a frame does not describe, such as text.
    shapes: tuple[Shape | None, ...]

    def frame(self) -> Record:
        """As data. A shape hides any older one in exactly its place, unless it has no fill."""
        visible: dict[object, Shape] = {}
        for shape in filter(None, self.shapes):
            if shape[5] or shape[:5] not in visible:
                visible[shape[:5]] = shape
        frame = {
            "width": self.size[0],
            "height": self.size[1],
            "background": self.background,
            "shapes": list(visible.values())[:MAX_SHAPES],
            "held": len(self.shapes),
        }
        return frame if self.asked == self.size else frame | {"asked": self.asked}
