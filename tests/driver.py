"""The app with no terminal and no clock: a test gives it keys and times, and reads its frames."""

import re
from functools import cache, partial
from unittest import mock

from ratscrew.cli import arguments, interactive
from ratscrew.cli.arguments import parse
from ratscrew.profile.identity import seating
from ratscrew.profile.keys import alternatives
from ratscrew.profile.players import Player, id_for
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import STEPS
from ratscrew.storage.settings import SettingsFile
from ratscrew.text.cells import POLL_INPUT, Size
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.ending.screen import EndScreen
from ratscrew.ui.home.home import Home
from ratscrew.ui.kit.events import Away, Key, Mouse, Shown, Tick
from ratscrew.ui.kit.rows import Switch
from ratscrew.ui.play.grown_ups import CODE, GrownUps
from ratscrew.ui.table.pause import PauseMenu

NAMES = "Ana,Ben"
# The first screen's entry that leads to each of these.
BEHIND = {
    **dict.fromkeys(("Players", "House rules", "Saved games"), "Players, options"),
    **dict.fromkeys(("Drill", "Today's daily", "Statistics"), "Practice"),
}

arguments._parser = cache(arguments._parser)  # the same for every driver


def text_of(frame):
    """The words of a frame, without its pixels."""
    rows = ("".join(text for text, _ in line) for line in frame if line is not POLL_INPUT)
    return "".join(row.replace("▄", " ").rstrip() + "\n" for row in rows)


class Driver:
    """Started with the words of a command line. Frames reach it at once, unless it is `stalled`."""

    watcher = None  # a function that is given the driver at each new frame

    def __init__(self, *words, size=(80, 24), rich=False):
        self.now, self.stalled, self.viewer = 0.0, False, Viewer(Size(*size), rich=rich)
        command, args = parse([str(word) for word in words])
        with mock.patch.multiple(interactive, _run=self._start, _require_terminal=mock.Mock()):
            getattr(interactive, command)(args)

    def _start(self, app, _args, start):
        self.app = app
        app.viewers[0] = self.viewer
        app.carry_out(start, self.now)
        self.wait(0)

    @property
    def frame(self):
        return [line for line in self.app.view(self.viewer) if line is not POLL_INPUT]

    @property
    def text(self):
        return text_of(self.frame)

    @property
    def words(self):
        """The text with its spacing closed up, for sentences that may wrap."""
        return " ".join(self.text.split())

    @property
    def table(self):
        """What the table shows, before it is drawn."""
        return self.app.screens[-1].view(self.viewer).view

    def panel(self, name):
        """What this player's end of the table shows."""
        return next(side for side in self.table.players if side.name == name)

    @property
    def delays(self):
        """How much later each player's slaps land just now."""
        return tuple(map(self.game.match.referee.delays.of, (1, 2)))

    def go_to(self, label):
        """Moves the cursor down to the row that starts with this label."""
        for _ in range(80):
            if self._form.row.label.strip().startswith(label):
                return self.wait(0)
            self._key("down")
            self._confirm()
        raise AssertionError(f"there is no row {label!r}:\n{self.text}")

    def choose(self, *choices):
        """Takes each in turn, by the start of its words: a row, or a command in the bottom line."""
        for words in choices:
            rows = getattr(self._form, "rows", ())
            if any(row.label.strip().startswith(words) for row in rows):
                self.go_to(words)
                self.press("right" if isinstance(self._form.row, Switch) else "enter")
            else:
                self.press(self._key_for(words))
        return self

    def home(self):
        """Goes back to the first screen, from a game or from any menu."""
        for _ in range(9):
            if isinstance(self._form, Home):
                return self
            if isinstance(self._form, PauseMenu):
                self.choose("Menu")
            elif isinstance(self._form, GrownUps):
                self.type(CODE).wait(0)
            elif isinstance(self._form, EndScreen):
                self.press("#" + self._form.stand_ins().get("m", "m"))
            else:
                self.press("escape")
        raise AssertionError(f"there is no way home:\n{self.text}")

    def visit(self, words):
        """Goes to a screen by way of the first screen."""
        with mock.patch.object(Driver, "watcher", None):  # the screens on the way are not news
            self.home().choose(*filter(None, [BEHIND.get(words), words]))
        self.app.changed = True
        return self.wait(0)

    def deal(self):
        """Deals from the first screen, and gives the game's set-up."""
        return self.home().press("space").game.setup

    def enter_text(self, text):
        return self.type(text).press("enter")

    def set(self, label, value):
        """Steps through the values of a row until it shows this one."""
        self.go_to(label)
        for arrow in ["right"] * 20 + ["left"] * 40:
            if value in "".join(text for text, _ in self._form.row.shown(0)):
                return self
            self.press(arrow)
        raise AssertionError(f"{label!r} is never {value!r}:\n{self.text}")

    def _key_for(self, words):
        for binding in self._form.bindings():
            if binding.help.startswith(words):
                key = binding.keys[0]
                return "#" + self._form.stand_ins().get(key, key)
        raise AssertionError(f"there is no row or command {words!r}:\n{self.text}")

    @property
    def _form(self):
        """The top screen, or the host's part of it."""
        screen = self.app.screens[-1]
        return screen.forms[0] if hasattr(screen, "forms") else screen

    def says(self, words):
        assert words in self.words, f"{words!r} is not in:\n{self.text}"
        return self

    @property
    def ended(self):
        return not self.app.screens

    @property
    def game(self):
        return self.app.session.games[-1]

    @property
    def moves(self):
        return " ".join(f"{ruling.move}{ruling.player}" for ruling in self.game.rulings)

    def sees(self, pattern):
        assert re.search(pattern, self.text), f"{pattern!r} is not in:\n{self.text}"
        return self

    def lacks(self, pattern):
        assert not re.search(pattern, self.text), f"{pattern!r} is in:\n{self.text}"
        return self

    def send(self, event):
        self.app.update(event)
        self._confirm()
        self._draw()
        return self

    def press(self, script, source=0):
        """Keys and waits, such as "a 600 k s+l". Keys joined by + arrive together; #5 is a 5."""
        for word in script.split():
            if word.isdecimal():
                self.wait(int(word))
                continue
            for name in ["+"] if word == "+" else word.removeprefix("#").split("+"):
                self._key(name, source)
            self.wait(0)
        return self

    def _key(self, name, source=0):
        text = {"space": " "}.get(name, name if len(name) == 1 else "")
        self.app.update(Key(name, self.now, "press", source, text, alternatives(name)))

    def type(self, text):
        for character in text:
            name = "space" if character == " " else character.lower()
            self.send(Key(name, self.now, text=character))
        return self

    def resize(self, size, rich=False):
        self.viewer = Viewer(Size(*size), rich=rich)
        self.app.note_viewer(self.viewer)
        return self

    def click(self, text):
        """Clicks the last place where this text is shown."""
        [*_, (row, line)] = [each for each in enumerate(self.text.splitlines()) if text in each[1]]
        return self.send(Mouse("click", line.rindex(text), row, self.now)).wait(0)

    def wheel(self, way):
        return self.send(Mouse(f"wheel-{way}", 0, 0, self.now))

    def away(self):
        return self.send(Away(self.now))

    def kill(self):
        """Nothing more is saved, and the system frees the recording."""
        if (recorder := self.app.games._recorder) and recorder._file:
            recorder._file.close()

    def wait(self, ms):
        until = self.now + ms
        for _ in range(100_000):
            self._confirm()
            if self.ended or self.app.due > until:
                self._draw()
                self.now = until
                return self
            self.now = max(self.now, self.app.due)
            self.app.update(Tick(self.now))
        raise AssertionError("it ticks for ever")

    def wait_for(self, pattern, most=60_000):
        until = self.now + most
        while self.now < until and not re.search(pattern, self.text):
            self.wait(min(max(20, self.app.due - self.now), until - self.now))
        return self.sees(pattern)

    def _confirm(self):
        while self.app.confirming and not (self.stalled or self.ended):
            self.app.update(Shown(self.now, self.app.confirming.pop()))
        if Driver.watcher:
            self._draw()

    def _draw(self):
        """Unless each is watched, frames are skipped until a key or a wait is over."""
        if self.app.changed and not self.ended:
            self.app.changed = False
            self.app.view(self.viewer)
            if Driver.watcher:
                Driver.watcher(self)


def at_table(deal, *flags, **options):
    """Ana and Ben, about to place the first card of this deal."""
    return Driver("-y", "--deal", deal, "--names", NAMES, "--pace", 0, *flags, **options)


def seat_players(*names):
    """Saves settings in which these players are listed, and the first two are seated."""
    for number, name in enumerate(names, 1):
        player = Player(id_for(name), name)
        SettingsFile().save(partial(Settings.with_player, player=player, listed=True))
        if number <= 2:
            SettingsFile().save(partial(seating, player=player, seat=number))


def climb_to(step):
    """Gives Player 1 three stars on each step below this one, which is counted from 0."""
    stars = {below.level: 3 for below in STEPS[:step]}
    SettingsFile().save(
        lambda saved: saved.with_player(saved.players.named("Player 1"), stars=stars)
    )


def with_a_child(deal, *flags, **options):
    """Dad, about to place the first card, and Mia, who is a young player."""
    seat_players("Dad", "Mia")
    SettingsFile().save(lambda saved: saved.with_young(saved.players.named("Mia"), True))
    return Driver("-y", "--deal", deal, "--pace", 0, *flags, **options)


def with_players(*names, **options):
    """The players screen, after these names have been added to it."""
    game = Driver(**options).visit("Players")
    for name in names:
        game.choose("Add a player").enter_text(name)
    return game


def play_out(game, slaps=((1, 300), (2, 200)), never=None):
    """Places every card, and slaps every pattern in this order, until the end screen listens."""
    keys = game.game.setup.keys
    for _ in range(3000):
        state = game.wait(600).game.scene.game
        if state.winner:
            return game.wait(2100)
        if state.matches and never not in state.matches:
            for player, ms in slaps:
                game.wait(ms).press(keys[2 * player - 1])
        elif state.placer in game.game.setup.people:
            game.wait(500).press(keys[2 * state.placer - 2])
    raise AssertionError("the game never ends")


def win_every_race(game, never=None):
    """Player 1 slaps each pattern sooner than any CPU that has to look, until the end screen."""
    for _ in range(20_000):
        state = game.game.scene.game
        if state.winner:
            return game.wait(2100)
        if state.matches and never not in state.matches:
            game.press("150 s")
        elif state.placer == 1 and not state.matches:
            game.press("a")
        game.wait(min(500, game.game.match.due - game.now))
    raise AssertionError("the game never ends")
