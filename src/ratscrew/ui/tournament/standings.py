"""A tournament in words: its standings and its awards."""

from operator import attrgetter

from ratscrew.series.tournament import Tournament
from ratscrew.text.cells import Line, cut, pad, styled, text_of
from ratscrew.text.styles import FAINT, PLAIN
from ratscrew.text.wording import count, margin_words, milliseconds


def wins_in_brief(tournament: Tournament) -> str:
    wins = (f"{cut(row.entrant.name, 10)} {row.wins}" for row in tournament.standings())
    return f"Wins: {', '.join(wins)}"


def standings_lines(tournament: Tournament) -> list[Line]:
    def row(name: str, wins: object, played: object, cards: object, fastest: str) -> str:
        return f"{pad(name, 16)}{wins:>4}{played:>8}{cards:>7}{fastest:>14}"

    lines = [styled(row("", "Won", "Played", "Cards", "Fastest slap"), FAINT)]
    for entrant, wins, played, cards, _, fastest in tournament.standings():
        name = f"{entrant.name} (left)" if entrant.left else entrant.name
        lines.append(((row(name, wins, played, cards, milliseconds(fastest)), PLAIN),))
    return lines


def awards(tournament: Tournament) -> list[str]:
    """The awards, in words. One that two have tied for names them both."""
    rows = tournament.standings()
    told = []
    if fastest := min(filter(None, map(attrgetter("fastest_ms"), rows)), default=None):
        who = " and ".join(row.entrant.name for row in rows if row.fastest_ms == fastest)
        told.append(f"Fastest slap: {who}, {fastest} ms")
    if most := max(row.races for row in rows):
        who = " and ".join(row.entrant.name for row in rows if row.races == most)
        told.append(f"Most races won: {who}, {count(most, 'race')}")
    if raced := [game for game in tournament.played if game.closest_ms is not None]:
        game = min(raced, key=attrgetter("closest_ms"))
        who = " and ".join(row.entrant.name for row in rows if row.entrant.id in game.players)
        margin = round(game.closest_ms or 0)
        told.append(f"Closest race: {who}, {margin_words(margin)} apart")
    return told


def parting_words(tournament: Tournament) -> str:
    """What stays in the shell."""
    state = f"{count(len(tournament.queue), 'game')} to go"
    if champion := tournament.champion:
        state = f"{champion.name} is the champion"
    return "\n".join([f"Tournament: {state}.", *map(text_of, standings_lines(tournament))])
