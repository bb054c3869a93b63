"""What each key of each screen asks the app to do."""

import copy
from dataclasses import fields

from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.screen import Open, Step
from tests.driver import Driver, text_of
from tests.ui.screens import PLACES


def in_words(effect, game):
    if isinstance(effect, Open):
        heading = text_of(effect.screen.view(game.viewer)).splitlines()[0]
        return f"open {type(effect.screen).__name__} {heading.strip()!r}"
    if isinstance(effect, Step):
        return ", ".join(in_words(one, game) for one in effect.effects)
    if isinstance(effect, Save):
        before = game.app.session.settings
        after = effect.change(before)
        names = (field.name for field in fields(before))
        changed = [name for name in names if getattr(after, name) != getattr(before, name)]
        return f"change {changed}"
    values = effect if isinstance(effect, tuple) else ()
    plain = [value for value in values if isinstance(value, str | int)]
    return f"{type(effect).__name__} {plain or ''}".strip()


def keys_of(screen, source, game):
    """A line for each binding. Each acts on a copy, so that none moves the cursor for the next."""
    for at, binding in enumerate(screen.bindings(source)):
        if any(binding.keys):
            key = Key(binding.keys[0], game.now, source=source)
            effects = copy.copy(screen).bindings(source)[at].act(key) or ()
            asked = ", ".join(in_words(effect, game) for effect in effects)
            repeats = " (repeats)" if binding.repeats else ""
            yield f"{' '.join(binding.keys)}{repeats} [{binding.help}] {asked}"


def test_snapshot_of_what_each_key_does(said, home, monkeypatch):
    monkeypatch.setattr(Driver, "watcher", None)
    for number, (place, reach) in enumerate(PLACES.items()):
        monkeypatch.setenv("RATSCREW_HOME", str(home / str(number)))
        game = reach()
        top = game.app.screens[-1]
        for source in (HOST, GUEST) if game.app.session.guest else (HOST,):
            screen = top.forms[source] if hasattr(top, "forms") else top
            for line in keys_of(screen, source, game):
                said.add(f"{place}{', guest' if source else ''}: {line}")
    said.check()
