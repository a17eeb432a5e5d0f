"""The wheel's imports point down, as `docs/architecture.md` shows."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

WHEEL = Path(__file__).parents[1] / "pypkg" / "pegsolitaire"
# From the top. A part may import those on later lines, but not one on its own line.
LAYERS = """
    __main__
    cli worker public
    puzzles lessons classics
    solver.questions
    solver.memory
    solver.moves solver.counting solver.plans solver.traps
    solver.buckets
    solver.verdict
    solver.bits
    solver.steps wire
    drawing
    solver.answer text
    words
    rules
    errors
    messages
"""
DEPTH = {part: at for at, line in enumerate(LAYERS.splitlines()) for part in line.split()}


def part_of(module):
    names = module.split(".")[1:]
    return ".".join(names[: 1 + (names[:1] == ["solver"])])


def imports_in(source, package):
    """A notebook's picture is the one reason to import upward, so `_repr_svg_` is passed over."""
    nodes = [ast.parse(source)]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{name.name}" for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif getattr(node, "name", "") != "_repr_svg_":
            nodes += ast.iter_child_nodes(node)


def upward(module, source):
    part = part_of(module)
    imported = imports_in(source, module.rpartition(".")[0])
    others = {part_of(name) for name in imported if name.startswith("pegsolitaire.")}
    return {each for each in others - {part, "__version__"} if DEPTH[each] <= DEPTH[part]}


def sources():
    for file in sorted(WHEEL.rglob("*.py")):
        yield (
            ".".join(file.relative_to(WHEEL.parent).with_suffix("").parts),
            file.read_text("utf-8"),
        )


def test_no_part_of_the_wheel_imports_one_beside_or_above_it():
    found = {m: upward(m, s) for m, s in sources() if not part_of(m).endswith("__init__")}
    assert len(found) > 50
    assert {module: parts for module, parts in found.items() if parts} == {}


def test_no_modules_import_each_other_in_a_circle():
    modules = dict(sources())
    graph = {
        module: {
            name if name in modules else name.rpartition(".")[0]
            for name in imports_in(source, module.rpartition(".")[0])
        }
        for module, source in modules.items()
    }
    assert set(TopologicalSorter(graph).static_order()) >= set(modules)


@pytest.mark.parametrize(
    "source", ["from ..text import read_text", "def late():\n    import pegsolitaire.text.read"]
)
def test_an_upward_import_is_noticed(source):
    assert upward("pegsolitaire.rules.game", source) == {"text"}
