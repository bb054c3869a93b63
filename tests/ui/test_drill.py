import hashlib
import json
from collections import Counter
from datetime import date

import pytest

from ratscrew.cli import main
from ratscrew.cli.exit_summary import exit_summary
from ratscrew.drill.cards import Plan, daily_plan, drill_cards
from ratscrew.drill.drill import Drill, score
from ratscrew.engine.patterns import PATTERNS
from ratscrew.storage import drills as practices
from ratscrew.storage.folders import drills_file, saved_games
from ratscrew.text.cells import width
from tests.driver import Driver, at_table
from tests.support import DOUBLE, PLAIN

BASIC = {"double": 1, "sandwich": 1}


def play(game, ms=400, skip=0):
    """Slap each pattern after this long, but for the first few. Gives the cards that landed."""
    drill, cards = game.press("s").app.screens[-1]._drill, []
    for _ in range(500):
        if drill.over:
            return cards
        if drill.card and drill.card not in cards:
            cards.append(drill.card)
            if drill.card.matches and (skip := skip - 1) < 0:
                game.press(f"{ms} s").sees(f" in {ms} ms")
        game.wait(game.app.due - game.now)
    raise AssertionError("it never ends")


def records(capsys, name="Player 1"):
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["players"][name]["records"]


@pytest.fixture
def on_day(monkeypatch):
    return lambda text: monkeypatch.setattr(practices, "today", lambda: practices.day_of(text))


@pytest.mark.parametrize("name", PATTERNS)
def test_a_drill_is_rich_in_its_pattern_and_uneven_in_its_pace(name):
    drills = [drill_cards(Plan(seed, {"double": 0, name: 1})) for seed in range(10)]
    cards = [card for drill in drills for card in drill]
    assert 30 <= sum(name in card.matches for card in cards) < 0.45 * len(cards)
    assert len({card.until - card.ms for card in cards}) > 100
    assert all(59_000 < drill[-1].until < 64_000 for drill in drills)


def test_how_long_a_card_stays_does_not_depend_on_the_cards():
    one, two = (drill_cards(Plan(1, weights))[:25] for weights in (BASIC, {"flush": 1}))
    assert [card.until - card.ms for card in one] == [card.until - card.ms for card in two]


@pytest.mark.parametrize("ms", [20, 110, 250])
def test_slapping_every_card_scores_next_to_nothing(ms):
    def scored(seed, wanted):
        drill = Drill(drill_cards(Plan(seed, BASIC)))
        for _ in range(200):
            if drill.step() and (reaction := wanted(drill.card)):
                drill.slap(drill.card.ms + reaction)
                drill.slap(drill.card.ms + reaction + 300)
        return score(drill.marks)

    blind = sum(scored(seed, lambda _: ms) for seed in range(50))
    slow_and_right = sum(scored(seed, lambda card: card.matches and 950) for seed in range(50))
    assert blind < slow_and_right / 5


@pytest.mark.parametrize(
    ("day", "digest"), [("2026-12-25", "10577e7692c46cbf"), ("2031-03-01", "908d703337ba425f")]
)
def test_a_dates_drill_is_the_same_in_every_release(day, digest):
    plan = daily_plan(date.fromisoformat(day).toordinal())
    cards = [(c.ms, c.until, str(c.pile[-1]), sorted(c.matches)) for c in drill_cards(plan)]
    assert hashlib.sha256(repr((sorted(plan.weights), cards)).encode()).hexdigest()[:16] == digest


def test_a_whole_drill_and_a_better_one(capsys):
    game = Driver().press("d").sees("DRILL")
    hits = sum(bool(card.matches) for card in play(game, 500, skip=1)) - 1
    game.sees(f"{hits} hits · 1 missed · 0 wrong slaps").sees(f"score {100 * hits} · median 500 ms")
    game.sees(r"(double|sandwich) +500 ms").lacks("best|trend")
    first = Driver("drill", "--seed", 1, "--names", "Cy")
    play(first, 500)
    play(first.press("enter"), 300)
    best = records(capsys, "Cy")["best_drill_score"]
    first.sees(f"New best: drill score {best}!").sees("trend 500 .. 300 ms")
    assert saved_games() == []


@pytest.mark.parametrize(("size", "rich"), [((40, 12), False), ((80, 24), False), ((80, 23), True)])
def test_a_miss_is_shown_and_named_and_a_wrong_slap_too(size, rich):
    game = Driver("drill", "--seed", 1, "--pattern", "tens", "--seconds", 20, size=size, rich=rich)
    game.sees("Slap: double · tens").press("space 1500 s").sees(r"No pattern \(300 ms\)")
    game.wait_for(r"Missed: Tens \w+. \w+.")
    assert len(game.frame) <= size[1] and max(map(width, game.frame)) <= size[0]
    game.wait_for("1 wrong slap")


def test_a_pause_or_a_stall_hides_the_cards_and_costs_no_miss():
    game = Driver("drill", "--seed", 1).press("s")
    drill = game.app.screens[-1]._drill
    for _ in range(50):
        if not (drill.card and drill.card.matches):
            game.wait(game.app.due - game.now)
    game.press("escape 60000").sees("PAUSED").lacks("[♣♦♥♠]").press("s")
    game.stalled = True
    game.press("1300 s 60000").sees("PAUSED")
    assert drill.marks == []


def test_it_leans_on_the_weakest_pattern_unless_told_otherwise(monkeypatch):
    monkeypatch.setattr("ratscrew.cli.interactive.new_seed", lambda: 1)

    def dealt(*flags):
        drills = [Driver("drill", "--names", "Ana", "--seconds", 600, *flags) for _ in range(2)]
        cards = (card for game in drills for card in game.app.screens[-1]._drill._coming)
        return Counter(name for card in cards for name in card.matches)

    at_table("5H 5C 2C / 8S 9D").press("a k 200 a 2000 k").app.leave_game()
    weak = dealt()
    assert weak["sandwich"] > 1.5 * weak["double"]
    even = dealt("--seed", 1)
    assert even["sandwich"] < 1.3 * even["double"]


def test_the_first_try_on_the_day_counts_and_makes_a_streak(on_day, capsys):
    for day in ("2026-12-23", "2026-12-24", "2026-12-25"):
        on_day(day)
        game = Driver().press("t").sees(f"daily {day}").sees("The first try counts")
        cards = play(game, 600, skip=1)
    game.sees("Daily streak: 3").sees("longest streak 3")
    hits = sum(bool(card.matches) for card in cards) - 1
    line = f"Ratscrew daily 2026-12-25 ○{'●' * hits} score {90 * hits}, median 600 ms"
    assert exit_summary(game.app.session) == line
    before = records(capsys)
    assert play(game.press("enter").sees("Practice only"), 200) == cards
    assert (exit_summary(game.app.session), records(capsys)) == (line, before)
    for day, streak in (("2026-12-26", 3), ("2026-12-27", 0)):
        on_day(day)
        assert records(capsys)["daily_streak"] == streak
    late = Driver("daily", "--date", "2026-12-26")
    play(late)
    assert exit_summary(late.app.session).endswith("ms (practice)")
    assert records(capsys)["longest_daily_streak"] == 3


def test_a_daily_that_is_killed_has_had_its_first_try_and_one_that_is_left_keeps_its_marks():
    Driver("daily").press("s 3000")
    Driver("daily").sees("Practice only")
    game = Driver("daily", "--names", "Cy").press("s 1500 s")
    game.app.close()
    assert exit_summary(game.app.session).endswith("(unfinished)")
    assert len(practices.load()[0][-1].marks) == 1


def test_a_torn_line_costs_no_other_drill(home):
    play(Driver("drill", "--seconds", 5))
    drills_file().write_bytes(drills_file().read_bytes() + b'{"version": 1, "na')
    play(Driver("drill", "--seconds", 5))
    drills, [fault] = practices.load()
    assert (len(drills), "line 2" in fault) == (2, True)


def test_replay_and_resume_still_find_the_last_game():
    at_table(PLAIN).press("a").app.leave_game()
    play(Driver("drill", "--seconds", 5))
    Driver("replay").sees("/1 ")
    assert Driver("resume").moves == "place1"


@pytest.mark.parametrize("rich", [False, True])
def test_a_new_best_is_celebrated_when_it_happens_but_not_with_hints(capsys, rich):
    at_table(DOUBLE).press("a k 400 s").lacks("best").app.leave_game()
    at_table(DOUBLE).press("a k 401 s").lacks("best").app.leave_game()
    at_table("5H / 5S", "--hints").press("a k 200 s").lacks("best").press("3000").lacks("New best")
    game = at_table("5H / 5S", rich=rich).press("a k 350 s").sees("New best for Ana: 350 ms!")
    game.press("3000").sees("New best for Ana: fastest slap 350 ms!")
    assert records(capsys, "Ana")["fastest_slap_ms"] == 350


def test_the_highest_level_beaten(capsys):
    for level, flags, news in (
        ("hard", (), True), ("easy", (), False), ("expert", ("--hints",), False),
        ("expert", ("--handicap", "2:900"), False), ("rival", (), False),
    ):  # fmt: skip
        game = (
            at_table("5H / 5S", "--cpu", level, "--seed", 1, *flags).press("a").wait_for("pile 2")
        )
        assert ("beaten" in game.press("s 3000").sees("Ana wins").text) == news
    assert records(capsys, "Ana")["highest_level_beaten"] == "hard"
    Driver().press("s").sees("Records: hard beaten")


def test_only_the_first_slap_at_a_card_counts():
    drill = Drill([next(card for card in drill_cards(Plan(1, BASIC)) if card.matches)])
    drill.step()
    for ms in (50, 300, 400):
        drill.slap(drill.card.ms + ms)
    assert [mark.kind for mark in drill.marks] == ["wrong"]


def test_late_slaps_do_nothing_on_the_result():
    game = Driver("drill", "--seconds", 5, "--keys", "n,m").press("m").wait_for("wrong slap")
    game.press("300 m 300 m").sees("wrong slap").press("1000 m").sees("Sums of ten")
