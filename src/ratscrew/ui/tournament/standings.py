"""A tournament in words: who beat whom, why the champion won, and the awards."""

from collections import Counter
from operator import attrgetter

from ratscrew.match.tally import fastest
from ratscrew.series.ranking import Decider, Played, wins_of
from ratscrew.series.tournament import Tournament
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, packed, pad, shorten_names, styled, text_of
from ratscrew.text.styles import BOLD, FAINT, GOLD, GOOD, PLAIN, Style
from ratscrew.text.wording import count, listed, margin_words

NAME_WIDTH = 14
NARROWEST_COLUMN = 5
WIDEST_COLUMN = 10
SPACED_FROM = 17  # rows
BESIDE_THE_COLUMNS = len("1  ") + NAME_WIDTH + len("  Wins  left")


def names_in(tournament: Tournament, room: int = NAME_WIDTH) -> dict[str, str]:
    """Each entrant's name by their id, cut so that no two look alike."""
    names = shorten_names([entrant.name for entrant in tournament.entrants], room)
    return {entrant.id: name for entrant, name in zip(tournament.entrants, names, strict=True)}


def standings_lines(tournament: Tournament, room: int, rows: int) -> list[Line]:
    """A table of who beat whom. Where that doesn't fit, just the wins."""
    standings = tournament.standings()
    names = names_in(tournament)
    if len(standings) >= rows:
        wins = (f"{names[row.entrant.id]} {row.wins}" for row in standings)
        return packed(map(styled, wins), " · ", room)
    column = min(WIDEST_COLUMN, (room - BESIDE_THE_COLUMNS) // len(standings))
    opponents = [row.entrant.id for row in standings] if column >= NARROWEST_COLUMN else []
    short = names_in(tournament, column - 1)
    heading = "".join(f" {pad(short[one], column - 1)}" for one in opponents)
    lines = [styled(f"{'':{3 + NAME_WIDTH}}{heading}  Wins      ", FAINT)]
    winners = {frozenset(game.players): game.winner for game in tournament.main_games}
    running = tournament.in_the_running
    champion = tournament.champion
    for place, entrant, won, _ in standings:
        style = GOLD if entrant == champion else PLAIN
        line = styled(f"{place:<3}{pad(names[entrant.id], NAME_WIDTH)}", style)
        for opponent in opponents:
            winner = winners.get(frozenset((entrant.id, opponent)))
            word = {entrant.id: "won", opponent: "lost"}.get(winner or "", "")
            style = GOOD if word == "won" else FAINT
            if word and not (entrant.id in running and opponent in running):
                word = f"({word})"  # it does not count
                style = Style(colours.DIM)
            line += styled(f" {'·' if opponent == entrant.id else word:<{column}}"[:column], style)
        lines.append(
            line + styled(f"{won:>6}", BOLD) + styled("  left" if entrant.left else " " * 6, FAINT)
        )
    return (
        lines
        if rows < max(SPACED_FROM, 2 * len(lines))
        else [each for line in lines for each in (line, GAP)][:-1]
    )


def level_with(tournament: Tournament, player_id: str) -> list[str]:
    """The names of the others who can be champion, and have as many wins."""
    games = tournament.games_in_the_standings
    return [
        name
        for other, name in names_in(tournament).items()
        if other != player_id
        and other in tournament.in_the_running
        and wins_of(other, games) == wins_of(player_id, games)
    ]


def verdict(tournament: Tournament) -> str:
    """Who is the champion of a tournament that is over, and why."""
    champion = tournament.champion
    if champion is None:
        return "There is no champion: too many went home."
    wins = wins_of(champion.id, tournament.games_in_the_standings)
    level = level_with(tournament, champion.id)
    others = listed(level) if len(level) <= 2 else f"{len(level)} others"
    tie = f"level with {others} on {count(wins, 'win')}, and"
    between = "their game" if len(level) == 1 else "the games between them"
    reasons: dict[Decider, str] = {
        "wins": f"{count(wins, 'win')}, the most",
        "games between": f"{tie} won {between}",
        "play-off": f"{tie} won the play-off",
        "play-off cards": f"{tie} held the most cards in the play-off",
        "forfeit": "the others left before their play-off was over",
    }
    why = reasons[tournament.ranking().decided_by]
    if tournament.declared:
        why = count(wins, "win")
    return f"{names_in(tournament)[champion.id]} is the champion: {why}."


def leaving_words(tournament: Tournament, player_id: str) -> str:
    """What will come of it if this player goes home."""
    after = tournament.leaving(player_id)
    names = names_in(tournament)
    beaten: dict[str, list[str]] = {}  # by the winner
    for game in tournament.games_in_the_standings:
        if game not in after.games_in_the_standings:
            beaten.setdefault(game.winner, []).extend(
                names[one] for one in game.players if one != game.winner
            )
    wins = [f"{names[winner]} over {listed(losers)}" for winner, losers in beaten.items()]
    games = "No result changes."
    if wins:
        games = f"These wins won't count, unless they come back: {'; '.join(wins)}."
    if player_id in after.in_the_running:
        games = "Their games still count, as they have played everybody who stays."
    if not after.queue:
        return f"{games} {verdict(after)}"
    leaders = [names[one] for one in after.ranking().places[0]]
    if not after.games_in_the_standings:
        return games
    return f"{games} {listed(leaders)} will {'lead' if len(leaders) == 1 else 'share the lead'}."


def result_words(tournament: Tournament, game: Played) -> str:
    names = names_in(tournament)
    won = game.players.index(game.winner)
    score = f"{game.cards[won]}–{game.cards[1 - won]}"
    return f"{names[game.winner]} beat {names[game.players[1 - won]]} {score}"


def awards(tournament: Tournament) -> list[str]:
    """The awards, in words. One that two have tied for names them both."""
    names = names_in(tournament)
    slaps: list[tuple[int, str]] = []
    races = Counter[str]()
    for game in tournament.played:
        slaps += zip(game.fastest_ms, game.players, strict=True)
        races.update(dict(zip(game.players, game.races, strict=True)))
    told = []
    if best := fastest(ms for ms, _ in slaps):
        who = listed([name for one, name in names.items() if (best, one) in slaps])
        told.append(f"Fastest slap: {who}, {best} ms")
    if most := max(races.values(), default=0):
        who = listed([name for one, name in names.items() if races[one] == most])
        told.append(f"Most races won: {who}, {count(most, 'race')}")
    if raced := [game for game in tournament.played if game.closest_ms is not None]:
        game = min(raced, key=attrgetter("closest_ms"))
        who = listed([names[one] for one in game.players])
        told.append(f"Closest race: {who}, {margin_words(round(game.closest_ms or 0))} apart")
    return told


def parting_words(tournament: Tournament) -> str:
    """What stays in the shell."""
    state = (
        f"{count(len(tournament.queue), 'game')} to go."
        if tournament.queue
        else verdict(tournament)
    )
    table = standings_lines(tournament, 78, len(tournament.entrants) + 1)
    return "\n".join([f"Tournament: {state}", *(text_of(line).rstrip() for line in table)])
