"""Reading what is printed."""

from auriga.scene.shapes import Placed, Text


def words(figure):
    """Each line of text, in the order in which it is set."""
    for shape in figure.shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif isinstance(shape, Placed):
            yield from words(shape.figure)
