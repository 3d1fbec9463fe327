"""Dice pools with their odds, and the make-up of decks."""

from itertools import groupby, zip_longest

from markupsafe import Markup, escape

from publisher.render.views.blocks import Cell, Grid, Row
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.tables import column_head, roll_of
from publisher.rules.odds.chances import pool_odds


def pool_grid(words: GameText, id: str, *, card: bool = False, brief: bool = False) -> Grid:
    brief = brief or card
    pool, odds = words.scenario.pools[id], pool_odds(words.game, id)
    follow = words.scenario.tables[pool.then].rows if pool.then else {}
    results = list(odds.lines[0].results)
    show_hits = bool(pool.hits) and not (brief and results)
    show_dice = any(line.dice != line.count for line in odds.lines)
    head = [column_head(words.line(pool.by.name), "number")]
    if show_dice:
        head.append(column_head(words.translator.quantity(pool.die), "number"))
    if show_hits:
        head.append(column_head(words.word("pool.hit", "Hit"), "odds"))
    head += [column_head(words.line(follow[key].name or follow[key].text), "odds") for key in results]
    if show_hits and not brief:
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
            cells += [Cell(odds=words.odds(tally.at_least_one), style="odds") for tally in tallies]
            if show_hits and not brief:
                cells.append(Cell(escape(words.translator.number(round(line.hits.mean, 1))), style="number"))
            rows.append(tuple(cells))
    notes = [words.word("pool.note", "Each chance is that of at least one such result.")]
    if pool.cap:
        notes.append(words.labelled(words.word("pool.cap", "Most dice in one roll"), words.amount(pool.cap)) + ".")
    return Grid(
        anchor=words.anchor("pool", id),
        title=words.line(pool.name),
        mark=words.mark(pool),
        body=words.prose(pool.card if card else pool.text),
        head=(tuple(head),),
        rows=tuple(rows),
        notes=(joined(notes),),
    )


def deck_grid(words: GameText, id: str, *, card: bool = False) -> Grid:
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
    if not card and len(rows) > 5 and not any(kind.text for kind in deck.cards.values()):
        half, blank = (len(rows) + 1) // 2, (Cell(), Cell())
        head, rows = head * 2, [left + right for left, right in zip_longest(rows[:half], rows[half:], fillvalue=blank)]
    total = sum(words.figures.number(kind.count) for kind in deck.cards.values())
    note: Markup = words.word("deck.total", "{count, plural, one {# card} other {# cards}} in all.", count=total)
    return Grid(
        anchor=words.anchor("deck", id),
        title=words.line(deck.name),
        mark=words.mark(deck),
        body=words.prose(None if card else deck.text),
        head=(head,),
        rows=tuple(rows),
        notes=(note,),
    )
