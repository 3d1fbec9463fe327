"""Remake the README's pictures from the built PDFs."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

ROOT = Path(__file__).resolve().parent.parent
BACKGROUND, GAP = "#e9e6df", 36
PICTURES = {
    "booklets": (2, ["pl/meeting-engagement-booklet:1", "fr/night-raid-booklet:4", "ru/capture-booklet:1"]),
    "handout": (1.7, ["en/night-raid-handout:1", "en/night-raid-handout:2"]),
    "cards": (
        2.2,
        [
            f"{deck}-cards:{page}"
            for deck, page in [
                ("en/night-raid", 1),
                ("pl/night-raid", 6),
                ("ru/krakow-division", 9),
                ("fr/meeting-engagement", 3),
                ("en/krakow-division", 16),
            ]
        ],
    ),
    "sheets": (1.4, ["en/krakow-division-sheet:1", "fr/capture-sheet:1", "ru/keeping-order-sheet:1"]),
}


def page_picture(name: str, scale: float) -> Image.Image:
    """`pl/night-raid-booklet:1` is the first page of that screen PDF."""
    language, _, rest = name.partition("/")
    document, _, page = rest.partition(":")
    pdf = pypdfium2.PdfDocument(ROOT / "build/screen" / language / f"{document}-{language}.pdf")
    return pdf[int(page) - 1].render(scale=scale).to_pil()


def on_a_table(pages: list[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    places = [(GAP + index * (width + GAP), GAP) for index in range(len(pages))]
    table = Image.new("RGB", (GAP + len(pages) * (width + GAP), height + 2 * GAP), BACKGROUND)
    for left, top in places:
        table.paste("#9c988f", (left + 2, top + 5, left + width + 2, top + height + 5))
    table = table.filter(ImageFilter.GaussianBlur(7))
    for page, place in zip(pages, places, strict=True):
        table.paste(page, place)
    return table


def main() -> None:
    folder = ROOT / "docs/pictures"
    folder.mkdir(exist_ok=True)
    for name, (scale, pages) in PICTURES.items():
        picture = on_a_table([page_picture(page, scale) for page in pages])
        picture.quantize(256, dither=Image.Dither.NONE).save(folder / f"{name}.png", optimize=True)
        print(f"docs/pictures/{name}.png")


if __name__ == "__main__":
    main()
