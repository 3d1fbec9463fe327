"""The manual keeps up with the product."""

import ast
import re

import click
import pytest

from publisher.cli.main import COMMANDS, main
from publisher.load.shapes import keys_of
from publisher.load.validation import read_model
from publisher.model.collection import Collection
from publisher.model.pack import Pack
from publisher.model.scenario import Module, Scenario
from publisher.model.system import System

CODE = re.compile(r"[a-z]+(-[a-z0-9]+)*")


def page(repo, name):
    return (repo / "docs" / name).read_text(encoding="utf-8")


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def parameters(definition):
    if isinstance(definition, ast.ClassDef):
        return [part.target.id for part in definition.body if isinstance(part, ast.AnnAssign)]
    return [part.arg for part in definition.args.posonlyargs + definition.args.args if part.arg not in ("self", "cls")]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and CODE.fullmatch(str(node.value)) else set()


def code_places(nodes):
    """For each function or class, where its parameter `code` stands; None if it has none, or a language's."""
    definitions = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return {
        node.name: parameters(node).index("code")
        if "code" in parameters(node) and "language" not in node.name.lower()
        else None
        for node in definitions
    }


def problem_codes(repo):
    """Every literal that is passed for a parameter named `code`."""
    files = [list(ast.walk(ast.parse(path.read_bytes()))) for path in sorted((repo / "publisher").rglob("*.py"))]
    shared = {name: place for nodes in files for name, place in code_places(nodes).items() if place is not None}
    codes = set()
    for nodes in files:
        places = shared | code_places(nodes) | {"BadValueError": 0}
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            if (place := places.get(called(call))) is not None and place < len(call.args):
                codes |= literals(call.args[place])
    return codes


def test_every_problem_code_is_explained(repo):
    manual = "".join(path.read_text(encoding="utf-8") for path in (repo / "docs/problems").glob("*.md"))
    codes = problem_codes(repo)
    assert {"unknown-key", "table-gap", "bad-quantity", "text-cut"} <= codes
    assert sorted(codes - set(re.findall(r"(?m)^\| `([\w-]+)` \|", manual))) == []


def reference(repo):
    return "".join(
        page(repo, name)
        for name in (
            "format.md",
            "forces.md",
            "dice.md",
            "text.md",
            "rosters.md",
            "turns.md",
            "players.md",
            "maps.md",
            "boards.md",
            "modules.md",
            "packs.md",
        )
    )


def nodes_below(node):
    yield node
    for shape in keys_of(node).values():
        while inner := shape.by_id or shape.items:
            shape = inner
        if shape.node not in (None, node):
            yield from nodes_below(shape.node)


def test_every_key_and_choice_of_the_format_is_in_the_reference(repo):
    words = set(re.findall(r"`([\w-]+)`", reference(repo)))
    nodes = {node for model in (Scenario, Module, Pack, System, Collection) for node in nodes_below(model)}
    keys = {(node.__name__, word) for node in nodes for key, s in keys_of(node).items() for word in (key, *s.choices)}
    assert sorted((node, word) for node, word in keys if word not in words) == []


def test_the_references_examples_can_be_read(repo):
    examples = re.findall(r"```yaml\n(.*?)```", reference(repo), re.DOTALL)
    assert len(examples) > 8
    for example in (it for it in examples if not re.match("# content/(modules|packs|scenarios)/", it)):
        model = System if "/systems/" in example else Collection if "collection.yaml" in example else Scenario
        head = "" if "format: 1" in example else "format: 1\nlanguage: en\ntitle: Example\n"
        assert list(map(str, read_model(model, head + example, "format.md", "x").problems)) == []


def test_the_references_whole_scenarios_pass_the_strict_check(repo, project, run):
    examples = re.findall(r"```yaml\n(# A whole scenario.*?)```", reference(repo), re.DOTALL)
    assert any("columns:" in example for example in examples) and any("conversion:" in example for example in examples)
    head = "format: 1\nlanguage: en\ntitle: Example\n"
    root = project({f"content/scenarios/s{number}.yaml": head + text for number, text in enumerate(examples)})
    checked = run("-C", root, "check", "--strict")
    assert checked.exit_code == 0, checked.output


def test_the_modules_and_packs_of_the_manual_pass_the_strict_check_together(repo, project, run):
    files = dict(
        re.findall(r"```yaml\n# (content/\S+)\n(.*?)```", page(repo, "modules.md") + page(repo, "packs.md"), re.DOTALL)
    )
    checked = run("-C", project(files), "check", "--strict")
    assert (len(files), checked.exit_code) == (4, 0), checked.output


def options_of(command):
    for parameter in command.params:
        if isinstance(parameter, click.Option) and not parameter.hidden:
            yield parameter.opts[0]
    for subcommand in getattr(command, "commands", {}).values():
        yield subcommand.name
        yield from options_of(subcommand)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(repo, name):
    opening, *sections = page(repo, "commands.md").split("\n## ")
    (section,) = [section for section in sections if section.startswith(name)]
    assert [option for option in options_of(main) if option not in opening] == []
    command = main.get_command(None, name)
    assert [option for option in options_of(command) if option not in section] == []
