import hashlib
import itertools
import re
from collections import Counter
from datetime import date

import pytest

from ratscrew.cli import main
from ratscrew.cli.exit_summary import exit_summary
from ratscrew.drill.cards import Plan, daily_plan, drill_cards
from ratscrew.drill.drill import Drill, score
from ratscrew.drill.opponents import nearest_opponent
from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.levels import LEVELS
from ratscrew.storage import drills
from ratscrew.storage.folders import drills_folder, saved_games
from ratscrew.storage.steps import finish
from ratscrew.text.cells import width
from tests.driver import Driver, at_table, win_every_race
from tests.match.stand_ins import DOUBLES
from tests.support import DOUBLE, PLAIN, printed
from tests.ui.screens import after_many_games

BASIC = {"double": 1, "sandwich": 1}


def play(game, ms=400, skip=0, stop_after=None):
    """Slaps each pattern after this long, but for the first few. Gives the cards that landed."""
    drill, cards = game.choose("start").app.screens[-1]._drill, []
    for _ in range(500):
        if drill.over or len(drill.attempts) == stop_after:
            return cards
        if drill.card and drill.card not in cards:
            cards.append(drill.card)
            if drill.card.matches and (skip := skip - 1) < 0:
                game.press(f"{ms} space").sees(f" {ms} ms")
        game.wait(game.app.due - game.now)
    raise AssertionError("it never ends")


def player(capsys, name="Player 1"):
    return printed(capsys, "stats")["players"][name]


def records(capsys, name="Player 1"):
    return player(capsys, name)["records"]


@pytest.fixture
def on_day(monkeypatch):
    day = []
    monkeypatch.setattr(drills, "today", lambda: drills.day_of(day[-1]))
    return day.append


@pytest.mark.parametrize("name", PATTERNS)
def test_a_drill_is_rich_in_its_pattern_and_uneven_in_its_pace(name):
    dealt = [drill_cards(Plan(seed, {"double": 0, name: 1})) for seed in range(5)]
    cards = [card for drill in dealt for card in drill]
    times = sum(name in card.matches for card in cards)
    assert times >= 15, "narrow the pattern's `leads_up` to the cards that can begin it"
    assert times < 0.45 * len(cards)
    assert len({card.until - card.ms for card in cards}) > 100
    assert all(59_000 < drill[-1].until < 64_000 for drill in dealt)


def test_how_long_a_card_stays_does_not_depend_on_the_cards():
    one, two = (drill_cards(Plan(1, weights))[:25] for weights in (BASIC, {"flush": 1}))
    assert [card.until - card.ms for card in one] == [card.until - card.ms for card in two]


def test_slapping_every_card_scores_next_to_nothing():
    def scored(cards, wanted):
        drill = Drill(cards)
        for _ in range(200):
            if drill.step() and (reaction := wanted(drill.card)):
                drill.slap(drill.card.ms + reaction)
                drill.slap(drill.card.ms + reaction + 300)
        return score(drill.attempts)

    deals = [drill_cards(Plan(seed, BASIC)) for seed in range(50)]
    slow_and_right = sum(scored(cards, lambda card: card.matches and 950) for cards in deals)
    for ms in (20, 110, 250):
        blind = sum(scored(cards, lambda _, ms=ms: ms) for cards in deals)
        assert blind < slow_and_right / 5, ms


@pytest.mark.parametrize(
    ("day", "digest"), [("2026-12-25", "10577e7692c46cbf"), ("2031-03-01", "908d703337ba425f")]
)
def test_a_dates_drill_is_the_same_in_every_release(day, digest):
    plan = daily_plan(date.fromisoformat(day).toordinal())
    cards = [(c.ms, c.until, str(c.pile[-1]), sorted(c.matches)) for c in drill_cards(plan)]
    assert hashlib.sha256(repr((sorted(plan.weights), cards)).encode()).hexdigest()[:16] == digest


def test_a_whole_drill_and_a_better_one(capsys):
    game = Driver().visit("Drill").sees("slap these with S")
    hits = sum(bool(card.matches) for card in play(game, 500, skip=1)) - 1
    game.says(f"{100 * hits} points").says(f"● {hits} hits ○ 1 missed x 0 wrong slaps")
    game.says("Usually in 500 ms").lacks("best|last").press("escape").sees("Practice")
    first = Driver("drill", "--seed", 1, "--names", "Cy")
    play(first, 500)
    play(first.press("enter"), 300)
    best = records(capsys, "Cy")["best_drill_score"]
    first.sees(f"(?s){best} points.*Cy's best drill yet").lacks("Last")
    assert saved_games() == []
    assert len(list(drills_folder().iterdir())) == 3


@pytest.mark.parametrize(("size", "rich"), [((40, 12), False), ((80, 24), False), ((80, 23), True)])
def test_a_miss_is_shown_heard_and_named_and_a_wrong_slap_too(size, rich):
    game = Driver("drill", "--seed", 1, "--pattern", "tens", "--seconds", 20, size=size, rich=rich)
    game.sees("(?s)Sum of ten.*Double").press("space 1500 s").sees("no match")
    assert game.app.sounds[-1] == "burn"
    game.wait_for(r"Missed: Sum of ten \w+. \w+.")
    assert game.app.sounds[-1] == "tap"
    assert list(map(width, game.frame)) == [size[0]] * size[1]
    game.wait_for("1 wrong slap")


def test_a_pause_or_a_stall_hides_the_cards_and_costs_no_miss():
    game = Driver("drill", "--seed", 1).press("s")
    drill = game.app.screens[-1]._drill
    for _ in range(50):
        if not (drill.card and drill.card.matches):
            game.wait(game.app.due - game.now)
    game.press("escape 60000").sees("Resume").lacks("[♣♦♥♠]").press("escape")
    game.stalled = True
    game.press("1300 s 60000").sees("Resume")
    assert drill.attempts == []


def test_the_cover_has_its_title_whatever_the_keys():
    game = Driver("drill", "--keys", "1,2").press("#2 1500 escape")
    assert game.table.cover[:2] == ("Paused", None)


@pytest.mark.parametrize("keys", ["?", "s 1500 ?"])
def test_help_in_a_drill_is_about_the_drill(keys):
    Driver("drill").press(keys).sees("A pattern scores 50").lacks("burn|challenge")


def test_it_leans_on_the_weakest_pattern_unless_told_otherwise(monkeypatch):
    monkeypatch.setattr("ratscrew.app.world.new_seed", lambda: 1)

    def dealt(*flags):
        game = Driver("drill", "--names", "Ana", "--seconds", 600, *flags).press("s")
        return Counter(
            name for card in game.app.screens[-1]._drill._coming for name in card.matches
        )

    for _ in range(4):
        at_table("5H 5C 2C / 8S 9D").press("a k 200 a 2000 k").app.games.leave()
    weak = dealt()
    assert weak["sandwich"] > 1.5 * weak["double"]
    even = dealt("--seed", 1)
    assert even["sandwich"] < 1.3 * even["double"]


def test_the_first_try_on_the_day_counts_and_makes_a_streak(on_day, capsys):
    for day in ("2026-12-23", "2026-12-24", "2026-12-25"):
        on_day(day)
        game = Driver().visit("Today's daily").sees(f"Daily {day}").sees("The first try counts")
        cards = play(game, 600, skip=1)
    game.sees("Daily streak: 3")
    hits = sum(bool(card.matches) for card in cards) - 1
    line = f"Ratscrew daily 2026-12-25 ○{'●' * hits} score {90 * hits}, median 600 ms"
    line += ", like " + re.search(r"(\w+) would score about that", game.text)[1]
    assert exit_summary(game.app) == line
    before = records(capsys)
    assert play(game.press("enter").sees("Practice only"), 200) == cards
    assert exit_summary(game.app) == line
    assert records(capsys) == before
    Driver().visit("Practice").sees("daily +✓ played").says("streak: 3 days ○ ○ ○ ○ ● ● ●")
    assert exit_summary(Driver("daily").says(line).app) == line
    for day, streak in (("2026-12-24", 3), ("2026-12-26", 3), ("2026-12-27", 0)):
        on_day(day)
        assert records(capsys)["daily_streak"] == streak
    late = Driver("daily", "--date", "2026-12-26")
    play(late)
    assert "ms (practice), like " in exit_summary(late.app)
    assert records(capsys)["longest_daily_streak"] == 3
    late.press("escape").visit("Today's daily").sees("Daily 2026-12-27")


def test_the_streak_stands_in_a_time_zone_that_is_a_day_behind(on_day, capsys):
    on_day("2026-12-25")
    play(Driver("daily"))
    on_day("2026-12-24")
    assert records(capsys)["daily_streak"] == 1


def test_of_two_windows_the_first_to_deal_a_card_counts(capsys):
    waiting, first = Driver("daily"), Driver("daily")
    play(first, 800)
    counted = records(capsys)
    play(waiting, 200)
    waiting.sees("Practice: it does not count")
    assert records(capsys) == counted
    assert exit_summary(waiting.app) == exit_summary(first.app)


def test_a_rehearsed_day_sets_no_record_and_says_so(on_day, capsys):
    on_day("2026-12-24")
    play(Driver("daily", "--date", "2026-12-25"))
    on_day("2026-12-25")
    play(game := Driver("daily").sees("rehearsed"))
    assert "(rehearsed)" in exit_summary(game.sees("sets no record").app)
    assert records(capsys)["best_daily_score"] is None


def test_a_daily_left_open_past_midnight_deals_todays_cards(on_day):
    on_day("2026-12-24")
    game = Driver("daily")
    on_day("2026-12-25")
    assert play(game) == drill_cards(daily_plan(date(2026, 12, 25).toordinal()))


def test_a_killed_daily_or_drill_counts_as_far_as_it_got(capsys):
    play(Driver("daily"), 500, stop_after=3)
    play(Driver("drill"), stop_after=1)
    Driver("daily").sees("Practice only")
    assert player(capsys)["drills"] == 2
    assert records(capsys)["best_daily_score"] == 300


def test_a_daily_that_is_left_keeps_its_wrong_slaps_and_says_if_it_is_not_saved(home):
    game = Driver("daily", "--names", "Cy").press("s 1500 s")
    game.app.close()
    assert exit_summary(game.app).endswith("x score 0, median – (unfinished)")
    Driver("daily", "--names", "Cy").sees(" x score 0")
    game = Driver("daily").press("s 1500")
    home.rename(f"{home}-gone")
    home.write_text("in the way")
    game.app.close()
    assert "This drill is not saved" in exit_summary(game.app)


@pytest.mark.parametrize("stop_after", [None, 2])
def test_a_drill_can_be_deleted(capsys, stop_after):
    play(Driver("drill", "--names", "Wrong"), stop_after=stop_after)
    Driver().visit("Saved games").sees("Wrong's drill").press("x y").sees("No games yet")
    assert printed(capsys, "stats")["players"] == {}


def test_a_key_that_is_held_as_the_drill_ends_does_nothing_on_the_result():
    game = Driver("drill", "--seconds", 5, "--keys", "n,m").press("m").wait_for("wrong slap")
    game.press("600 m" + " 33 m" * 99).sees("wrong slap").press("400 m").sees("wrong slap")


def test_replay_and_resume_still_find_the_last_game():
    at_table(PLAIN).press("a").app.games.leave()
    play(Driver("drill", "--seconds", 5))
    Driver("replay").sees("1/1")
    assert Driver("resume").moves == "place1"


@pytest.mark.parametrize("rich", [False, True])
def test_a_new_best_is_celebrated_at_the_ending_but_not_with_hints(capsys, rich):
    at_table(DOUBLE).press("a k 400 s").lacks("best").app.games.leave()
    at_table(DOUBLE).press("a k 401 s").lacks("best").app.games.leave()
    at_table("5H / 5S", "--hints").press("a k 200 s").lacks("best").press("3000").lacks("yet")
    game = at_table("5H / 5S", rich=rich).press("a k 350 s")
    game.press("3000").sees("Ana's fastest slap yet: 350 ms")
    assert records(capsys, "Ana")["fastest_slap_ms"] == 350


def test_the_highest_level_beaten(capsys):
    for level, flags, news in (
        ("hard", (), True),
        ("easy", (), False),
        ("expert", ("--hints",), False),
        ("expert", ("--handicap", "2:900"), False),
        ("rival", (), False),
    ):
        game = Driver("-y", "--names", "Ana", "--cpu", level, "--seed", 4, "--minutes", 2, *flags)
        win_every_race(game).sees("Ana wins")
        assert ("first win" in game.text) == news
    assert records(capsys, "Ana")["highest_level_beaten"] == "hard"
    Driver().visit("Statistics").press("tab").says("Anubis beaten")


def test_only_the_first_slap_at_a_card_counts():
    drill = Drill([next(card for card in drill_cards(Plan(1, BASIC)) if card.matches)])
    drill.step()
    for ms in (50, 300, 400):
        drill.slap(drill.card.ms + ms)
    assert [attempt.kind for attempt in drill.attempts] == ["wrong"]


def test_a_near_miss_in_a_drill_is_kept_for_the_advice():
    game = Driver("drill", "--seed", 1, "--pattern", "red-sevens", "--seconds", 30).press("s")
    game.wait_for("7[♣♠], ").press("300 s").app.close()
    [drill] = finish(drills.read_all([]))
    assert "red-sevens" in drill.attempts[-1].near


def test_a_drill_is_open_to_slaps_only_from_its_first_card():
    drill = Drill(drill_cards(Plan(1, BASIC)))
    assert not drill.open
    drill.step()
    assert drill.open


@pytest.mark.parametrize(("ms", "skip", "name"), [(200, 0, "Pharaoh"), (400, 99, "Taweret")])
def test_a_score_is_likened_to_an_opponent(ms, skip, name):
    game = Driver("drill", "--seed", 1)
    play(game, ms, skip)
    game.says(f"{name} would score about that")


def test_a_better_score_is_never_likened_to_a_far_weaker_opponent():
    plan = daily_plan(740_000)
    steps = [list(LEVELS).index(nearest_opponent(plan, points)) for points in range(0, 1500, 100)]
    assert len(set(steps)) >= 5
    assert all(later >= earlier - 1 for earlier, later in itertools.pairwise(steps))


def test_the_first_screen_tells_of_a_new_daily_to_somebody_who_has_played_one(on_day):
    on_day("2026-12-24")
    Driver().lacks("new daily")
    play(Driver("daily"))
    Driver().lacks("new daily")
    on_day("2026-12-25")
    Driver().sees("Practice +new daily").visit("Practice").sees("daily +to play")


def test_practice_shows_the_advice():
    Driver().visit("Practice").says("too early to say")
    after_many_games().visit("Practice").sees(r"You missed \d+ of your last \d+ sums of ten")


def test_a_fastest_slap_is_left_out_beside_a_quicker_usual_slap(capsys):
    at_table(DOUBLE).press("a k 700 s").app.close()
    Driver("--names", "Ana").visit("Statistics").says("Fastest slap 700 ms")
    at_table(DOUBLES, "--hints").press("a k 400 s 1000 " * 4).app.close()
    game = Driver("--names", "Ana").visit("Statistics").says("400 ms").lacks("astest")
    game.press("tab").says("fastest slap 700 ms")
    assert main(["stats"]) == 0
    assert "fastest" not in capsys.readouterr().out
    at_table("5H / 5S").press("a k 600 s 3000").says("Ana wins").lacks("fastest")


def at_the_dailys_first_pattern():
    game = Driver("daily").press("s")
    drill = game.app.screens[-1]._drill
    for _ in range(600):
        if game.wait(100) and drill.card and drill.card.matches:
            return game, drill
    raise AssertionError("no pattern came")


def test_losing_focus_in_the_daily_gives_the_card_its_time_and_hides_no_miss():
    game, drill = at_the_dailys_first_pattern()
    game.away().away().says("It will pause after this card").wait(1600).says("Paused")
    assert [attempt.kind for attempt in drill.attempts] == ["miss"]


def test_a_card_can_still_be_slapped_after_the_daily_has_lost_focus():
    game, drill = at_the_dailys_first_pattern()
    game.away().press("200 s 1600").says("Paused")
    assert [attempt.kind for attempt in drill.attempts] == ["hit"]


@pytest.mark.parametrize("command", [("daily",), ("drill", "--seed", 1)])
def test_a_card_that_never_reached_the_screen_is_dealt_after_the_pause(command):
    game = Driver(*command).press("s 1300")
    drill = game.app.screens[-1]._drill
    first = drill.card
    game.stalled = True
    game.wait(first.until - first.ms + 1000).says("Paused")
    game.stalled = False
    game.app.confirming.clear()
    assert drill.card == first
    game.press("escape 1300")
    assert drill.card.ms == first.until


def test_the_dailys_first_page_has_an_example_of_every_pattern():
    game = Driver("daily", "--date", "2027-01-01")
    game.sees("Sandwich +5♦ +2♣ +5♠").sees("Divorce +Q♦ +4♠ +K♣").sees("Flush +2♥ +9♥")


def test_a_question_in_the_pause_stands_alone_with_its_answers():
    game = Driver("daily").press("s 1600 escape 2000 r")
    assert game.table.cover.title == "End today's one try now?"
    assert game.table.cover.lines == ("N    No, keep my try", "Y    Yes: start again")
    game.press("escape").sees("R +Start again").lacks("one try")
