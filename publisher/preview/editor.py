"""What the preview's page can ask of the editor. Each request is plain data, and so is each answer."""

import re
from collections.abc import Callable
from functools import cache
from threading import Lock

from publisher.editing import forms
from publisher.editing.desk import Desk, changed_meanwhile
from publisher.editing.dragging import drop, handles_of
from publisher.editing.entries import EntryForm, Message
from publisher.editing.pieces import PIECES, Builder
from publisher.editing.splicing import YamlText
from publisher.editing.systems import GENERIC, name_game
from publisher.load.project import Project
from publisher.model.language import parse_variant
from publisher.model.message import figures_in
from publisher.model.scenario import Game
from publisher.preview.map_view import map_view
from publisher.preview.page import Data, PreviewPage
from publisher.preview.session import PreviewSession
from publisher.problems import Phrase, ProblemError, say
from publisher.render.views.game_text import GameText
from publisher.render.views.sections import section_title
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.faults import ACCEPTABLE
from publisher.translate.domains import SYSTEM_PREFIX, is_shared
from publisher.translate.text.translator import Translator

_ONE_LINE = ("name", "title", "subtitle", "label", "range", "value", "needs", "points", "section")
"""In these, Enter saves."""
_ADD = {"rule": say("Add a rule below"), "step": say("Add a step below"), "row": say("Add a row below")}


class Editor:
    def __init__(self, session: PreviewSession, page: PreviewPage) -> None:
        self._session, self._page, self._desk, self._lock = session, page, Desk(session.root), Lock()
        self.requests: dict[str, Callable[[Data], Data]] = {
            "open": self._open,
            "check": self._check,
            "save": self._save,
            "arrange": self._arrange,
            "text": self._text,
            "save-text": self._save_text,
            "pieces": self._pieces,
            "add-piece": self._add_piece,
            "map": self._map,
            "drop": self._drop,
            "undo": self._undo,
        }

    def answer(self, name: str, request: Data) -> Data:
        """With `problems`, nothing was changed."""
        with self._lock:
            desk, edits = self._desk, [*self._desk.done]
            try:
                answer = self.requests[name](request)
            except ProblemError as refusal:
                answer = {"problems": [self._page.problem(problem) for problem in refusal.problems]}
            if desk.done != edits:
                self._session.changed()
            return answer

    @property
    def history(self) -> Data:
        return {"undo": bool(self._desk.done), "redo": bool(self._desk.undone)}

    @property
    def _project(self) -> Project:
        return Project(self._desk.root)

    def _said(self, words: Phrase | str) -> str:
        return self._page.say(words) if isinstance(words, Phrase) else words

    def _entry(self, target: Data) -> EntryForm:
        return EntryForm(self._project, Message(target["domain"], target["key"], parse_variant(target["language"])))

    def _game_to_name(self, request: Data) -> Game | None:
        """The words "Any rules" are not changed for all scenarios: this one gets a game of its own."""
        if (request["target"].get("domain"), request["target"].get("key")) != (SYSTEM_PREFIX + GENERIC, "name"):
            return None
        game = self._project.game(request["scenario"])
        return game if game.scenario.language == request["target"]["language"] and not game.games[1:] else None

    def _open(self, request: Data) -> Data:
        if self._game_to_name(request):
            return {
                "digest": "",
                "fields": [{"path": [], "label": self._said(say("The name of the game")), "value": ""}],
            }
        return self._open_entry(request["target"]) if "domain" in request["target"] else self._open_value(request)

    def _open_entry(self, target: Data) -> Data:
        entry, label = self._entry(target), say("Translation")
        if is_shared(target["domain"]):
            label = say("Your club's wording, in every scenario that prints this")
        return {
            "file": entry.file,
            "digest": entry.digest,
            "line": entry.found.entry and entry.found.entry.line,
            "fields": [{"path": [], "label": self._said(label), "value": entry.value, "language": target["language"]}],
            "entry": {
                "source": entry.source,
                "language": entry.source_language,
                "previous": entry.found.former_source(entry.source),
                "notes": entry.notes,
            },
        }

    def _open_value(self, request: Data) -> Data:
        target = request["target"]
        opened, path, game = (
            self._desk.open(target["file"]),
            tuple(target["path"]),
            self._project.load(request["scenario"])[0],
        )
        text, thing = YamlText(opened.text, opened.file), forms.thing_at(path)
        fields = forms.fields_of(text, thing) if thing and request.get("new") else forms.fields_at(text, path)
        answer = {"file": opened.file, "digest": opened.digest, "line": text.line_of(path)}
        answer["fields"] = [self._field(it, game, bool(request.get("new"))) for it in fields]
        named = sorted({name for field in fields for name in figures_in(field.value)})
        answer["figures"] = [
            {
                "name": name,
                "value": figure.value.source,
                "target": {"file": figure.at().file, "path": figure.value.position.path},
            }
            for name in named
            if game and (figure := game.scenario.figures.get(name)) and figure.value
        ]
        if thing and not request.get("new"):
            ways = {name: bool(forms.neighbour(text, thing, way)) for name, way in (("up", -1), ("down", 1))}
            answer["thing"] = {"add": self._said(_ADD[thing.kind]), **ways} if thing.kind in _ADD else {}
        return answer

    def _field(self, field: forms.Field, game: Game | None, blank: bool) -> Data:
        is_section = field.path[-1] == "section"
        label = (
            say("The figure {name}, wherever it is used", name=field.path[1])
            if field.path[0] == "figures" and field.path[-1] == "value"
            else field.label
        )
        found: Data = {
            "path": field.path,
            "label": self._said(label),
            "value": field.value if is_section or not blank else "",
            "long": field.path[-1] not in _ONE_LINE and field.path[0] not in ("figures", "map"),
        }
        if is_section and game:
            words, scenario = (
                GameText(game, Translator(game.scenario.language, Catalogues(self._project), game)),
                game.scenario,
            )
            shown = (it for it in scenario.section_order() if it == field.value or scenario.headed_by(it) == it)
            found["choices"] = [
                (it if it == field.value or it != "rules" else "", section_title(words, it).striptags()) for it in shown
            ]
        return found

    def _check(self, request: Data) -> Data:
        found = self._entry(request["target"]).problems(request["values"][0][1])
        return {"checks": [self._page.problem(it) | {"acceptable": it.code in ACCEPTABLE} for it in found]}

    def _save(self, request: Data) -> Data:
        target, typed = request["target"], {tuple(path): str(value) for path, value in request["values"]}
        if game := self._game_to_name(request):
            if typed[()].strip():
                name_game(self._desk, self._project, game, typed[()])
            return {}
        if "domain" in target:
            entry = self._entry(target)
            if entry.digest != request["digest"]:
                raise changed_meanwhile(entry.file)
            self._desk.save(
                entry.file, entry.with_translation(typed[()], request.get("accept", ())).to_bytes(), entry.digest
            )
            return self._check(request)
        with self._desk.editing(target["file"], str(request["digest"])) as text:
            if request.get("new") and (thing := forms.thing_at(tuple(target["path"]))):
                game = self._project.load(request["scenario"])[0]
                forms.add(text, thing, typed, game.scenario.rules if game else {})
            else:
                forms.save(text, path := tuple(target["path"]), typed)
                for other in map(tuple, request.get("also", ()) if path in typed else ()):
                    forms.save(text, other, {other: typed[path]})
        return {}

    def _arrange(self, request: Data) -> Data:
        """Moves a rule, a step or a row one `way`, or without one removes it."""
        with self._desk.editing(request["target"]["file"], str(request["digest"])) as text:
            if (thing := forms.thing_at(tuple(request["target"]["path"]))) and not request["way"]:
                forms.remove(text, thing)
            elif thing and (other := forms.neighbour(text, thing, int(request["way"]))):
                text.swap(thing.path, other)
        return {}

    def _text(self, request: Data) -> Data:
        project = self._project
        opened = self._desk.open(request.get("file") or project.shown_name(project.game_files[request["scenario"]]))
        return {"file": opened.file, "digest": opened.digest, "text": re.sub(r"\r\n?", "\n", opened.text)}

    def _save_text(self, request: Data) -> Data:
        opened = self._desk.open(request["file"])
        text = str(request["text"]).replace("\n", "\r\n" if "\r\n" in opened.text else "\n")
        self._desk.save(opened.file, opened.encoded(text), str(request["digest"]))
        return self._text(request)

    def _pieces(self, request: Data) -> Data:
        game = self._project.game(request["scenario"])
        suited = ((id, piece) for id, piece in PIECES.items() if piece.suits(game))
        pieces = [{"id": id, "group": self._said(it.group), "label": self._said(it.label)} for id, it in suited]
        return {"pieces": pieces, "rule": {"file": game.scenario.at().file, "path": ["rules", ""]}}

    def _add_piece(self, request: Data) -> Data:
        game, piece = (project := self._project).game(request["scenario"]), PIECES[request["piece"]]
        with self._desk.editing(game.scenario.at().file, None) as text:
            if piece.suits(game):
                piece.add(Builder(text, game, Translator(game.scenario.language, Catalogues(project))))
        return {}

    def _map(self, request: Data) -> Data:
        game = (project := self._project).game(request["scenario"])
        if not game.scenario.map:
            return {"maps": []}
        translator = Translator(game.scenario.language, Catalogues(project), game)
        digest_of = cache(lambda file: self._desk.open(file).digest)
        return {"maps": [map_view(site, translator, digest_of) for site in sites(Ruler(game))]}

    def _drop(self, request: Data) -> Data:
        site = sites(Ruler(self._project.game(request["scenario"])))[int(request["map"])]
        handle = list(handles_of(site))[int(request["handle"])]
        with self._desk.editing(handle.position.file, str(request["digest"])) as text:
            drop(text, site, handle, float(request["x"]), float(request["y"]))
        return {}

    def _undo(self, request: Data) -> Data:
        file = self._desk.undo(again=(again := bool(request.get("again"))))
        said = say("Done again in {file}", file=file) if again else say("Undone in {file}", file=file)
        return {"remark": self._said(said)} if file else {}
