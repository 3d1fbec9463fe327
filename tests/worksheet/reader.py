"""What the English of a scoring sheet means to a player. A sentence that is not known here fails the test."""

import math
import operator
import re
from fractions import Fraction
from functools import lru_cache

NUMBER = r"−?[\d,]*\d(?:\.\d+|/\d+)?(?:%|″| cm)?"
NAME = r"(?:[A-Z]\d? “[^”]+”|“[^”]+”|[A-Z]\d?\b)(?: \([^)]*\))?"
SIGNS = {
    "is more than": operator.gt,
    "is at least": operator.ge,
    "is less than": operator.lt,
    "is at most": operator.le,
    "is exactly": operator.eq,
    "is the same as": operator.eq,
    "is not the same as": operator.ne,
}
MARGINS = {"at least": operator.ge, "more than": operator.gt, "no more than": operator.le, "less than": operator.lt}
ASIDES = (
    "Each turn", "Only turns that", "A tick counts", "What applies counts", "With nobody named", "1″ =",
    "In the table,", "For each side", "Only when the game", "Skip it if", "In any other case", "Do not round",
    "Write ", "For each filled row", "An answer lasts", "Before the game", "Fill in all the boxes",
    "Check at the end of", "Only with ", "A side that does not play", "Agree on a number", "Everyone loses",
)  # fmt: skip


class ImpossibleError(Exception):
    pass


def sentences(text):
    return [part for part in re.split(r"\.(?: |$)|(?<=\}) ", text) if part]


def amount(value):
    return Fraction(value or 0)


def same(first, second):
    if isinstance(first, str) or isinstance(second, str):
        first, second = (None if word in ("nobody", "Nobody", "blank") else word for word in (first, second))
        return first == second
    return amount(first) == amount(second)


def lower(text):
    return text if re.match(r"[A-Z]\d?\b(?! side| total)|Red|Blue|Green", text) else text[:1].lower() + text[1:]


@lru_cache(maxsize=1 << 16)
def found(pattern, text):
    return re.fullmatch(pattern, text)


class Reader:
    renamed = ()
    row = listed_by = None
    """The roster's row at hand, and the side whose roster is being added up."""

    def at(self, side, turn, work):
        before, (self.side, self.turn) = (self.side, self.turn), (side, turn)
        try:
            return work()
        finally:
            self.side, self.turn = before

    def instructions(self, said):
        self.renamed = dict(m.groups() for s in said if (m := found("In the table, “(.+)” is “(.+)”", s)))
        return [sentence for sentence in said if not sentence.startswith(ASIDES)]

    def follow(self, said, given):
        """The value of one box, or None if it is skipped."""
        try:
            return self._follow(self.instructions(said), given)
        except ImpossibleError:
            assert "Skip it if it cannot be worked out" in said
            return None

    def _follow(self, said, given):
        while said:
            sentence, *said = said
            if m := found("(Only|Skip) if (.+)", sentence):
                if self.holds(m[2]) != (m[1] == "Only"):
                    return None
            elif m := found("Goes to the side named under (.+)", sentence):
                return given() if self.atom(m[1]) == self.side else None
            elif given:
                return given() if self.holds(found("If (.+)", sentence)[1]) else None
            elif m := found(r"(?:If|Otherwise, if) (\w+ of these holds?: \{.*?\})", sentence):
                then, *said = said
                if self.holds(m[1]):
                    return self.value(then.removeprefix("Then: "))
            elif m := found(r"(?:If|Otherwise, if) (.+?)(?<!these)(?<!row)(?<!column): (.+)", sentence):
                if self.holds(m[1]):
                    return self.value(m[2])
            else:
                return self.value(sentence.removeprefix("Otherwise: "))
        return given() if given else None

    def limit(self, sentence):
        return (
            found(r"(At most|Lose at most) (.+) in (?:a turn|the game)", sentence)
            or found(r"In (?:all|one turn), never (more|less) than (.+)", sentence)
            or found(r"A total (above|below) (.+) counts as \2", sentence)
        )

    def limited(self, points, sentence):
        way, bound = self.limit(sentence).groups()
        bound = self.number(bound) * (-1 if way == "Lose at most" else 1)
        return min(points, bound) if way in ("At most", "more", "above") else max(points, bound)

    def rank(self, rule):
        rule = re.sub(r"^Among [^,]+ level, ", "", rule)
        if m := found(r"[Aa] side goes ahead of the rest if (.+)", rule):
            return self.holds(m[1])
        if m := found(r"[Tt]he side named under (.+) wins", rule):
            return self.atom(m[1]) == self.side
        way, what = found(r"[Tt]he (highest|lowest) (.+) wins", rule).groups()
        return self.number("“Total”" if what == "total" else what) * (1 if way == "highest" else -1)

    def whose(self, words):
        return {"this side": self.side, "its opponent": self.opponents.get(self.side)}.get(words, words)

    def atom(self, text, side=None):
        text = lower(text).removeprefix("the answer to ")
        if m := found(rf"({NUMBER})(?: points?)?", text):
            digits, unit = re.match(r"([^%″ ]+)(.*)", m[1].replace("−", "-").replace(",", "")).groups()
            return Fraction(digits) * {"": 1, " cm": 1, "″": Fraction(254, 100), "%": Fraction(1, 100)}[unit]
        if m := found("the total for (.+)|(this side|its opponent)'s total", text):
            return self.written["Total"][self.whose(m[1] or m[2]), None]
        if text in ("this side", "its opponent", "nobody", "blank", *self.sides):
            return self.whose(text)
        if text in (plain := {"yes": True, "no": False, "the turn's number": self.turn}):
            return plain[text]
        assert found(NAME, text), text
        name, _, details = text.partition(" (") if text.endswith(")") else (text, "", "")
        turn, name = self.turn, name.strip("“”").split(" “")[0]
        if name in self.columns:
            in_sum = "row " not in details and self.is_sided(name) and self.listed_by
            side, turn = side or in_sum, self.row
        side = side or self.side
        for detail in details[:-1].split(", ") if details else []:
            if name == "Fulfilled":
                name = f"Fulfilled ({detail})"
            elif detail.startswith("row "):
                turn = detail
            elif detail in ("the turn before", "added up so far", "when the game ended"):
                turn = {"the": "before", "added": "so far", "when": self.played}[detail.split()[0]]
            elif detail.startswith(("turn ", "all turns")):
                turn = "all" if detail.startswith("all") else int(detail[5:])
            else:
                side = self.whose(detail)
        return name if self.is_option(name) else self.read(name, side, turn)

    def is_option(self, name):
        known = name in self.written or name in self.defined or any(label == name for label, _, _ in self.table)
        return not known and not re.fullmatch(r"[A-Z]\d?|Value \d|Total|Points so far|Fulfilled.*", name)

    def number(self, text):
        return amount(self.value(text))

    def value(self, text):
        text, number = lower(text), self.number
        if m := found("(?:tick|applies) if (.+)", text):
            return self.holds(m[1])
        if m := found(rf"(?:(.+), )?({NUMBER}) each", text):
            return number(m[2]) * number(m[1] or f"“{self.line}”")
        if m := found(rf"(.+), ({NUMBER}) for every full ({NUMBER})", text):
            return number(m[2]) * (number(m[1]) // number(m[3]))
        if m := found("(.+), but (?:no less than (.+?))?(?: and )?(?:no more than (.+))?", text):
            value = number(m[1])
            value = max(value, number(m[2])) if m[2] else value
            return min(value, number(m[3])) if m[3] else value
        if m := found(r"(.+), rounded (down|up)( \(.+→.+\))?", text):
            value = number(m[1])
            assert value >= 0 or m[3]
            return Fraction(math.floor(value) if m[2] == "down" else math.ceil(value))
        if m := found(rf"(?:(.+), )?lose ({NUMBER}) points? each", text):
            return -number(m[2]) * number(m[1] or f"“{self.line}”")
        if text == "the gap between the totals":
            return max(self.written["Total"].values()) - min(self.written["Total"].values())
        if m := found("the number of sides to which (.+) applies", text):
            return sum(amount(self.atom(m[1], side)) for side in self.sides)
        if m := found(rf"(?:(.+), )?({NUMBER}) points? (?:each|for every full (.+))", text):
            counted = number(m[1] or f"“{self.line}”")
            return number(m[2]) * (counted // number(m[3]) if m[3] else counted)
        if m := found(rf"(?:add up (.+?) in the rows of|the number of filled rows in) ({NAME})(?: where (.+))?", text):
            return self._over_rows(*m.groups())
        if m := found("as many points as (.+)", text):
            return number(m[1])
        if m := found("take the (lowest|highest): (.+)", text):
            return (min if m[1] == "lowest" else max)(map(number, self.listed(m[2])))
        if m := found("(.+), without any minus sign", text):
            return abs(number(m[1]))
        if m := found("the gap between (.+) and (.+)", text):
            return abs(number(m[1]) - number(m[2]))
        if m := found("the remainder of (.+) ÷ (.+)", text):
            return number(m[1]) - math.floor(number(f"{m[1]} ÷ {m[2]}")) * number(m[2])
        if m := found("(.+), added up for all sides", text):
            return sum(amount(self.atom(m[1], side)) for side in self.sides)
        if m := found("(.+) of the side named under (.+)", text):
            holder = self.atom(m[2])
            return self.atom(m[1], holder) if holder in self.sides else None
        if m := found("look up (.+) in the table “(.+)”", text):
            return self.atom(self.look_up(m[2], self.atom(m[1])))
        if m := found("look in the table “(.+)”, row: (.+), column: (.+)", text):
            return self.atom(self.look_up(m[1], self.atom(m[2]), number(m[3])))
        if m := found(rf"({NUMBER}) of (.+)", text):
            return number(m[1]) * number(m[2])
        return self._arithmetic(*re.split(" ([+−×÷]) ", text))

    def _over_rows(self, item, roster, condition):
        name, _, whose = roster.removesuffix(")").partition(" (")
        name, before, total = name.strip("“”"), (self.row, self.listed_by), 0
        owner = (self.whose(whose) if whose else self.side) if self.is_sided(name) else None
        for row in [row for (side, row), filled in self.written[name].items() if filled and side == owner]:
            self.row, self.listed_by = row, owner
            if not condition or self.holds(condition):
                total += self.number(item) if item else 1
        self.row, self.listed_by = before
        return total

    def _arithmetic(self, first, *rest):
        assert len({sign in "+−" for sign in rest[::2]}) < 2  # one operation
        value = self.atom(first)
        for sign, text in zip(rest[::2], rest[1::2], strict=True):
            other = amount(self.atom(text))
            if sign == "÷" and not other:
                raise ImpossibleError
            value = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}[sign](
                amount(value), other
            )
        return value

    def listed(self, text):
        return re.split(r"(?:,? or |, )(?![^(]*\))", text)

    def holds(self, text):
        text = lower(text)
        if m := found("for at least one side, (.+)", text):
            return any(
                self.at(side, self.turn, lambda: self.holds(m[1])) for side in self.sides if side not in self.absent
            )
        if m := found(r"(all|any|none) of these holds?: \{(.+)\}", text):
            assert "{" not in m[2]
            truths = (self.holds(item) for item in m[2].split(" | "))
            return all(truths) if m[1] == "all" else any(truths) == (m[1] == "any")
        if m := found("(this side|its opponent) is named under (.+)", text):
            return self.atom(m[2]) == self.whose(m[1])
        if m := found("(this side) has (not )?won", text):
            return (self.side in self.victors) != bool(m[2])
        if m := found("the winners (do not )?include (.+)", text):
            return (self.atom(m[2]) in self.victors) != bool(m[1])
        if m := found("the sides in play (do not )?include (.+)", text):
            return (self.atom(m[2]) in set(self.sides) - set(self.absent)) != bool(m[1])
        if m := found("(nobody|a side) is named under (.+)", text):
            return (self.atom(m[2]) in self.sides) == (m[1] == "a side")
        if m := found("(.+) applies to (every|at least one|no) side", text):
            count = sum(bool(self.atom(m[1], side)) for side in self.sides)
            return {"every": count == len(self.sides), "at least one": count > 0, "no": count == 0}[m[2]]
        if m := found(rf"(.+) is ((?:at least|more than) {NUMBER}) and ((?:at most|less than) {NUMBER})", text):
            return self.holds(f"{m[1]} is {m[2]}") and self.holds(f"{m[1]} is {m[3]}")
        if m := found("the task “(.+)” is (not )?fulfilled", text):
            return bool(self.read(f"Fulfilled ({m[1]})", None, None)) != bool(m[2])
        if m := found("(.+?) (is ticked|applies|is not ticked|does not apply)", text):
            return bool(self.atom(m[1])) != ("not" in m[2])
        if m := found("(.+) is a success in the table “(.+)”, row: (.+)", text):
            return self.number(m[1]) >= int(re.match(r"\d+", self.look_up(m[2], self.atom(m[3])))[0])
        return text == "always" if text in ("always", "never") else self._compared(text)

    def _compared(self, text):
        if m := found("the totals (are equal|differ)", text):
            return (len(set(self.written["Total"].values())) == 1) == (m[1] == "are equal")
        if m := found("(.+) is (?:the higher|higher by (.+) (.+))", text):
            lead = 2 * self.atom(m[1]) - sum(self.written["Total"].values())
            return lead > 0 and (not m[2] or MARGINS[m[2]](lead, self.number(m[3])))
        if m := found(rf"(.+) is above (.+) by ({'|'.join(MARGINS)}) (.+)", text):
            left, right = map(amount, self._pair(m[1], m[2]))
            return left > right and MARGINS[m[3]](left - right, self.number(m[4]))
        if m := found(rf"(.+) ({'|'.join(SIGNS)}) (.+)", text):
            left, right = self._pair(m[1], m[3])
            return (
                same(left, right) == ("not" not in m[2]) if "same" in m[2] else SIGNS[m[2]](amount(left), amount(right))
            )
        item, denied, options = found("(.+?) is (not |none of these: )?(.+)", text).groups()
        return any(same(self.value(item), self.value(option)) for option in self.listed(options)) != bool(denied)

    def _pair(self, left, right):
        theirs = right == "its opponent's"
        return self.value(left), self.atom(left, self.whose("its opponent")) if theirs else self.value(right)

    def place(self, heads, value, notes):
        """Which of a table's headings the value comes under."""
        if isinstance(value, str):
            return heads.index(self.renamed.get(value, value))
        places = [n for n, head in enumerate(heads) if self._covers(head, amount(value))]
        if not places:
            raise ImpossibleError
        assert len(places) == 1 or "boundary" in notes
        return places[-1 if "higher band" in notes else 0]

    def _covers(self, head, value):
        band = re.search(rf"(over |up to |under )?({NUMBER})(?:(\+)|(–|…| to under | to )({NUMBER}))?$", head)
        before, first, last = band[1], self.number(band[2]), band[5] and self.number(band[5])
        if before in ("up to ", "under "):
            return value < first or (value == first and before == "up to ")
        above = value > first or (value == first and not before)
        if band[4]:
            return above and (value < last or (value == last and "under" not in band[4]))
        return above if before or band[3] else value == first
