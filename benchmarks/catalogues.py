"""Times the update of 5,000 messages, a tenth of them changed. With --babel, against `Catalog.update` (minutes)."""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from babel.messages.catalog import Catalog

from publisher.load.project import open_project
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.catalogues import check_catalogue
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.merge import merge
from publisher.translate.update.plan import plan_update

WORDS = (
    "unit bridge turn roll enemy reserve deploy within table edge commander rally fire move charge cover hill road "
    "morale test side scores points each when after before unless holds the a of its may must cannot until"
)
Messages = dict[str, str]


def editions(count: int) -> tuple[Messages, Messages]:
    """Rules before and after an edit. Half of the reworded ones get a new id too, and must be searched for."""
    chance, words = random.Random(1), WORDS.split()
    before = {f"r{n}": " ".join(chance.choices(words, k=chance.randint(8, 20))) + "." for n in range(count)}
    after = {}
    for number, (id, text) in enumerate(before.items()):
        after[f"moved_{id}" if number % 20 == 0 else id] = f"Then {text}" if number % 10 == 0 else text
    return before, after


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def key(id: str) -> str:
    return f"slips.orders.options.{id}"


def translated(messages: Messages) -> Catalogue:
    return Catalogue(Entry(), tuple(Entry(key(id), text, text.upper()) for id, text in messages.items()))


def time_merge(before: Messages, after: Messages) -> float:
    old, blanks = translated(before), [Entry(key(id), text) for id, text in after.items()]
    return seconds(lambda: merge(old, blanks))


def time_commands(before: Messages, after: Messages) -> tuple[float, float]:
    """The whole update, from reading the YAML to writing the files; then the check of what it wrote."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scenario, catalogue = root / "content/scenarios/big.yaml", root / "locales/fr/LC_MESSAGES/big.po"
        scenario.parent.mkdir(parents=True)
        catalogue.parent.mkdir(parents=True)
        options = "".join(f"      {id}: {text}\n" for id, text in after.items())
        head = "format: 1\nlanguage: en\ntitle: Big\nslips:\n  orders:\n    name: Orders\n    options:\n"
        scenario.write_text(head + options, encoding="utf-8")
        catalogue.write_bytes(translated(before).to_bytes())
        update = seconds(lambda: plan_update(Inventory(open_project(root), only=["big"])).save())
        assert catalogue.read_text(encoding="utf-8").count("#, fuzzy") == len(range(0, len(before), 10))
        project = open_project(root)
        game, _ = project.load("big")
        assert game
        return update, seconds(lambda: list(check_catalogue(Catalogues(project), "big", "fr")))


def time_babel(before: Messages, after: Messages) -> float:
    old, template = Catalog(locale="fr"), Catalog()
    for id, text in before.items():
        old.add(text, text.upper(), context=key(id))
    for id, text in after.items():
        template.add(text, context=key(id))
    return seconds(lambda: old.update(template))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=5000)
    parser.add_argument("--babel", action="store_true", help="also time Babel's own update")
    arguments = parser.parse_args()
    before, after = editions(arguments.messages)
    merging, (updating, checking) = time_merge(before, after), time_commands(before, after)
    print(f"{arguments.messages} messages, in CPU seconds")
    print(
        f"merge in memory  {merging:8.2f}\nwhole update     {updating:8.2f}\ncheck            {checking:8.2f}",
        flush=True,
    )
    if arguments.babel:
        babel = time_babel(before, after)
        print(f"Babel in memory  {babel:8.2f}: {babel / merging:.0f} x the merge, {babel / updating:.0f} x the whole")


if __name__ == "__main__":
    main()
