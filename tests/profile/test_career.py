"""One person's games and drills, added up."""

from ratscrew.drill.result import Day, DrillResult
from ratscrew.match.attempts import Attempt
from ratscrew.match.tally import Score
from ratscrew.profile.career import TREND, Career, Records
from ratscrew.profile.history import History
from ratscrew.profile.players import id_for
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import PlayerSummary, Summary


def day(number):
    return Day(number, str(number))


def game(started, ms, slaps=5, winner=1, cpu=None, helped=False, slowed=False):
    attempts = [Attempt("hit", ("double",), ms)]
    part = PlayerSummary(slaps, 0, 0, 0, [], [ms - 50] + [ms] * (slaps - 1), {}, ms, attempts)
    return Summary("", "", started, ["Ana"], [], cpu, winner, [], 9, helped, not slowed, [part])


def drill(started, ms=500, played_on=10, daily=None):
    hit = Attempt("hit", ("tens",), ms)
    return DrillResult(
        "", "", "", started, day(played_on), daily and day(daily), 60, None, True, [hit]
    )


def career_of(*played):
    career = Career()
    for each in played:
        if isinstance(each, DrillResult):
            career.add_drill(each)
        else:
            career.add_game(each, 1, ("cpu", each.cpu))
    return career


def test_records_come_from_games_without_help():
    career = career_of(
        game(1, 600, cpu="easy"),
        game(2, 500, cpu="pharaoh", winner=2),
        game(3, 400, slaps=4, cpu="medium"),
        game(4, 700, cpu="hard", slowed=True),
        game(5, 200, cpu="expert", helped=True),
        game(6, 800, cpu="lion", winner=None),
    )
    assert career.records(day(10)) == Records(350, 500, "medium")
    assert career.games == 6
    assert career.wins.total() == 4
    assert career.unfinished == 1
    assert career.losses == {("cpu", "pharaoh"): 1}


def test_the_trend_is_the_latest_games_in_order_however_they_are_added():
    career = career_of(*(game(started, 300 + started) for started in range(30, 0, -1)))
    assert career.trend == list(range(331 - TREND, 331))
    assert career.rival_ms == 329


def test_attempts_come_in_order_of_time_from_games_and_drills():
    career = career_of(game(3, 300), drill(4, 400), drill(2, 200), game(1, 100))
    assert [attempt.ms for attempt in career.attempts()] == [100, 200, 300, 400]


def test_only_the_first_try_on_the_day_counts():
    first = drill(2, 600, daily=10)
    career = career_of(drill(3, 200, daily=10), first, drill(4, 200, played_on=11, daily=10))
    assert career.counted_daily(day(10)) == first
    assert career.records(day(10)) == Records(None, None, None, None, first.score, 1, 1)


def test_a_streak_stands_until_a_whole_day_is_missed():
    career = career_of(*(drill(n, played_on=n, daily=n) for n in (1, 2, 3, 9, 10)))
    streaks = [career.records(day(today)).daily_streak for today in range(7, 13)]
    assert streaks == [1, 2, 2, 2, 2, 0]
    assert career.records(day(12)).longest_daily_streak == 3


def test_a_rehearsed_day_keeps_a_streak_and_sets_no_record():
    honest = [drill(n, 600, played_on=n, daily=n) for n in (8, 10)]
    rehearsed = drill(1, played_on=8, daily=9), drill(9, 200, played_on=9, daily=9)
    records = career_of(*honest, *rehearsed).records(day(10))
    assert records.daily_streak == 2
    assert records.best_daily_score == honest[0].score


def daily_of_ana(number):
    return drill(number, played_on=number, daily=number)._replace(
        player_id=id_for("Ana"), name="Ana"
    )


def test_every_count_of_a_game_is_added_to_the_total():
    total = Score()
    for _ in range(2):
        PlayerSummary(1, 2, 3, 4, [], [], {}, None, []).add_to(total)
    assert total.races == 2
    assert total.guesses == 4
    assert total.wrong_slaps == 6
    assert total.burned == 8


def test_a_streak_that_goes_on_is_news_only_as_the_longest():
    history = History(Settings(), day(2))
    history.add(daily_of_ana(1))
    history.add_newest(daily_of_ana(2))
    assert history.new_bests(id_for("Ana")) == {"longest_daily_streak"}


def test_attempts_are_in_order_of_time_however_they_were_added():
    career = career_of(drill(4, ms=100), game(3, 700), drill(1, ms=900), game(1, 800))
    assert [attempt.ms for attempt in career.attempts()] == [800, 900, 700, 100]


def test_drills_are_in_order_of_time_whatever_their_ids():
    career = career_of(drill(2)._replace(id="a"), drill(1)._replace(id="b"))
    assert [one.id for one in career.latest_drills] == ["b", "a"]


def test_people_of_one_name_are_numbered_in_order():
    history = History(Settings(), day(10))
    for number in (1, 2, 3):
        history.add(drill(number)._replace(player_id=str(number), name="Jo"))
    assert [player.name for player in history.players()] == ["Jo", "Jo (2)", "Jo (3)"]
