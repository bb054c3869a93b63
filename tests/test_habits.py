"""Habits of the source that no linter checks."""

import ast

from tests.paths import ROOT


def nodes_in(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path.name, node


def test_no_screen_changes_the_session():
    changed = [
        f"{name}: {ast.unparse(node)}"
        for name, node in nodes_in("src/ratscrew/ui")
        if isinstance(node, ast.Attribute)
        and (isinstance(node.ctx, ast.Store) or node.attr == "notify")
        and ast.unparse(node.value).endswith("session")
    ]
    assert changed == []
