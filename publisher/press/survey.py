"""Follows what each page really draws, and notes its fonts, colours, ink and pictures."""

from collections import defaultdict
from dataclasses import dataclass, replace
from math import hypot, inf
from typing import Any

from pikepdf import Array, Dictionary, Matrix, Name, Object, Page, Stream, parse_content_stream
from PIL import Image, ImageMath

from publisher.press.colour_spaces import FAMILY_OF_OPERATOR, family, pixels
from publisher.press.inks import Colour, is_rich_black

_COLOUR_OPERATORS = ("g", "rg", "k", "cs", "sc", "scn")
_TEXT_OPERATORS = ("Tj", "TJ", "'", '"')
_OPERATORS = " ".join(
    [*_COLOUR_OPERATORS, *map(str.upper, _COLOUR_OPERATORS), *_TEXT_OPERATORS, "q Q cm Do sh Tf BI ID EI"]
)


@dataclass(frozen=True)
class _State:
    matrix: Matrix
    origin: Matrix
    """The matrix when the page or form began, from which patterns are measured."""
    fill_space: str = "Gray"
    stroke_space: str = "Gray"
    fill_is_rich_black: bool = False


class Survey:
    """Findings for a whole file, each with the numbers of the pages where it was seen."""

    def __init__(self) -> None:
        self.fonts: defaultdict[tuple[str, bool], set[int]] = defaultdict(set)
        """By name, and whether the font is embedded."""
        self.colour_spaces: defaultdict[str, set[int]] = defaultdict(set)
        self.rich_black_text: set[int] = set()
        self.most_ink: defaultdict[int, float] = defaultdict(float)
        """By page, in per cent."""
        self.least_resolution: dict[int, float] = {}
        """By page, in pixels an inch."""
        self._page = 0
        self._open_forms: list[tuple[int, int]] = []
        self._picture_ink: dict[tuple[int, int], float] = {}

    def add_page(self, number: int, page: Page) -> None:
        self._page = number
        if "/Contents" in page.obj:
            self._follow(page.obj, Dictionary(), _State(Matrix(), Matrix()))

    def _follow(self, content: Object, outer_resources: Object, state: _State) -> None:
        if content.objgen in self._open_forms:
            raise ValueError("a form draws itself")
        self._open_forms.append(content.objgen)
        resources = content.get("/Resources", outer_resources)
        if "/Group" in content and "/CS" in content.Group:
            self._note_space(family(content.Group.CS, resources))
        saved_states = []
        for instruction in parse_content_stream(content, _OPERATORS):
            operator = str(instruction.operator)
            if operator in _TEXT_OPERATORS:
                if state.fill_is_rich_black:
                    self.rich_black_text.add(self._page)
            elif operator == "q":
                saved_states.append(state)
            elif operator == "Q":
                state = saved_states.pop() if saved_states else state
            else:
                state = self._obey(operator, instruction.operands, resources, state)
        self._open_forms.pop()

    def _obey(self, operator: str, operands: Any, resources: Object, state: _State) -> _State:
        if operator == "cm":
            return replace(state, matrix=Matrix(*map(float, operands)) @ state.matrix)
        if operator.lower() in _COLOUR_OPERATORS:
            return self._choose_colour(operator, operands, resources, state)
        if operator == "Tf":
            self._font(resources.Font[operands[0]])
        elif operator == "sh":
            self._gradient(resources.Shading[operands[0]], resources)
        elif operator == "INLINE IMAGE":
            self._picture(operands[0].obj, resources, state)
        elif operator == "Do":
            thing = resources.XObject[operands[0]]
            (self._picture if thing.Subtype == Name.Image else self._form)(thing, resources, state)
        return state

    def _form(self, form: Any, resources: Object, state: _State) -> None:
        matrix = Matrix(*map(float, form.Matrix)) @ state.matrix if "/Matrix" in form else state.matrix
        self._follow(form, resources, replace(state, matrix=matrix, origin=matrix))

    def _choose_colour(self, operator: str, operands: Any, resources: Object, state: _State) -> _State:
        stroking, verb = operator.isupper(), operator.lower()
        current = state.stroke_space if stroking else state.fill_space
        space = family(operands[0], resources) if verb == "cs" else FAMILY_OF_OPERATOR.get(verb, current)
        self._note_space(space)
        rich_black = False
        if verb == "scn" and isinstance(operands[-1], Name):
            self._pattern(resources.Pattern[operands[-1]], resources, state)
        elif verb != "cs":
            colour = tuple(map(float, operands))
            self._note_ink(_ink(colour, space))
            rich_black = space == "CMYK" and len(colour) == 4 and is_rich_black(colour)
        if stroking:
            return replace(state, stroke_space=space)
        return replace(state, fill_space=space, fill_is_rich_black=rich_black)

    def _pattern(self, pattern: Object, resources: Object, state: _State) -> None:
        if isinstance(pattern, Stream):
            self._form(pattern, resources, _State(state.origin, state.origin))
        else:
            self._gradient(pattern.Shading, resources)

    def _gradient(self, shading: Object, resources: Object) -> None:
        space = family(shading.ColorSpace, resources)
        self._note_space(space)
        for colour in _gradient_colours(shading.get("/Function")):
            self._note_ink(_ink(colour, space))

    def _font(self, font: Any) -> None:
        outlines = font.DescendantFonts[0] if "/DescendantFonts" in font else font
        descriptor = outlines.get("/FontDescriptor", Dictionary())
        embedded = font.Subtype == Name.Type3 or any(f"/FontFile{kind}" in descriptor for kind in ("", "2", "3"))
        name = font.get("/BaseFont", font.Subtype).unparse().decode("latin-1").lstrip("/").split("+")[-1]
        self.fonts[name, embedded].add(self._page)

    def _picture(self, picture: Any, resources: Object, state: _State) -> None:
        across, down = hypot(state.matrix.a, state.matrix.b), hypot(state.matrix.c, state.matrix.d)
        if across and down:
            resolution = 72 * min(int(picture.Width) / across, int(picture.Height) / down)
            self.least_resolution[self._page] = min(resolution, self.least_resolution.get(self._page, inf))
        if "/ColorSpace" not in picture:
            return
        space = family(picture.ColorSpace, resources)
        self._note_space(space)
        if space == "CMYK" and isinstance(picture, Stream):
            if picture.objgen not in self._picture_ink:
                self._picture_ink[picture.objgen] = _picture_ink(pixels(picture))
            self._note_ink(self._picture_ink[picture.objgen])

    def _note_space(self, space: str) -> None:
        if space != "Pattern":
            self.colour_spaces[space].add(self._page)

    def _note_ink(self, per_cent: float) -> None:
        self.most_ink[self._page] = max(self.most_ink[self._page], per_cent)


def _ink(colour: Colour, space: str) -> float:
    return 100 * (sum(colour) if space == "CMYK" else 1 - colour[0] if space == "Gray" else 0)


def _gradient_colours(function: Any) -> list[Colour]:
    """The stops of a gradient; between two of them it uses no more ink than at one."""
    if function is None or isinstance(function, Array):
        return []
    kind = int(function.FunctionType)
    if kind == 3:
        return [colour for part in function.Functions for colour in _gradient_colours(part)]
    if kind == 2:
        return [tuple(map(float, function.get(key, [unset]))) for key, unset in (("/C0", 0), ("/C1", 1))]
    if kind == 0 and int(function.BitsPerSample) == 8:
        samples, inks = function.read_bytes(), len(function.Range) // 2
        return [tuple(value / 255 for value in samples[at : at + inks]) for at in range(0, len(samples), inks)]
    return []


def _picture_ink(picture: Image.Image) -> float:
    # Averaging a large picture saves memory, and single pixels do not decide how a sheet dries.
    small = picture.convert("CMYK").reduce(max(1, max(picture.size) // 500))
    plates: dict[str, Any] = dict(zip("cmyk", small.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **plates)
    return float(total.getextrema()[1]) / 2.55
