"""Every row, question and complaint of each feature, word for word."""

from ratscrew.cli.exit_summary import exit_summary
from ratscrew.storage.folders import games_folder
from ratscrew.ui.kit.events import Presence
from ratscrew.ui.kit.guest import Address
from tests.driver import Driver, at_table, climb_to, seat_players, with_a_child
from tests.match.stand_ins import DOUBLES
from tests.support import DOUBLE, PLAIN
from tests.ui.hosted import Hosted
from tests.ui.learner import spot_three, up_to_playing_alone
from tests.ui.screens import after_many_games

WON = "a k 300 s 9 l 2100"
ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)


def through_the_rows(game, keys=""):
    for _ in game._form.rows:
        game.press(f"{keys} down")
    return game


def leave(game, said):
    game.app.close()
    said.add(exit_summary(game.app))


def test_snapshot_of_the_first_screen(said):
    game = through_the_rows(Driver()).press("x right down down" + " right" * 9)
    game.press("up").enter_text("A,").press("backspace backspace").enter_text("\u3164")
    game.press("escape tab a a x").enter_text("Ana").choose("With a child", "Ana").home()
    game.go_to("Deal").press("right left up up ? escape")
    climb_to(2)
    Driver("tournament", "--names", "A,B,C")
    game = at_table("5H / 5S", "--handicap", "1:90").press(f"{WON} 100 d a").home()
    game.go_to("Continue").press("home right")
    said.check()


def test_snapshot_of_the_house_rules_and_the_options(said):
    game = through_the_rows(Driver().visit("House rules"), "left")
    game.set("Handicap", "Player 2").set("A wrong slap", "burn three").home().go_to("More rules")
    through_the_rows(game.visit("Players, options"), "left").press("pgdown pgup end home tab k j")
    through_the_rows(game.visit("Practice"))
    said.check()


def test_snapshot_of_the_players(said):
    at_table("5H / 5S", "--names", "Cy,Di").press(WON).app.close()
    game = Driver().visit("Players").choose("Player 1", "Name").press("enter escape escape")
    game.choose("Add").enter_text("Ana").choose("Add").enter_text("ana").press("escape")
    game.choose("Add").enter_text("Ben").choose("Add").enter_text("Jo").press("#1 #1 #2 s")
    through_the_rows(through_the_rows(game).choose("Ben"), "right").home().visit("Players")
    game.go_to("Ana").choose("rename").press("enter").enter_text("Ben").choose("Yes", "Ben")
    game.choose("Separate", "Keys").press("z z x").choose("Remove", "Yes")
    said.check()


def test_snapshot_of_the_saved_games(said, home):
    Driver().visit("Saved games")
    Driver("daily").press("s 1300 escape escape")
    at_table("5H / 5S", "--cpu", "easy", "--seed", 1).press("a escape f y").app.close()
    at_table(DOUBLE).press("a k 300 l 20 s 1000 k 300 l").app.close()
    game = through_the_rows(Driver().visit("Saved games"), "x n")
    game.choose("watch").press("300 + + - - - space right right left n p end home enter 9000 q")
    game.press("down enter end escape")
    (games_folder() / "broken.jsonl").write_text("no")
    Driver(size=(250, 24)).visit("Saved games")
    (games_folder() / "worse.jsonl").write_text("{}")
    Driver(size=(250, 24)).visit("Saved games")
    said.check()


def test_snapshot_of_the_statistics(said):
    Driver().visit("Statistics")
    game = after_many_games().visit("Statistics").press("tab tab")
    game.resize((40, 12)).press("down space pgup up left tab enter")
    said.check()


def test_snapshot_of_the_ladder(said):
    game = Driver("ladder").press("right " * 9).choose("player").enter_text("Jo")
    game.resize((40, 12)).press("right left enter a 300 s escape f y 2100 enter")
    leave(game, said)
    said.check()


def test_snapshot_of_a_drill(said):
    game = Driver("drill", "--seed", 1, "--seconds", 14).press("down ? escape s 1250 s 1400 s 3000")
    game.press("escape x right escape escape ? escape s 1600 s 1300 s 1300 s 20000").choose("again")
    game = Driver("daily").press("s 1600 escape 2000 f y 1000 enter")
    leave(game, said)
    Driver("daily", "--date", "2026-12-26")
    said.check()


def test_snapshot_of_the_lesson(said):
    game = Driver("learn").press("x s")
    up_to_playing_alone(game)
    spot_three(game)
    said.check()


def test_snapshot_of_the_table_and_the_pause(said):
    game = at_table("JH 5H 2C 9C 4C / 3S 5S 8D 10D 7D", "--ten-stops", "--minutes", 1)
    game.press("x ф a 200 s 200 k 2300 escape ь down f x escape v v ? escape enter 1800")
    game.press("a s s s 400 k escape f s l 2100")
    leave(game, said)
    game = at_table(PLAIN, "--cpu", "easy", "--seed", 1).press("a escape f n enter 1800 escape")
    leave(game, said)
    with_a_child(DOUBLE).press("a 300 l 2000 escape q #2 #9 x")
    said.check()


def test_snapshot_of_the_ends_of_games(said):
    leave(at_table("5H / 5S"), said)
    at_table("5H / 5S").press("a k 50 l 2100 b a k 400 s 3 l 2100 w 9000")
    at_table("5H / 5S").press("a k 400 s+l 2100 w 9000 tab escape")
    leave(at_table("5H / 5S").press("a 500000 k 300 l 2100"), said)
    at_table("5H / 5S", "--cpu", "easy", "--seed", 1).press("a 1900 s 2100 tab")
    at_table("2C 3C 4C 5C 6C 7C / 8D", "--minutes", 0.05).press("a 1500 k 5000")
    at_table(DOUBLE, "--minutes", 0.05).press("a 1500 k 1600 s 2100")
    at_table(DOUBLES, "--piles", 3).press("a k 300 s 200 l 1000 " * 3 + "1100 tab")
    for keys in ("a 1500 300 s", "a 1500 300 s 1100 l", "a 200 l 1300 300 s"):
        with_a_child("5H / 5S").press(f"{keys} 4000")
    said.check()


def test_snapshot_of_a_tournament(said):
    game = Driver("tournament", *ONE_RACE).enter_text("Ana").enter_text("ana").press("escape")
    game.choose("Start").go_to("Add").enter_text("Ben").enter_text("Jo").enter_text("Kim")
    through_the_rows(game.choose("Kim")).set("Each game", "whole deck").choose("Start", "length")
    game.choose("postpone", "Yes", "start").press(f"{WON} enter u n")
    game.choose("somebody goes", "Ana", "Yes", "undo", "No", "somebody joins").enter_text("Ben")
    game.press("escape").choose("somebody joins").enter_text("Ana").choose("undo", "No")
    leave(game, said)
    game = Driver("tournament", *ONE_RACE).press(f"enter {WON} enter enter {WON} enter")
    game.choose("somebody goes", "Jo", "Yes", "start").press(f"{WON} enter")
    leave(game.choose("undo", "No"), said)
    game.choose("again")
    Driver("tournament", "--names", "X,Y,Z").choose("somebody goes", "X", "Yes")
    Driver("tournament").choose("somebody goes", "Y", "Yes")
    said.check()


def test_snapshot_of_long_names(said):
    long = [letter * 40 for letter in "ABCD"]
    seat_players(*long)
    game = through_the_rows(Driver().visit("Players").choose(long[0][:9]))
    game.choose("Remove", "No", "Name").enter_text(long[2]).choose("Yes")
    through_the_rows(game.visit("With a child")).visit("House rules").go_to("Handicap")
    game.visit("Ladder").visit("Drill").press("s 1600 escape f 1000").visit("Saved games")
    game = Driver("tournament", *ONE_RACE, "--names", ",".join(long[1:]))
    game.press("enter a k 300 s+l 2100 enter").choose("somebody goes", long[1][:9], "Yes")
    game.choose("somebody joins").press("escape")
    leave(game.press(f"enter {WON} enter"), said)
    Driver().visit("Statistics").visit("Saved games")
    said.check()


def test_snapshot_of_hosting_from_wsl(said):
    game = Hosted("5H / 5S")
    guest = game.app.session.guest
    guest.invitation = guest.invitation._replace(addresses=[Address("192.0.2.1")], in_wsl=True)
    game.press("down").resize((40, 12)).press("up down")
    said.check()


def test_snapshot_of_hosting(said):
    seat_players("Ana", "Mia")
    game = through_the_rows(Hosted("5H / 5S")).press("c 3000 down").send(Presence(0, True))
    game.choose("Start").guest("a n a enter backspace backspace backspace tab j j n m i a enter")
    game.go_to("Your name").enter_text("mia")
    through_the_rows(game.press("escape").answer(40).choose("Start")).set("Is it", "yes")
    game.choose("Start").press("a").answer(40).guest("j 999").guest("enter 1800").answer(40)
    game.send(Presence(game.now, False)).send(Presence(game.now, True)).press("enter 1800")
    game.answer(40).guest("1500 j").answer(40).guest("300 n 2100 enter")
    leave(game.send(Presence(game.now, False)), said)
    said.check()
