"""Who is ahead of whom in a tournament. The order in which people were entered decides nothing."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

Pairing = tuple[str, str]  # ids, and the first of them starts
Places = list[list[str]]  # from the first place down. Those in one list are level.
Decider = Literal["wins", "games between", "play-off", "play-off cards", "forfeit"]


class Played(NamedTuple):
    """One finished game. The pairs of figures are in the order of `players`."""

    players: Pairing
    winner: str
    cards: tuple[int, int] = (0, 0)
    races: tuple[int, int] = (0, 0)
    fastest_ms: tuple[int, int] = (0, 0)  # 0 if they made no timed slap
    closest_ms: float | None = None  # the smallest margin of a race
    play_off: bool = False
    game: str = ""  # its id, from version 5 of the settings


class Ranking(NamedTuple):
    places: Places
    decided_by: Decider  # the first place
    to_play: Sequence[Pairing] = ()  # in a play-off for the first place


def wins_of(player: str, games: Iterable[Played]) -> int:
    return sum(game.winner == player for game in games)


def cards_of(player: str, games: Iterable[Played]) -> int:
    return sum(game.cards[game.players.index(player)] for game in games if player in game.players)


def pairings_of(players: Sequence[str]) -> list[Pairing]:
    """Everybody against everybody, so that each starts about half of their games."""
    return [
        (one, two) if (first + second) % 2 else (two, one)
        for (first, one), (second, two) in combinations(enumerate(players), 2)
    ]


def ranking(players: list[str], games: list[Played]) -> Ranking:
    """Ranks by wins, and then by the games between those who are level."""
    by_wins = _split(players, wins_of, games)
    first, *others = (place for level in by_wins for place in _by_games_between(level, games))
    below = [place for level in others for place in _by_cards(level, games)]
    return Ranking([first, *below], "wins" if len(by_wins[0]) == 1 else "games between")


def after_play_off(ranked: Ranking, games: list[Played], absent: Container[str]) -> Ranking:
    """Settles a shared first place by these play-off games, round by round, as far as they go."""
    level = ranked.places[0]
    if len(level) == 1:
        return ranked
    earliest = {frozenset(game.players): game for game in reversed(games)}
    if to_play := [pair for pair in pairings_of(level) if frozenset(pair) not in earliest]:
        return _after_forfeits(ranked._replace(to_play=to_play), games, absent)
    this_round = [earliest[frozenset(pair)] for pair in pairings_of(level)]
    later = [game for game in games if not any(game is counted for counted in this_round)]
    return after_play_off(_after_a_round(ranked, this_round), later, absent)


def _after_a_round(ranked: Ranking, games: list[Played]) -> Ranking:
    level, *below = ranked.places
    by_wins = _by_games_between(level, games)
    places = [place for still_level in by_wins for place in _by_cards(still_level, games)]
    return Ranking(places + below, "play-off" if len(by_wins[0]) == 1 else "play-off cards")


def _after_forfeits(ranked: Ranking, games: list[Played], absent: Container[str]) -> Ranking:
    """Whoever has gone home with a play-off game to play drops to the last place."""
    level, *below = ranked.places
    gone = [one for one in level if one in absent and any(one in pair for pair in ranked.to_play)]
    if not gone:
        return ranked
    staying = [one for one in level if one not in gone]
    places = [staying, *below] if staying else below
    if not places:
        return Ranking([gone], "forfeit")
    ranked = after_play_off(Ranking(places, "forfeit"), games, absent)
    return ranked._replace(places=[*ranked.places, gone])


def _split(
    players: list[str], figure: Callable[[str, list[Played]], int], games: list[Played]
) -> Places:
    figures = {player: figure(player, games) for player in players}
    best_first = sorted(set(figures.values()), reverse=True)
    return [[player for player in players if figures[player] == best] for best in best_first]


def games_among(players: list[str], games: list[Played]) -> list[Played]:
    return [game for game in games if set(game.players) <= set(players)]


def _by_games_between(level: list[str], games: list[Played]) -> Places:
    places = _split(level, wins_of, games_among(level, games))
    if len(places) == 1:
        return places
    return [place for still_level in places for place in _by_games_between(still_level, games)]


def _by_cards(level: list[str], games: list[Played]) -> Places:
    return _split(level, cards_of, games_among(level, games))
