"""The templates' sentences about turns, for a game that has its own word for them.

No language has to inflect that word or make anything agree with it: it comes only in the game's own three phrases.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from publisher.translate.text.formatter import Value


def _capital(words: Markup) -> Markup:
    return Markup(words[:1].upper()) + words[1:] if words[:1].isalpha() else words


@dataclass(frozen=True)
class TurnSentences:
    word: Callable[..., Markup]
    name: Callable[[], Markup]
    each: Callable[[], Markup]
    count: Callable[[Value], Markup]

    def reworded(self, key: str, given: Mapping[str, Value]) -> Markup | None:
        """None for a word that does not speak of turns."""
        return self._with_name(key, given) or self._with_each(key, given) or self._without(key, given)

    def _with_name(self, key: str, given: Mapping[str, Value]) -> Markup | None:
        word, name = self.word, self.name
        match key:
            case "sheet.turn":
                return _capital(name())
            case "turn.numbered":
                return word("own_turn.numbered", "{name} {number}", name=name(), **given)
            case "explain.turn":
                return word("own_turn.number", "the {name}'s number", name=name())
            case "table.by_turn":
                return _capital(word("own_turn.by", "By the end of {name}", name=name()))
            case "order.arrives_in":
                return word("own_turn.arrives", "Arrives in {name} {turn}", name=name(), **given)
            case "length.extra":
                return _capital(
                    word(
                        "own_turn.extra",
                        "After {name} {turn}, roll {dice}. Play {name} {next} on:",
                        name=name(),
                        next=int(str(given["turn"])) + 1,
                        **given,
                    )
                )
            case "length.extra_if":
                return _capital(
                    word(
                        "own_turn.extra_if",
                        "After {name} {turn}, play {name} {next} if this holds:",
                        name=name(),
                        next=int(str(given["turn"])) + 1,
                        **given,
                    )
                )
        return None

    def _with_each(self, key: str, given: Mapping[str, Value]) -> Markup | None:
        word, each = self.word, self.each
        match key:
            case "sheet.by_turn":
                return each()
            case "score.each_turn":
                return _capital(each()) + "."
            case "score.from_turn":
                return _capital(
                    word("own_turn.from", "{each}, from {name} {turn}.", each=each(), name=self.name(), **given)
                )
            case "work.in_a_turn":
                return _capital(word("own_turn.limit", "{each}, {limit}.", each=each(), **given))
            case "score.turn_cap":
                return word("own_turn.cap", "At most {cap} {each}.", each=each(), **given)
            case "work.turn_loss":
                return word("own_turn.loss", "Lose at most {cap} {each}.", each=each(), **given)
            case "work.stops":
                return word(
                    "own_turn.stops",
                    "Check {each}, at its end: the game stops the first time that it holds.",
                    each=each(),
                )
            case "work.running.how":
                return word(
                    "own_turn.running",
                    "Add up the points that have been scored {each} so far, within their limits.",
                    each=each(),
                )
        return None

    def _without(self, key: str, given: Mapping[str, Value]) -> Markup | None:
        word = self.word
        match key:
            case "length.turns":
                return self.count(given["count"])
            case "work.turn_before":
                return word("own_turn.before", "{one} earlier", one=self.count(1))
            case "length.unlimited":
                return word("own_turn.unlimited", "no limit")
            case "work.played":
                return word("own_turn.played", "Only what was really played counts.")
            case "work.line_total":
                return word("own_turn.line_total", "Points for the whole game")
            case "work.all_turns":
                return word("own_turn.all", "added up for the whole game")
            case "work.last_turn":
                return word("own_turn.last", "The game has run its full length.")
        return None
