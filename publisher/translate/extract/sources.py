"""What there is to translate: the messages of scenarios, modules, packs, systems and the collection."""

from collections.abc import Iterator

from publisher.load.project import Project
from publisher.model.base import Node, Text
from publisher.model.scenario import Game
from publisher.model.text_blocks import blocks_of
from publisher.problems import Problem
from publisher.translate.domains import COLLECTION, MESSAGES, PRODUCT_LANGUAGE, SYSTEM_PREFIX, WORDS
from publisher.translate.extract.literals import phrases_in_code, words_in_templates
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.places import place_notes


def originals_of(root: Node) -> tuple[Original, ...]:
    """In the order of the file, which is how its author reads it."""
    found = {(original.key, original.source): original for original in _originals(root)}
    return tuple(sorted(found.values(), key=lambda original: (original.position.line, original.position.column)))


def _originals(root: Node) -> Iterator[Original]:
    for node in root.walk():
        for field, value in vars(node).items() if isinstance(node, Node) else ():
            texts = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else (value,)
            for text in texts:
                if isinstance(text, Text) and isinstance(node, Node):
                    notes = place_notes(root, node, field, text)
                    for block in blocks_of(text.source):
                        item = () if block.kind == "paragraph" else ("An item of a list.",)
                        yield Original(text.key + block.suffix, block.source, text.position, notes + item, block.former)


def game_domain(game: Game) -> Domain:
    """Without the texts of its modules, which have catalogues of their own."""
    own = (it for it in originals_of(game.scenario) if it.position.file == game.scenario.at().file)
    return Domain(game.id, game.scenario.language, tuple(own), game)


def read_domain(project: Project, name: str) -> tuple[Domain | None, list[Problem]]:
    """None if any of its sources has an error: merging with half a scenario would retire the other half."""
    domain, problems = _read_domain(project, name)
    errors = [problem for problem in problems if problem.severity == "error"]
    return None if errors else domain, errors


def _read_domain(project: Project, name: str) -> tuple[Domain | None, list[Problem]]:
    if name in (WORDS, MESSAGES):
        originals, problems = words_in_templates(project) if name == WORDS else (phrases_in_code(), [])
        return Domain(name, PRODUCT_LANGUAGE, originals), problems
    if name == COLLECTION:
        return Domain(name, project.collection.language, originals_of(project.collection)), project.collection_problems
    if name.startswith(SYSTEM_PREFIX):
        system, problems = project.load_system(name.removeprefix(SYSTEM_PREFIX))
        return Domain(name, system.language, originals_of(system)) if system else None, problems
    game, problems = project.owner_of(name)
    return game_domain(game) if game else None, problems
