"""The largest process of a build, for the largest pictures and the most prose that the limits allow."""

import argparse
import math
import random
import sys
import tempfile
import textwrap
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from measuring import PUBLISHER, timed

from publisher.load.prose_limit import MOST_CHARACTERS, MOST_LINES

MOST_MEGABYTES = 600
HEAD = "format: 1\nlanguage: en\ntitle: Large\n"
PICTURES = {"photo.jpg": "RGB", "layers.png": "RGBA", "photo.webp": "RGB", "photo.avif": "RGB"}
WORDS = ["the", "patrol", "holds", "a", "bridge", "until", "dawn", "**unless**", "reinforcements", "cross", "it"]


def write_picture(path: Path) -> None:
    from PIL import Image

    from publisher.load.images.pixels import MOST_MEGAPIXELS, MOST_MEGAPIXELS_OF

    height = math.isqrt(MOST_MEGAPIXELS_OF.get(path.suffix[1:].upper(), MOST_MEGAPIXELS) * 750_000)
    mode, size = PICTURES[path.name], (height * 4 // 3, height)
    grain = Image.frombytes(mode, (800, 600), random.Random(0).randbytes(800 * 600 * len(mode)))
    grain.resize(size).save(path, compress_level=1, method=0, speed=10)


def prose() -> str:
    """A list that is at both limits, which costs more than paragraphs do."""
    dice, length = random.Random(0), MOST_CHARACTERS // MOST_LINES - len("- .\n")
    items = (
        textwrap.shorten(" ".join(dice.choices(WORDS, k=40)), length, placeholder="") for _ in range(MOST_LINES - 9)
    )
    return "briefing: |\n" + "".join(f"  - {item}.\n" for item in items)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="*", type=Path, help="measure these files instead, such as a HEIC photo")
    own, reached = {path.name: path for path in parser.parse_args().pictures}, True
    for name in own or (*PICTURES, "prose"):
        with tempfile.TemporaryDirectory() as root:
            (folder := Path(root, "content/scenarios")).mkdir(parents=True)
            body = prose() if name == "prose" else f"pictures:\n  p: {{file: {name}, caption: P}}\n"
            (folder / "large.yaml").write_text(HEAD + body, encoding="utf-8")
            if own:
                (folder / name).write_bytes(own[name].read_bytes())
            elif name in PICTURES:
                # Elsewhere, because a child's peak starts from the size of its parent.
                with ProcessPoolExecutor(1, get_context("spawn")) as helper:
                    helper.submit(write_picture, folder / name).result()
            editions = ("--edition=screen", "--edition=home", "--edition=press")
            run = timed(*PUBLISHER, "-C", root, "build", "--jobs=1", *editions)
        found, is_reached = f"{run.megabytes:.0f} MB ({run.seconds:.0f} s)", run.megabytes <= MOST_MEGABYTES
        print(f"{'Memory: ' + name:<36}{found:<55} {'600 MB':<17} {'ok' if is_reached else 'MISSED'}", flush=True)
        reached &= is_reached
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
