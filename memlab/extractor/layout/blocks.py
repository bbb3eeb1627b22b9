"""The pieces that a text is laid out in, and where each one stands."""

from msgspec import Struct


class Place(Struct, frozen=True, gc=False):
    """`lead_in` is the line that announces a list, table or paragraph, and `column` the head of a cell's column."""

    heading: str = ""
    lead_in: str = ""
    column: str = ""
    is_item: bool = False
    is_cell: bool = False
    is_heading: bool = False

    @property
    def under(self) -> str:
        """The nearest line that says what this is: "A sample menu:", or "Examples" for "## Examples"."""
        return self.lead_in or self.heading


NOWHERE = Place()


class Block(Struct, gc=False):
    """A paragraph, item, heading or cell that begins at `offset`, with its markup hidden."""

    offset: int
    text: str
    place: Place


def lead_in_of(text: str) -> str:
    """Its last line, if that announces what follows."""
    text = text.rstrip()
    return " ".join(text[text.rfind("\n") + 1 :].split()) if text.endswith(":") else ""
