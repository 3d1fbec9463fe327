"""Rewrites artwork, with its groups, patterns, gradients and pictures, in process colours."""

import zlib
from typing import Any

from pikepdf import (
    Array,
    ContentStreamInstruction,
    Dictionary,
    Name,
    Object,
    Operator,
    Pdf,
    Stream,
    parse_content_stream,
    unparse_content_stream,
)

from publisher.press.colour_spaces import FAMILY_OF_OPERATOR, entries, family, pixels
from publisher.press.inks import Colour, Inks, MaskGreys, ProcessInks, lab_to_rgb
from publisher.problems import Position, ProblemError, error, say

_GRADIENT_STEPS = 33
_PLAIN_FAMILIES = ("Gray", "RGB", "CMYK", "Lab")
_COLOUR_OPERATORS = frozenset(("g", "rg", "k", "cs", "sc", "scn", "G", "RG", "K", "CS", "SC", "SCN"))


class Separation:
    """Converts each object once, however many pages share it."""

    def __init__(self, pdf: Pdf, profile: bytes) -> None:
        self._pdf = pdf
        self._process = ProcessInks(profile)
        self._done: set[tuple[int, int]] = set()
        self._resources: list[Object] = []

    def convert(self, forms: list[Object]) -> None:
        for form in forms:
            self._artwork(form, self._process)
        # WeasyPrint declares Lab spaces whether or not it uses them, and a shop's checker may object.
        for resources in self._resources:
            for name, space in list(entries(resources, "/ColorSpace")):
                if family(space) in _PLAIN_FAMILIES:
                    del resources.ColorSpace[name]

    def _is_new(self, thing: Object) -> bool:
        if thing.is_indirect and thing.objgen in self._done:
            return False
        self._done.add(thing.objgen)
        return True

    def _artwork(self, form: Object, inks: Inks) -> None:
        if not self._is_new(form):
            return
        resources = form.get("/Resources")
        form.write(_recoloured(form, resources, inks))
        if "/Group" in form:
            form.Group.CS = Name(inks.space)
        if resources is not None and self._is_new(resources):
            self._convert_resources(resources, inks)

    def _convert_resources(self, resources: Object, inks: Inks) -> None:
        self._resources.append(resources)
        # Masks come first, because they are listed among the ordinary forms too.
        for _, state in entries(resources, "/ExtGState"):
            if isinstance(mask := state.get("/SMask"), Dictionary):
                self._artwork(mask.G, MaskGreys())
        for _, thing in entries(resources, "/XObject"):
            (self._picture if thing.Subtype == Name.Image else self._artwork)(thing, inks)
        for _, pattern in entries(resources, "/Pattern"):
            if isinstance(pattern, Stream):
                self._artwork(pattern, inks)
            else:
                self._gradient(pattern.Shading, inks)
        for _, shading in entries(resources, "/Shading"):
            self._gradient(shading, inks)

    def _picture(self, picture: Object, inks: Inks) -> None:
        if not self._is_new(picture) or "/ColorSpace" not in picture:
            return
        if family(picture.ColorSpace) == "CMYK" or picture.ColorSpace == Name.DeviceGray:
            return
        picture.write(zlib.compress(inks.picture(pixels(picture)).tobytes()), filter=Name.FlateDecode)
        picture.ColorSpace, picture.BitsPerComponent = Name(inks.space), 8
        if "/Decode" in picture:
            del picture["/Decode"]

    def _gradient(self, shading: Object, inks: Inks) -> None:
        source = family(shading.ColorSpace)
        if not self._is_new(shading) or source in ("CMYK", "Gray"):
            return
        if source != "RGB" or int(shading.ShadingType) not in (2, 3):
            raise _cannot_convert()
        shading.Function = self._ramp(shading.Function, inks)
        shading.ColorSpace = Name(inks.space)

    def _ramp(self, function: Any, inks: Inks) -> Object:
        """Sample each stretch between two stops, since an even blend of light is not an even blend of inks."""
        kind = None if isinstance(function, Array) else int(function.FunctionType)
        if kind == 3:
            parts = [self._ramp(part, inks) for part in function.Functions]
            return Dictionary({**dict(function.items()), "/Functions": parts})
        if kind != 2:
            raise _cannot_convert()
        ends = [(float(start), float(end)) for start, end in zip(function.C0, function.C1, strict=True)]
        shares = [(step / (_GRADIENT_STEPS - 1)) ** float(function.N) for step in range(_GRADIENT_STEPS)]
        samples = inks.blend([tuple(start + share * (end - start) for start, end in ends) for share in shares])
        return self._pdf.make_stream(
            samples,
            FunctionType=0,
            Domain=[0, 1],
            Range=[0, 1] * (len(samples) // _GRADIENT_STEPS),
            Size=[_GRADIENT_STEPS],
            BitsPerSample=8,
        )


def _recoloured(form: Object, resources: Object | None, inks: Inks) -> bytes:
    """The same drawing, with every flat colour given directly in the new inks."""
    instructions = parse_content_stream(form)
    spaces = {False: "Gray", True: "Gray"}  # for filling and for stroking
    saved_spaces = []
    for index, instruction in enumerate(instructions):
        operator = str(instruction.operator)
        if operator == "q":
            saved_spaces.append(dict(spaces))
        elif operator == "Q" and saved_spaces:
            spaces = saved_spaces.pop()
        elif operator in _COLOUR_OPERATORS:
            stroking, verb, operands = operator.isupper(), operator.lower(), instruction.operands
            if verb == "cs":
                spaces[stroking] = family(operands[0], resources)
            else:
                spaces[stroking] = FAMILY_OF_OPERATOR.get(verb, spaces[stroking])
            if spaces[stroking] in _PLAIN_FAMILIES:
                colour = (0.0,) if verb == "cs" else _colour(operands, spaces[stroking])
                setter = Operator(inks.fill_operator.upper() if stroking else inks.fill_operator)
                instructions[index] = ContentStreamInstruction(list(inks.flat(colour)), setter)
    return unparse_content_stream(instructions)


def _colour(operands: Any, space: str) -> Colour:
    values = tuple(map(float, operands))
    return lab_to_rgb(*values) if space == "Lab" else values


def _cannot_convert() -> ProblemError:
    message = say("a gradient is of a kind that cannot be converted to CMYK")
    return ProblemError(error("press-gradient", Position(), message, say("use a PNG copy of the picture")))
