"""Dice pools with their odds, and the make-up of decks."""

from itertools import groupby, zip_longest

from markupsafe import Markup, escape

from publisher.model.tables import Pool
from publisher.render.views.blocks import Block, Cell, Grid, Passage, Row
from publisher.render.views.game_text import GameText, joined, paragraph
from publisher.render.views.parts.tables import column_head, roll_of
from publisher.rules.odds.chances import PoolOdds, pool_odds


def pool_block(words: GameText, id: str, *, card: bool = False, brief: bool = False) -> Block:
    """`brief` gives only what is rolled and what hits. A `card` also has the shorter wording."""
    pool, odds = words.scenario.pools[id], pool_odds(words.game, id)
    anchor, title, mark = words.anchor("pool", id), words.line(pool.name), words.mark(pool)
    body = words.prose((card and pool.card) or pool.text)
    cap = [words.labelled(words.word("pool.cap", "Most dice in one roll"), words.amount(pool.cap))] if pool.cap else []
    rows = _to_play(words, pool, odds)
    if words.shows_chances(pool) and not ((brief or card) and (rows or body)):
        head, rows = _with_odds(words, pool, odds)
        notes = (joined([words.word("pool.note", "Each chance is that of at least one such result."), *cap]),)
        return Grid(anchor=anchor, title=title, mark=mark, body=body, head=(head,), rows=tuple(rows), notes=notes)
    if not rows:
        return Passage(anchor=anchor, title=title, mark=mark, body=body + paragraph(joined(cap)))
    return Grid(anchor=anchor, title=title, mark=mark, body=body, rows=tuple(rows), notes=tuple(cap), style="pool")


def _to_play(words: GameText, pool: Pool, odds: PoolOdds) -> list[Row]:
    """The dice for each count, and the target in each situation."""
    dice, number = {line.count: line.dice for line in odds.lines}, words.translator.number
    rows: list[Row] = []
    if any(count != rolled for count, rolled in dice.items()):
        for name, figures in ((words.line(pool.by.name), dice), (words.word("pool.dice", "Dice"), dice.values())):
            rows.append((Cell(name, scope="row"), *(Cell(escape(number(n)), style="number") for n in figures)))
    for situation, hit in pool.hits.items():
        needs = odds.needs[situation]
        chance = words.odds(needs.chance, pool) if 0 < needs.chance < 1 else None
        target = roll_of(words, pool.die, needs.faces, target=True)
        label = Cell(words.line(hit.name) + words.mark(hit), scope="row")
        rows.append((label, Cell(roll=target, odds=chance, span=len(rows[0]) - 1 if rows else 1, style="tested")))
    return rows


def _with_odds(words: GameText, pool: Pool, odds: PoolOdds) -> tuple[Row, list[Row]]:
    follow = words.scenario.tables[pool.then].rows if pool.then else {}
    results, show_hits = list(odds.lines[0].results), bool(pool.hits)
    show_dice = any(line.dice != line.count for line in odds.lines)
    head = [column_head(words.line(pool.by.name), "number")]
    if show_dice:
        head.append(column_head(words.word("pool.dice", "Dice"), "number"))
    if show_hits:
        head.append(column_head(words.word("pool.hit", "Hit"), "odds"))
    head += [column_head(words.line(follow[key].name or follow[key].text), "odds") for key in results]
    if show_hits:
        head.append(column_head(words.word("pool.mean", "Hits on average"), "number"))
    rows: list[Row] = []
    for situation, lines in groupby(odds.lines, lambda line: line.situation):
        if situation:
            hit, needs = pool.hits[situation], roll_of(words, pool.die, odds.needs[situation].faces, target=True)
            rows.append((Cell(words.line(hit.name) + words.mark(hit), roll=needs, span=len(head), style="group"),))
        for line in lines:
            cells = [Cell(escape(words.translator.number(line.count)), scope="row", style="number")]
            if show_dice:
                cells.append(Cell(escape(words.translator.number(line.dice)), style="number"))
            tallies = [line.hits] * show_hits + [line.results[key] for key in results]
            cells += [Cell(odds=words.odds(tally.at_least_one, pool), style="odds") for tally in tallies]
            if show_hits:
                cells.append(Cell(escape(words.translator.number(round(line.hits.mean, 1))), style="number"))
            rows.append(tuple(cells))
    return tuple(head), rows


def deck_grid(words: GameText, id: str) -> Grid:
    deck = words.scenario.decks[id]
    head: Row = (
        column_head(words.word("deck.card", "Card")),
        column_head(words.word("deck.copies", "Copies"), "number"),
    )
    rows: list[Row] = []
    for kind in deck.cards.values():
        name, text = words.line(kind.name) + words.mark(kind), words.line(kind.text)
        cell = Cell(text, lead=name) if text else Cell(name)
        rows.append((cell, Cell(words.amount(kind.count), style="number")))
    if len(rows) > 5 and not any(kind.text for kind in deck.cards.values()):
        half, blank = (len(rows) + 1) // 2, (Cell(), Cell())
        head, rows = head * 2, [left + right for left, right in zip_longest(rows[:half], rows[half:], fillvalue=blank)]
    total = sum(words.figures.number(kind.count) for kind in deck.cards.values())
    note: Markup = words.word("deck.total", "{count, plural, one {# card} other {# cards}} in all.", count=total)
    return Grid(
        anchor=words.anchor("deck", id),
        title=words.line(deck.name),
        mark=words.mark(deck),
        body=words.prose(deck.text),
        head=(head,),
        rows=tuple(rows),
        notes=(note,),
    )
