"""A player with a pen. It reads the English scoring sheet as printed, top to bottom, and knows nothing of publisher.

`table` holds what the player can see: a value for each (label, side's name, turn).
"""

import math
import re
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import takewhile
from xml.etree.ElementTree import tostring

import tinyhtml5

from tests.worksheet.reader import Reader, amount, sentences

FIXED = r"[+−]?[\d./%]+"


@lru_cache(maxsize=1)
def parsed(html):
    return tinyhtml5.parse(html, namespace_html_elements=False)


def aliases(name):
    """A step with a label is also known by its letter."""
    return {name, *re.findall(r"^[A-Z]\d?(?= )", name)}


@lru_cache(maxsize=4096)
def text_of(element):
    """What is printed, with a bulleted list as `{one | another}`."""
    html = tostring(element, encoding="unicode")
    html = re.sub(
        r'<span class="list">(.*?</span>)</span>', r"{\1}", html[: len(html) - len(element.tail or "")], flags=re.S
    )
    html = re.sub(r'(?<=</span>) <span class="item">', " | ", html)
    html = re.sub(r'<span class="mark">.*?</span>', "", html)
    return " ".join(re.sub(r"<[^>]*>", "", html).replace("’", "'").split())


def printed_text(page):
    return text_of(page.find("body"))


def follow_the_sheet(html, table):
    """Turn by turn, if the sheet speaks of what can stop the game or of going back to an earlier row."""
    text = printed_text(parsed(html))
    if not re.search("the game stops|one more turn is|the turn before|when the game ended|An answer lasts", text):
        return Pen(html, table)
    pen = None
    for turn in classed(classed(parsed(html), "track")[0], "choice"):
        pen = Pen(html, table, int(text_of(turn)), pen)
        if pen.stopped or pen.played == table.get(("Turns played", None, None)):
            break
    return pen


@lru_cache(maxsize=4096)
def classed(element, name):
    return [inner for inner in element.iter() if name in inner.get("class", "").split()]


def first_text(elements):
    return text_of(elements[0]) if elements else ""


def heads_of(grid):
    return [re.sub(r" \(\d.* players?\)", "", text_of(head)) for head in grid.find("thead").iter("th")]


class Pen(Reader):
    def __init__(self, html, table, played=math.inf, before=None):
        """`before` is the same sheet as it stood a turn earlier."""
        self.before, self.absent, self.starts, self.by_turn, self.stopped = before, [], {}, {}, False
        self.page = parsed(html)
        self.table, self.written, self.defined, self.lines = table, {}, {}, {}
        self.sides = [text_of(cell) for cell in classed(self.page, "players")[0].iter("td")][:-1]
        self.opponents = dict(re.findall(r"(\w+) \(opponent: (\w+)\)", printed_text(self.page)))
        self.opponents = self.opponents or dict(zip(self.sides, reversed(self.sides), strict=True))
        self.grids = {first_text(list(grid.iter("h3"))): grid for grid in classed(self.page, "grid")}
        self.played = min(played, table.get(("Turns played", None, None), math.inf))
        self.side = self.turn = self.outcome = None
        self.winners, self.named_winners, self.over, self.scoring = [], [], True, False
        self.columns, self.gained, self.rewarding = set(), {}, None
        self._seat_the_players()
        forms = classed(self.page, "form")
        grids = [grid[0] for grid in classed(self.page, "roster")]
        for number, form in enumerate(forms):
            kinds, title = form.get("class").split(), first_text(list(form.iter("h2")))
            if title.startswith("Reward: "):
                self.rewarding = title.removeprefix("Reward: ")
            if form in grids or (self.rewarding and not self.over):
                continue
            if "columns" in kinds:
                self._roster(form, list(takewhile(grids.__contains__, forms[number + 1 :])))
            else:
                (self._tasks if "tasks" in kinds else self._results if "results" in kinds else self._part)(form)

    def _seat_the_players(self):
        for counts, sides in re.findall(r"Only with (.+?) players?: (.+?)\.", printed_text(self.page)):
            ranges = (re.findall(r"\d+", part) for part in self.listed(counts))
            if not any(int(ends[0]) <= self.table["Players", None, None] <= int(ends[-1]) for ends in ranges):
                self.absent += sides.split(", ")

    @property
    def victors(self):
        return self.winners or self.named_winners

    def is_sided(self, name):
        return any(side for side, _ in self.written[name])

    def _roster(self, key, grids):
        """Column by column, in the rows that are filled."""
        rows = [(first_text(row[0].findall("div/b")), first_text(classed(row, "hint"))) for row in key.find("tbody")]
        lead = dict(rows).get("", "")
        if again := re.search("For each filled row of “(.+?)”", lead):
            roster = again[1]
        else:
            roster = first_text(list(key.iter("h2")))
            self.table = self.table | dict(self._printed_cells(roster, grids))
            self._filled_rows(roster, lead, grids)
        heads = {head: None for grid in grids for head in map(text_of, classed(grid.find("thead"), "slot"))}
        for head in heads:
            label, hint = next((row for row in rows if re.fullmatch(rf"{head}( {FIXED})?", row[0])), (head, ""))
            self.columns |= aliases(head)
            for alias in aliases(head):
                self.written.setdefault(alias, {})
            for side, number in self._cells(grids, head):
                self.row = row = f"row {number}"
                if self.written[roster][side if self.is_sided(roster) else None, row]:
                    self._box(label, hint, (side, None), row)
        self.row = None

    def _printed_cells(self, roster, grids):
        """What the order of battle has filled in. A row with no box for "fielded" is in use."""
        for grid in grids:
            side, *heads = heads_of(grid)
            for row in classed(grid, "listed"):
                place = f"row {first_text(row[0].findall('div/b'))}"
                if not classed(row[0], "choice"):
                    yield (roster, side, place), True
                for head, cell in zip(heads, map(text_of, classed(row, "slot")), strict=True):
                    if cell.isdigit():
                        yield (head, side, place), int(cell)

    def _cells(self, grids, head=None):
        for grid in grids:
            corner, *heads = heads_of(grid)
            for row in grid.find("tbody"):
                if head is None or (head in heads and text_of(classed(row, "slot")[heads.index(head)]) != "–"):
                    yield corner if corner in self.sides else None, int(first_text(row[0].findall("div/b")))

    def _filled_rows(self, roster, lead, grids):
        self.columns.add(roster)
        self.written[roster] = {
            (side, f"row {number}"): self.at(
                side,
                None,
                lambda s=side, n=number: (
                    self.follow(sentences(lead), lambda: self.table[roster, s, f"row {n}"]) and s not in self.absent
                ),
            )
            for side, number in self._cells(grids)
        }

    def _box(self, label, hint, box, row=None):
        """Of a roster's column, or of a reward."""
        if box[0] in self.absent:
            return
        is_step, said = re.match(r"[A-Z]\d?\b", label), sentences(hint)
        name = re.sub(r" [+−][\d./%]+$| 0%?$", "", label) if self.rewarding and not is_step else label
        if self.rewarding and not is_step:
            value = self._gain(name, label.removeprefix(name).strip(" +"), said, box, row)
        else:
            value = self.at(*box, lambda: self._value(name, hint))
        for alias in aliases(name):
            self.written.setdefault(alias, {})[box[0], row] = value

    def _gain(self, name, fixed, said, box, row):
        self.line, gains = name, self.gained.setdefault((self.rewarding, box[0], row), [])
        limits = [sentence for sentence in said if self.limit(sentence)]
        given = (lambda: sum(gains)) if "Add up all that was gained" in said else fixed and (lambda: self.number(fixed))
        said = [sentence for sentence in said if sentence not in (*limits, "Add up all that was gained")]
        value = self.at(*box, lambda: self.follow(said, given))
        conditions = [sentence for sentence in said if sentence.startswith(("Only if", "Skip if"))]
        earned = value is not None or (not fixed and self.at(*box, lambda: self.follow(conditions, lambda: True)))
        for sentence in limits if earned else ():
            value = self.at(*box, lambda v=value, s=sentence: self.limited(amount(v), s))
        gains.append(amount(value))
        return amount(value)

    def read(self, name, side, turn):
        """Raises KeyError for what has not been filled in yet."""
        if turn == "before":
            return self._turn_before(name, side)
        if side in self.absent and self._belongs_to_a_side(name):
            return None
        if name in self.defined:
            renamed, value = self.renamed, self.at(side, turn, lambda: self._value(name, self.defined[name]))
            self.renamed = renamed
            return value
        if name not in self.written and not self.scoring_sheet:
            return self._seen(name, side, turn)
        boxes = self.written[name]
        sided, timed = (any(box[n] for box in boxes) for n in (0, 1))
        if turn in ("all", "so far"):
            own = {when: value for (whose, when), value in boxes.items() if whose == (side if sided else None)}
            return sum(amount(value) for when, value in own.items() if turn == "all" or when <= self.turn)
        return boxes.get((side if sided else None, turn if timed else None))

    def _belongs_to_a_side(self, name):
        if name in self.defined:
            return self.defined[name].startswith("For each side")
        return self.is_sided(name) if name in self.written else any(n == name and s for n, s, _ in self.table)

    def _turn_before(self, name, side):
        if self.turn == 1:
            start = re.search(r"Before the game: (.+?)\.(?: |$)", self._hint_of(name))
            return self.at(side, None, lambda: self.value(start[1])) if start and side not in self.absent else None
        if self.turn > self.played:
            return None
        if not any(box[1] == self.turn - 1 and box[0] in (side, None) for box in self.written.get(name, ())):
            assert "Fill in all the boxes numbered 1" in printed_text(self.page)
        return self.before.read(name, side, self.turn - 1)

    def _hint_of(self, name):
        rows = (row for row in classed(self.page, "leads") if name in aliases(first_text(row[0].findall("div/b"))))
        return first_text(classed(next(rows), "hint"))

    @cached_property
    def scoring_sheet(self):
        return any(text_of(title) == "Scoring" for title in self.page.iter("h2"))

    def _seen(self, name, side, turn):
        sided = any(label == name and whose for label, whose, _ in self.table)
        assert any(label == name for label, _, _ in self.table), name
        return (
            self.table.get((name, side if sided else None, self.row or turn))
            or self.table.get((name, side if sided else None, turn))
            or self.table.get((name, side if sided else None, None))
        )

    def _value(self, name, hint):
        is_fact = any(label == name for label, _, _ in self.table)
        unplayed = (self.turn or 0) > self.played and (is_fact or "Only turns that were played" in hint)
        if unplayed or self.side in self.absent:
            return None
        if name == "Points so far":
            return sum(so_far(self.turn) for so_far in self.by_turn.get(self.side, []))
        if "An answer lasts" in hint and self.table[name, self.side, self.turn] is None:
            return self._turn_before(name, self.side)
        return self.follow(sentences(hint), (lambda: self._seen(name, self.side, self.turn)) if is_fact else None)

    def _fill(self, name, hint, boxes):
        for alias in aliases(name):
            self.written.setdefault(alias, {})
        for box in boxes:
            value = self.at(*box, lambda: self._value(name, hint))
            for alias in aliases(name):
                self.written[alias][box] = value

    def _tasks(self, form):
        title = first_text(list(form.iter("h2")))
        chosen = self.table[title, None, None]
        self.written[title] = {(None, None): chosen}
        for row in form.find("tbody"):
            in_play, condition = first_text(classed(row, "task")) == chosen, ""
            for span in [span for cell in row[1:2] for span in cell if span.get("class") in ("asked", "hint")]:
                if span.get("class") == "hint":
                    condition = text_of(span) if text_of(span).startswith(("Only if", "Skip if")) else ""
                else:
                    sides = [text_of(box) for box in classed(span, "choice") if text_of(box) in self.sides] or [None]
                    self._fill(
                        " ".join(span.text.split()), condition, [(side, None) for side in sides] if in_play else []
                    )
            if in_play and classed(row, "done"):
                self.written[f"Fulfilled ({title})"] = {
                    (None, None): self.holds(*self.instructions(sentences(first_text(classed(row, "working")))))
                }

    def _part(self, form):
        heads, rows = (
            [
                re.sub(r" (opponent:.*|\d.* players?)", "", text_of(head))
                for head in classed(form.find("thead"), "slot")
            ],
            list(form.find("tbody")),
        )
        self.scoring = self.scoring or first_text(list(form.iter("h2"))) == "Scoring"
        for number, row in enumerate(rows):
            if "option" in row.get("class") or "note" in row.get("class"):
                continue
            below = rows[number + 1 :]
            below = below[: next((n for n, other in enumerate(below) if "option" not in other.get("class")), None)]
            name, hint = first_text(row[0].findall("div/b")), first_text(classed(row, "hint"))
            slots = [head or None for head, slot in zip(heads, classed(row, "slot"), strict=False) if len(slot)]
            boxes = self._boxes(below, heads) or [(side, None) for side in slots]
            boxes = boxes or ([(None, None)] if classed(row, "choices") else [])
            if name == "Total":
                self._total(hint, slots)
            elif self.rewarding and not any(turn for _, turn in boxes):
                for box in boxes:
                    self._box(name, hint, box)
            elif self.scoring and self._is_line(row, below):
                self._line(name, hint, boxes)
            elif boxes:
                self._fill(name, hint, boxes)
            else:
                self.defined[name] = hint

    def _is_line(self, row, below):
        """It stands above the total, has no letter, and has a box under the sides' names."""
        if not any(classed(each, "slot") for each in (row, *below)):
            return False
        return len(self.written.get("Total", ())) < len(self.sides) and not classed(row[0].find("div/b"), "letter")

    def _boxes(self, rows, heads):
        boxes = []
        for row in rows:
            whose = first_text(row[0].findall("div/b"))
            side = next((side for side in self.sides if whose.startswith(f"{side},") or whose == side), None)
            if "turn by turn" in whose.lower():
                boxes += [(side, int(text_of(box))) for box in classed(row, "choice")]
            elif "across" in row.get("class"):
                side = next((side for side in self.sides if whose.startswith(f"{side} · ")), None)
                boxes += [(side, int(text_of(box))) for box in classed(row, "choice")]
            elif "turns" in row.get("class"):
                boxes.append((side, int(turn[1]) if (turn := re.search(r"urn (\d+)", whose)) else None))
            elif "sum" not in row.get("class"):
                boxes += [
                    (head or None, None) for head, slot in zip(heads, classed(row, "slot"), strict=True) if len(slot)
                ]
        return list(dict.fromkeys(boxes))

    def _line(self, name, hint, boxes):
        fixed = re.search(r" ([+−]?[\d./%]+)$", name) if not re.fullmatch(r"Line \d", name) else None
        self.line, said = name, sentences(hint)
        limits = [sentence for sentence in said if self.limit(sentence)]
        said = [sentence for sentence in said if sentence not in limits]
        last = self.played if "Only turns that were played count" in said else math.inf

        def limited(points, in_a_turn):
            for sentence in limits:
                if points is not None and (" turn" in sentence.replace("all turns", "").split("never")[0]) == in_a_turn:
                    points = self.limited(amount(points), sentence)
            return points

        def once():
            return limited(self.follow(said, fixed and (lambda: self.number(fixed[1].lstrip("+")))), True)

        for side in dict.fromkeys(side for side, _ in boxes):
            due = [turn for whose, turn in boxes if whose == side and (turn or 0) <= last and side not in self.absent]
            turns = {turn: self.at(side, turn, once) for turn in due}

            def so_far(last, side=side, turns=turns):
                scored = [points for turn, points in turns.items() if points is not None and (turn or 0) <= last]
                return amount(self.at(side, None, lambda: limited(sum(map(amount, scored)) if scored else None, False)))

            self.lines.setdefault(side, []).append(so_far(math.inf))
            self.by_turn.setdefault(side, []).extend([so_far] if boxes[0][1] else [])

    def _total(self, hint, sides):
        for side in sides:
            total = sum(self.lines.get(side, []), Fraction(0))
            for sentence in self.instructions(sentences(hint)) if side not in self.absent else ():
                total = self.at(side, None, lambda t=total, s=sentence: self.limited(t, s))
            self.written.setdefault("Total", {})[side, None] = total

    def _results(self, form):
        rows = list(form.find("tbody"))
        note = text_of(rows[0]) if not list(rows[0].iter("input")) else ""
        self._ending(classed(rows[0], "case") if note else [], note)
        held = []
        for row in rows[bool(note) :] if self.over else []:
            said = self.instructions(sentences(first_text(classed(row, "hint"))))
            rules = [s for s in said if re.search(r" wins$|side goes ahead|it is a tie|^Winner: ", s)]
            if all(self.holds(sentence) for sentence in said if sentence not in rules):
                held.append((first_text(list(row.iter("b"))), rules, [text_of(box) for box in classed(row, "choice")]))
        if held:
            assert len(held) == 1 or "Take the first result that holds" in note
            self.outcome, rules, boxes = held[0]
            told = next((rule for rule in rules if rule.startswith("Winner: ")), self.outcome)
            self.named_winners, rules = [s for s in self.sides if s in told], [r for r in rules if r != told]
            self.winners = self._contest(rules) if rules else []
            assert len(self.winners) < 2 or boxes[-1].startswith("Tie")

    def _ending(self, cases, note):
        def holds(text, turn=None):
            return self.at(None, turn, lambda: self.holds(*self.instructions(sentences(text))))

        length, ended = re.search(r"Length: (?:\d+–)?(\d+) turns", note), False
        for case in cases:
            if extra := re.fullmatch(r"After turn (\d+), one more turn is played if this holds: (.+)", text_of(case)):
                self.stopped |= self.played == int(extra[1]) and not holds(extra[2], self.played)
            elif "the game stops" in (ending := text_of(case).removeprefix(text_of(case[0])).strip()):
                self.stopped |= holds(ending, self.played)
            elif not ending.startswith("Length"):
                ended |= holds(ending)
        if "only when the game is over" in note:
            self.over = ended or self.stopped or bool(length and self.played >= int(length[1]))

    def _contest(self, rules):
        sides = [side for side in self.sides if side not in self.absent]
        for rule in rules:
            if "it is a tie" not in rule:
                ranks = {side: self.at(side, None, lambda r=rule: self.rank(r)) for side in sides}
                sides = [side for side in sides if ranks[side] == max(ranks.values())]
        return sides

    def look_up(self, title, row, column=None):
        grid = self.grids[title]
        cells = [[text_of(cell) for cell in line] for line in grid.iter("tr")]
        if "two-way" not in grid.get("class") and len(cells) == 2:
            cells = list(zip(*cells, strict=True))
        notes = " ".join(map(text_of, classed(grid, "footnote")))
        head, *lines = cells
        line = lines[self.place([line[0] for line in lines], row, notes)]
        return line[1 if column is None else 1 + self.place(head[1:], column, notes)]
