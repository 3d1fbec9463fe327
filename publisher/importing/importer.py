"""`publisher import` from end to end. What it would write is checked first, so that it builds at once."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from publisher.importing.drafting import Draft
from publisher.importing.figures import take_figures
from publisher.importing.lines import restored
from publisher.importing.manuscript import Block, Manuscript, Paragraph, Picture, Table, opening_of
from publisher.importing.outline import Outline, with_headings, without_title
from publisher.importing.prose import literal
from publisher.importing.readers import read_manuscript
from publisher.importing.vocabulary import language_of
from publisher.load.characters import Repertoire
from publisher.load.ids import bad_file_id, fresh_id
from publisher.load.images.copies import copy_of, is_picture
from publisher.load.project import Project
from publisher.load.prose_limit import check_amount_of_prose
from publisher.load.validation import read_model
from publisher.load.yaml.writing import entries_source
from publisher.model.base import BadValueError
from publisher.model.language import parse_language
from publisher.model.scenario import Game, Scenario
from publisher.problems import Phrase, Position, Problem, ProblemError, error, has_errors, note, say, warning
from publisher.rules.checks import check_game
from publisher.scaffold.starting import free_name
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

_COMMENTS = {
    "figures": say("Each number is written once. A text prints it by its name in braces."),
    "sections": say("The headings, in order. One without a name goes on under the heading before it."),
    "sequences": say("Numbered lists."),
    "rules": say("Give a rule a short `card` wording, and it goes on the cards."),
    "tables": say("A table with a `roll` is checked, and printed with its odds."),
}


@dataclass(frozen=True)
class Imported:
    id: str
    files: dict[str, bytes]
    """The scenario comes last."""
    problems: list[Problem]


def import_file(
    project: Project, path: Path, id: str | None, language: str | None, worded: Callable[[Phrase], str]
) -> Imported:
    """`worded` gives the file's comments in the user's language."""
    id = id or _id_for(path)
    name, manuscript = (
        free_name(project, id, "scenarios"),
        read_manuscript(path, language or project.collection.language),
    )
    blocks = list(_printable(restored(manuscript.blocks), Repertoire(project), manuscript))
    words = " ".join(paragraph.text for block in blocks for paragraph in _paragraphs(block))
    losses = [warning("not-carried-over", Position(str(path)), loss) for loss in dict.fromkeys(manuscript.losses)]
    if not words.strip():
        hint = say("if it is a scan, have its text recognised first")
        raise ProblemError(*losses, error("cannot-import", Position(str(path)), say("this file has no text"), hint))
    language = language or _language(manuscript.language, words) or project.collection.language
    title, blocks = without_title(blocks)
    title = title or re.sub(r"[-_\s]+", " ", unicodedata.normalize("NFC", path.stem)).strip() or id
    sections = Outline(with_headings(blocks), title).sections
    figures, plain = take_figures(sections), dict[str, Problem]()
    translator = Translator(language, Catalogues(project))
    while True:
        draft = Draft(
            id, sections, plain, lambda n: translator.plain_word("import.picture", "Picture {number}", number=n)
        )
        text = _source(path.name, language, title, figures, draft, worded)
        scenario, problems = _checked(project, name, id, text)
        faulty = {
            it.position.path[1]: it
            for it in reversed(problems)
            if it.position.path[:1] == ("tables",) and it.position.path[1:]
        }
        if not (faulty := {key: it for key, it in faulty.items() if key not in plain}):
            break
        plain |= faulty
    if scenario is None or has_errors(problems):
        raise ProblemError(*(replace(problem, position=Position(str(path))) for problem in problems))
    files = {f"content/scenarios/{file}": data for file, data in draft.files.items()} | {name: text.encode("utf-8")}
    kept = (_kept_plain(scenario.tables[key].at(), fault) for key, fault in plain.items())
    return Imported(id, files, [*losses, *kept, *problems, *_gains(scenario, draft)])


def _id_for(path: Path) -> str:
    id = fresh_id(unicodedata.normalize("NFC", path.stem), (), most_words=6).replace("_", "-")
    return f"my-{id}" if bad_file_id(id, Position()) else id


def _language(declared: str, words: str) -> str | None:
    """Word declares the language of whoever installed it, so the words themselves count for more."""
    try:
        return language_of(words) or parse_language(declared)
    except BadValueError:
        return None


def _paragraphs(block: Block) -> list[Paragraph]:
    if isinstance(block, Table):
        return [paragraph for row in block.rows for cell in row for paragraph in cell]
    return [block] if isinstance(block, Paragraph) else []


def _printable(blocks: list[Block], repertoire: Repertoire, manuscript: Manuscript) -> Iterator[Block]:
    def sign(character: str) -> str:
        if repertoire.prints(character):
            return character
        stand_in = f"[{unicodedata.name(character, f'U+{ord(character):04X}').lower()}]"
        manuscript.lose(say("no font has `{character}`, so it is written {name}", character=character, name=stand_in))
        return stand_in

    def printable(paragraph: Paragraph) -> Paragraph:
        if struck := "".join(run.text for run in paragraph.runs if run.struck).strip():
            manuscript.lose(say("words that were struck out now stand as the others do"), struck)
        return replace(paragraph, runs=tuple(replace(it, text="".join(map(sign, it.text))) for it in paragraph.runs))

    for block in blocks:
        if isinstance(block, Table):
            yield replace(block, rows=tuple(tuple(tuple(map(printable, cell)) for cell in row) for row in block.rows))
        elif isinstance(block, Paragraph):
            yield printable(block)
        elif _can_be_printed(block):
            yield replace(block, caption="".join(map(sign, " ".join(block.caption.split()))))
        else:
            manuscript.lose(
                say("a picture of the kind `{ending}` cannot be printed", ending=block.ending), block.caption
            )


def _can_be_printed(picture: Picture) -> bool:
    if not is_picture(Path(f"picture{picture.ending}")):
        return False
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, f"picture{picture.ending}")).write_bytes(picture.data)
        try:
            return bool(copy_of(path))
        except ProblemError:
            return False


def _source(
    file: str, language: str, title: str, figures: dict[str, str], draft: Draft, worded: Callable[[Phrase], str]
) -> str:
    opening = worded(
        say("Imported from {file}. Run `publisher serve` to see it, and to edit it on the page.", file=opening_of(file))
    )
    head = {"format": "1", "language": language, "title": literal(title)}
    parts = [f"# yaml-language-server: $schema=../../schemas/scenario.json\n# {opening}\n{entries_source(head)}"]
    keys = {"briefing": draft.briefing, "figures": figures, "length": "turns" * ("turns" in figures), **draft.parts}
    for key, value in ((key, value) for key, value in keys.items() if value):
        parts.append((f"# {worded(_COMMENTS[key])}\n" if key in _COMMENTS else "") + entries_source({key: value}))
    return "\n".join(parts)


def _checked(project: Project, name: str, id: str, text: str) -> tuple[Scenario | None, list[Problem]]:
    reading, (system, problems) = read_model(Scenario, text, name, id), project.load_system("generic")
    if reading.model is None or system is None:
        return None, reading.problems + problems
    found = list(check_amount_of_prose(reading.model)) or check_game(Game(id, reading.model, system, reading.unread))
    return reading.model, reading.problems + found


def _kept_plain(position: Position, fault: Problem) -> Problem:
    message = say("this looks like a table to roll on, but is kept as a plain one: {problem}", problem=fault.message)
    return warning("kept-plain", position, message, say("mend its rows, then give it a `roll`, and each row a `range`"))


def _gains(scenario: Scenario, draft: Draft) -> Iterator[Problem]:
    def at(*kinds: str) -> Position:
        return next(
            (scenario.sections[draft.kinds[it]].at() for it in kinds if it in draft.kinds), scenario.at("title")
        )

    ready = say("in `publisher serve`, choose one under “Add”")
    yield note("could-gain", at("setup"), say("a map of the deployment would be drawn to scale"), ready)
    yield note(
        "could-gain",
        at("victory", "objectives"),
        say("victory is still prose: with scoring, it is proved and gets a sheet"),
        ready,
    )
    if "forces" in draft.kinds:
        yield note(
            "could-gain",
            at("forces"),
            say("as an order of battle, the forces would be added up and checked"),
            say("see docs/forces.md"),
        )
    if not scenario.length:
        yield note(
            "could-gain",
            at("length"),
            say("the text gives no one number of turns"),
            say("add `{key}: {value}`", key="length", value="6"),
        )
    if rule := next(iter(scenario.rules.values()), None):
        yield note("could-gain", rule.at(), say("no rule is on the cards yet"), _COMMENTS["rules"])
