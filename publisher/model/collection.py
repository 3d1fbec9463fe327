"""A project's settings: `content/collection.yaml`."""

from typing import Literal

from publisher.model.base import Ids, Node, Text
from publisher.model.icons import Icon, icon_files
from publisher.model.language import Language, Variant
from publisher.model.system import FORMAT, Colour, Format
from publisher.problems import Position

Paper = Literal["a4", "letter"]
CardSize = Literal["large", "poker"]
Duplex = Literal["long-edge", "short-edge", "none"]
Ink = Literal["full", "low"]


class Typeface(Node):
    """Font files inside the project, relative to `collection.yaml`. A missing style falls back on `regular`."""

    regular: str
    """The upright face."""
    italic: str | None = None
    """The face for emphasis."""
    bold: str | None = None
    """The face for strong words and headings."""
    bold_italic: str | None = None
    """The face for both."""


class Theme(Node):
    """A club's own look."""

    club: Text | None = None
    """The club's name, printed on covers and sheets."""
    logo: str | None = None
    """A PNG, JPEG or SVG file inside the project, relative to `collection.yaml`."""
    accent: Colour | None = None
    """One colour in place of each game's own."""
    text_font: Typeface | None = None
    """The typeface of running text."""
    heading_font: Typeface | None = None
    """The typeface of headings, tables and maps."""


class Press(Node):
    """What the copy shop asks for."""

    profile: str | None = None
    """The shop's CMYK profile: an ICC file inside the project, relative to `collection.yaml`."""
    crop_marks: bool = False
    """Add crop marks outside the bleed."""


class Collection(Node):
    """A project's title, languages, paper and look."""

    format: Format = FORMAT
    """The version of the file format."""
    language: Language = "en"
    """The language that this file is written in."""
    title: Text | None = None
    """The title of the whole book and the site."""
    summary: Text | None = None
    """A line under the title."""
    languages: tuple[Variant, ...] = ()
    """The languages to build. Without it, each scenario's own and those that have a catalogue for it."""
    scenarios: Ids = ()
    """The chapters of the whole book, in order. All scenarios, if left out."""
    paper: Paper = "a4"
    """The printer's paper. A booklet's page is half of it."""
    card_size: CardSize = "large"
    """`large` is 70 x 120 mm and `poker` 63 x 88 mm."""
    duplex: Duplex = "long-edge"
    """The edge on which the printer turns the paper, or `none` for separate fronts and backs."""
    ink: Ink = "full"
    """`low` removes tints and solid fills."""
    both_units: bool = False
    """After each length, add the other unit in brackets."""
    chances: bool = True
    """Print the chance beside each roll."""
    site: str | None = None
    """The address of the published site, for the QR codes on scoring sheets."""
    icons: dict[str, Icon] = {}
    """Icons for all the club's scenarios."""
    theme: Theme = Theme.model_construct()
    """A club's own look."""
    press: Press = Press.model_construct()
    """What the copy shop asks for."""

    def files(self) -> list[tuple[str, Position]]:
        """The logo, icons, fonts and colour profile that it names, and where."""
        faces = filter(None, (self.theme.text_font, self.theme.heading_font))
        keys = [(self.theme, "logo"), (self.press, "profile"), *((face, style) for face in faces for style, _ in face)]
        return [(getattr(node, key), node.at(key)) for node, key in keys if getattr(node, key)] + icon_files(self.icons)
