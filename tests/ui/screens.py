"""Every screen, each reached by playing."""

from ratscrew.match.setup import Setup
from ratscrew.series.ladder import STEPS
from ratscrew.ui.kit.events import Presence
from tests.driver import Driver, at_table, climb_to, play_out, with_a_child, with_players
from tests.match.stand_ins import DOUBLES
from tests.series.climbers import Weak, rulings_of
from tests.support import EXAMPLE, PLAIN, record
from tests.ui.hosted import Hosted

SANDWICH = "a 500 k 500 a 500 k 412 l 23 s"
THREE_RACES = "a k 300 s 200 l 1000 " * 3
FIRST_WINS = "enter a 500 k 300 s 9 l 2100 enter"  # a tournament's game
SECOND_WINS = "enter a 500 k 300 l 9 s 2100 enter"
EVERY_FLAG = [
    *("--sandwich", "--tens", "--red-sevens", "--marriage", "--top-bottom", "--divorce"),
    *("--big-mac", "--run-of-3", "--run-of-4", "--flush", "--ten-sandwich"),
]


def after_many_games():
    """Ben misses most sums of ten."""
    step = STEPS[4]
    for seed in range(7):
        setup = Setup(rules=step.rules, names=("Ben", "Heket"), cpu="frog", minutes=2).dealt(seed)
        record(setup, rulings_of(setup, Weak(step, "missing", seed)))
    return Driver("--names", "Ben")


SCREENS = {
    "first screen": lambda: Driver(),
    "choosing keys": lambda: Driver().go_to("Player 1").type("Ana").press("tab"),
    "against the cpu": lambda: at_table(PLAIN).press("a").home().choose("Who plays", "Opponent"),
    "house rules": lambda: Driver().visit("House rules").choose("King and queen"),
    "options": lambda: Driver().visit("Players, options"),
    "practice": lambda: Driver().visit("Practice"),
    "players": lambda: with_players("Ana"),
    "child": lambda: Driver().visit("With a child"),
    "rules": lambda: Driver().press("?"),
    "saved games": lambda: at_table("5H / 5S").press("a k 300 s 2100").visit("Saved games"),
    "player page": lambda: with_players("Mia").press("enter").go_to("Young").press("space"),
    "statistics": lambda: (
        at_table(DOUBLES, "--piles", 3).press(THREE_RACES + "1000").visit("Statistics")
    ),
    "advice": lambda: after_many_games().visit("Statistics").says("Enter practises them"),
    "records": lambda: after_many_games().visit("Statistics").press("tab"),
    "last step": lambda: climb_to(9) or Driver("ladder").press("right " * 9),
    "ladder": lambda: Driver("ladder"),
    "tournament": lambda: Driver("tournament", "--names", "Ana,Ben,Jo,Mia"),
    "eight entrants": lambda: Driver("tournament", "--names", "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal"),
    "champion": lambda: (
        Driver("tournament", "--names", "Ana,Ben,Jo", "--deal", "5H / 5S")
        .press(f"{FIRST_WINS} {SECOND_WINS} {FIRST_WINS} 2000")
        .says("is the champion")
    ),
    "play-off": lambda: Driver("tournament", "--names", "Ana,Ben,Jo", "--deal", "5H / 5S").press(
        f"{FIRST_WINS} {FIRST_WINS} {FIRST_WINS}"
    ),
    "daily": lambda: Driver("daily", "--date", "2026-01-01"),
    "drill": lambda: Driver("drill", "--seed", 1).press("s 1500 s"),
    "lesson": lambda: Driver("learn").press("a 1200"),
    "dealing": lambda: at_table(EXAMPLE).press("330"),
    "slap": lambda: at_table(EXAMPLE).press(SANDWICH),
    "pile flying to the winner": lambda: at_table(EXAMPLE).press(SANDWICH + " 900"),
    "card burning": lambda: at_table(EXAMPLE).press("a 300 l 330"),
    "challenge and burn": lambda: at_table(EXAMPLE).press(SANDWICH + " 1000 k a 500 k 300 s 700"),
    "top card only": lambda: at_table(EXAMPLE, "--top-card-only").press("a k 200 a 200"),
    "childs hint": lambda: with_a_child("5D 5S 9C / 2C 4H 8H").press("a 2000 a 900"),
    "childs wrong slap": lambda: with_a_child(PLAIN).press("a 300 l 1200"),
    "last seconds": lambda: at_table(PLAIN, "--minutes", 0.15).press("a 100"),
    "hint at jokers": lambda: at_table("JR 2C / JB 3C", "--jokers", "--hints").press("a k 900"),
    "time is up": lambda: at_table(PLAIN, "--minutes", 0.05).press("a 1500 k 1500"),
    "every rule": lambda: at_table(
        "3H 2C 8S KS 9C / 10D 6S 4C 2H", *EVERY_FLAG, "--piles", 10, "--handicap", "1:150"
    ).press("a k 500 a k 500 a k 500 a 300 l 200"),
    "paused": lambda: at_table(EXAMPLE, "--cpu", "hard").press("a escape"),
    "countdown": lambda: at_table(EXAMPLE).press("a escape enter 700"),
    "winning": lambda: at_table("5H / 5S").press("a k 300 s 1600"),
    "end against a cpu": lambda: at_table("5H / 5S", "--cpu", "easy", "--seed", 1).press("a 9000"),
    "end of a step": lambda: play_out(Driver("ladder").press("enter a 300 s"), slaps=[(1, 400)]),
    "end with a child": lambda: with_a_child(DOUBLES, "--piles", 3).press(
        "a 1500 300 l 1000 " + "1500 a 300 l 1000 " * 2 + "3000"
    ),
    "end of the daily": lambda: Driver("daily", "--date", "2026-01-01").press("s 1500 s 70000"),
    "end": lambda: at_table(DOUBLES, "--piles", 3).press(THREE_RACES + "3000"),
}

# Each of the others is a moment at the table, which has the same keys throughout.
WITH_KEYS_OF_THEIR_OWN = (
    *("first screen", "choosing keys", "house rules", "options", "practice", "players", "child"),
    *("rules", "saved games", "statistics", "ladder", "tournament", "champion", "daily", "drill"),
    *("lesson", "slap", "paused", "countdown", "end"),
)
PLACES = {name: SCREENS[name] for name in WITH_KEYS_OF_THEIR_OWN} | {
    "unfinished game": lambda: at_table(PLAIN).press("a").visit("Saved games"),
    "replay": lambda: SCREENS["saved games"]().choose("watch"),
    "paused drill": lambda: SCREENS["drill"]().press("escape"),
    "drill's result": lambda: SCREENS["drill"]().press("escape f 1000"),
    "second game": lambda: Driver("tournament", "--names", "A,B,C", "--deal", "5H / 5S").press(
        FIRST_WINS
    ),
    "lost ladder game": lambda: Driver("ladder").press("enter a escape f y 2100"),
    "waiting for a guest": lambda: Hosted(PLAIN),
    "guest has come": lambda: Hosted(PLAIN).send(Presence(0, True)).press("down"),
    "guest is ready": lambda: Hosted(PLAIN).send(Presence(0, True)).guest("enter"),
    "playing a guest": lambda: Hosted(PLAIN).start(),
    "best race": lambda: at_table("5H / 5S").press("a k 300 s 9 l 2100 w"),
    "paused with a guest": lambda: Hosted(PLAIN).start().press("a").answer(9).press("escape"),
}
