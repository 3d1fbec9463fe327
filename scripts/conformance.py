"""Runs outside checkers over a finished build folder: `python scripts/conformance.py [build]`.

veraPDF confirms PDF/UA-1 for the screen edition, qpdf the structure of every file, and Ghostscript that the
press edition's black text is on the black plate alone. A missing checker is installed from conda-forge.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from outside_tools import find_or_install, run
from PIL import Image

FILES_A_BATCH = 100


def accessibility_faults(verapdf: Sequence[str], files: Sequence[Path]) -> Iterator[str]:
    for start in range(0, len(files), FILES_A_BATCH):
        batch = files[start : start + FILES_A_BATCH]
        result = run(*verapdf, "--flavour", "ua1", "--format", "json", *batch)
        try:
            jobs = json.loads(result.stdout)["report"]["jobs"]
        except (ValueError, KeyError):
            sys.exit(f"veraPDF gave no report:\n{result.stderr}")
        verdicts = {Path(job["itemDetails"]["name"]): job.get("validationResult") for job in jobs}
        for file in batch:
            if not (verdict := verdicts.get(file)):
                yield f"{file}: veraPDF could not read it"
                continue
            verdict = verdict[0] if isinstance(verdict, list) else verdict
            if not verdict["compliant"]:
                rules = (f"\n  {rule['clause']}: {rule['description']}" for rule in verdict["details"]["ruleSummaries"])
                yield f"{file}: not PDF/UA-1{''.join(rules)}"


def structure_faults(qpdf: Sequence[str], file: Path) -> list[str]:
    result = run(*qpdf, "--check", file)
    return [f"{file}: qpdf objects: {result.stderr.strip()}"] if result.returncode else []


def black_plate_faults(ghostscript: Sequence[str], file: Path) -> list[str]:
    """Separate the text alone into its four plates, and look at the inks under each dark pixel."""
    options = ["-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-dFILTERIMAGE", "-dFILTERVECTOR", "-r72"]
    faults, has_black_text = [], False
    with tempfile.TemporaryDirectory() as folder:
        output = f"-sOutputFile={Path(folder, '%05d.tif')}"
        result = run(*ghostscript, *options, "-sDEVICE=tiff32nc", "-sCompression=pack", output, file)
        if result.returncode:
            return [f"{file}: Ghostscript could not print it: {result.stdout}{result.stderr}"]
        for number, plates in enumerate(sorted(Path(folder).iterdir()), 1):
            mixes = ink_mixes(plates)
            has_black_text |= any(black > 128 and not any(colours) for *colours, black in mixes)
            if any(map(is_black_in_several_inks, mixes)):
                faults.append(f"{file}: page {number} has black text on the colour plates")
    return faults if faults or has_black_text else [f"{file}: no text was found on the black plate"]


def ink_mixes(plates: Path) -> list[tuple[int, ...]]:
    with Image.open(plates) as page:
        counted = page.getcolors(page.width * page.height) or []
    return [mix for _, mix in counted if isinstance(mix, tuple)]


def is_black_in_several_inks(mix: Sequence[int]) -> bool:
    """Heavy black over other inks, or the even mix of all four that RGB black turns into."""
    *colours, black = (ink / 255 for ink in mix)
    return (black > 0.91 and sum(colours) > 0.32) or (black > 0.6 and min(colours) > 0.6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", nargs="?", type=Path, default=Path("build"))
    build = parser.parse_args().build.resolve()
    screen, home, press = (sorted((build / edition).rglob("*.pdf")) for edition in ("screen", "home", "press"))
    if not screen or not press:
        sys.exit(f"{build} needs both editions: publisher build --edition screen --edition home --edition press")
    verapdf, qpdf, ghostscript = (
        find_or_install("verapdf"),
        find_or_install("qpdf"),
        find_or_install("gs", "ghostscript"),
    )
    faults = list(accessibility_faults(verapdf, screen))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for check, files in (
            (partial(structure_faults, qpdf), screen + home + press),
            (partial(black_plate_faults, ghostscript), press),
        ):
            faults += [fault for found in pool.map(check, files) for fault in found]
    checked = f"veraPDF: {len(screen)} files; qpdf: {len(screen + home + press)}; Ghostscript: {len(press)}."
    print(*faults, f"{checked} Faults: {len(faults)}.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
