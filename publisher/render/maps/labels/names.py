"""What things on a map are called."""

from publisher.model.map import Feature
from publisher.model.scenario import Game
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.piece import Place
from publisher.rules.geometry.postings import symbol_of
from publisher.translate.text.translator import Translator

EXAMPLE_MARK = "*"


def kind_name(translator: Translator, kind: str) -> str:
    words = {
        "deployment": lambda: translator.plain_word("map.deployment", "Deployment zone"),
        "extension": lambda: translator.plain_word("map.extension", "Extended zone"),
        "neutral": lambda: translator.plain_word("map.neutral", "Neutral ground"),
        "objective": lambda: translator.plain_word("map.objective", "Objective"),
        "area": lambda: translator.plain_word("map.area", "Marked area"),
        "line": lambda: translator.plain_word("map.line", "Dividing line"),
        "road": lambda: translator.plain_word("map.road", "Road"),
        "building": lambda: translator.plain_word("map.building", "Buildings"),
        "woods": lambda: translator.plain_word("map.woods", "Woods"),
        "field": lambda: translator.plain_word("map.field", "Field"),
        "hill": lambda: translator.plain_word("map.hill", "Hill"),
        "water": lambda: translator.plain_word("map.water", "Water"),
        "obstacle": lambda: translator.plain_word("map.obstacle", "Obstacle"),
        "camp": lambda: translator.plain_word("map.camp", "Camp"),
        "troops": lambda: translator.plain_word("map.troops", "Troops"),
        "figure": lambda: translator.plain_word("map.figure", "Single figure"),
        "leader": lambda: translator.plain_word("map.leader", "Leader"),
        "vehicle": lambda: translator.plain_word("map.vehicle", "Vehicle"),
        "entry": lambda: translator.plain_word("map.entry", "Entry"),
        "exit": lambda: translator.plain_word("map.exit", "Exit"),
        "ruins": lambda: translator.plain_word("map.ruins", "Ruins"),
        "wall": lambda: translator.plain_word("map.wall", "Wall"),
        "hedge": lambda: translator.plain_word("map.hedge", "Hedge"),
        "railway": lambda: translator.plain_word("map.railway", "Railway"),
        "marsh": lambda: translator.plain_word("map.marsh", "Marsh"),
        "rough": lambda: translator.plain_word("map.rough", "Rough ground"),
        "bridge": lambda: translator.plain_word("map.bridge", "Bridge"),
        "ford": lambda: translator.plain_word("map.ford", "Ford"),
        "section": lambda: translator.plain_word("map.section", "Section"),
        "arrow": lambda: translator.plain_word("map.arrow", "Movement"),
        "dimension": lambda: translator.plain_word("map.dimension", "Distance"),
    }
    return words[kind]()


def symbol_name(translator: Translator, symbol: str) -> str:
    plain_word = translator.plain_word
    match symbol:
        case "infantry":
            return plain_word("symbol.infantry", "infantry")
        case "cavalry":
            return plain_word("symbol.cavalry", "cavalry")
        case "artillery":
            return plain_word("symbol.artillery", "artillery")
        case "armour":
            return plain_word("symbol.armour", "armour")
        case "vehicle":
            return plain_word("symbol.vehicle", "vehicle")
    return plain_word("symbol.commander", "commander")


def short_name(translator: Translator, place: Place, side: str | None) -> str | None:
    """The words that stand on the map: its tag or its name, or for a zone its side's."""
    shape = place.shape
    own = (shape.tag if isinstance(shape, Feature) else None) or shape.name
    name = translator.plain(own) if own else side if shape.kind == "deployment" else None
    return name and name + EXAMPLE_MARK * shape.example


def full_name(translator: Translator, place: Place, side: str | None) -> str:
    """The words for the legend."""
    shape, game = place.shape, translator.game
    if shape.name:
        name = translator.plain(shape.name)
    elif isinstance(shape, Feature) and shape.symbol and game:
        icon = game.icons.get(symbol := symbol_of(game, shape.symbol))
        name = translator.plain(icon.name) if icon else symbol_name(translator, symbol)
        name = name[:1].upper() + name[1:]
    else:
        name = kind_name(translator, shape.kind)
    if side and side.casefold() not in name.casefold():
        name = translator.plain_word("map.owned", "{name} ({side})", name=name, side=side)
    if isinstance(shape, Feature) and shape.tag:
        name = f"{translator.plain(shape.tag)}\u00a0– {name}"
    return name + EXAMPLE_MARK * shape.example


def captioned(translator: Translator, name: str, value: str) -> str:
    return translator.plain_word("map.measure", "{name}: {length}", name=name, length=value)


def rolls_for(game: Game, figures: Figures, translator: Translator) -> dict[str, str]:
    """`D6: 1–3`, for each variant, place or edge that a table's rows choose."""
    found: dict[str, list[str]] = {}
    for table in game.scenario.tables.values():
        for id in dict.fromkeys(row.map for row in table.rows.values() if row.map):
            spans = (figures.span(row.range) for row in table.rows.values() if row.map == id and row.range)
            results = ", ".join(translator.quantity(span.on(table.roll) if table.roll else span) for span in spans)
            name = (
                translator.quantity(table.roll)
                if table.roll
                else translator.plain(table.by.name if table.by else table.name)
            )
            found.setdefault(id, []).append(captioned(translator, name, results))
    return {id: "; ".join(rolls) for id, rolls in found.items()}


def edge_name(translator: Translator, edge: str) -> str:
    match edge:
        case "north":
            return translator.plain_word("edge.north", "north edge")
        case "south":
            return translator.plain_word("edge.south", "south edge")
        case "east":
            return translator.plain_word("edge.east", "east edge")
    return translator.plain_word("edge.west", "west edge")
