"""Draws the board between games, and the champion."""

from collections.abc import Collection
from typing import NamedTuple

from ratscrew.match.setup import Setup
from ratscrew.profile.keys import label
from ratscrew.series.tournament import Tournament
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, packed, paragraph, shorten_names, styled
from ratscrew.text.styles import FAINT, GOLD, GOOD, PLAIN, Style, bold
from ratscrew.text.wording import describe_length, listed
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.victory import draw_victory, victory_rows
from ratscrew.ui.kit.hints import Hints
from ratscrew.ui.kit.page import body_of, draw_hints, draw_page
from ratscrew.ui.kit.rows import KEY_USES
from ratscrew.ui.tournament.entry import time_for
from ratscrew.ui.tournament.standings import (
    NAME_WIDTH,
    awards,
    names_in,
    result_words,
    standings_lines,
    verdict,
)

KEY_ROWS = 3  # of a player who is up: their name, their keys and a gap


class NextGame(NamedTuple):
    setup: Setup
    look: Look
    lit: Collection[str]  # the keys that have just been tried
    begun: bool


def draw_board(canvas: Canvas, tournament: Tournament, game: NextGame, hints: Hints) -> None:
    play_off = tournament.queue[0].play_off
    done = len(tournament.play_off_games if play_off else tournament.main_games)
    stage = "Play-off" if play_off else "Tournament"
    title = f"{stage} · Game {done + 1} of {done + len(tournament.queue)}"
    body = draw_page(canvas, title, hints)
    told = _what_is_next(tournament, game, body.width)
    least_top = KEY_ROWS if canvas.size.roomy else 2
    room = body.rows - least_top - len(told) - 1
    standings = standings_lines(tournament, body.width, min(room, body.rows * 3 // 5))
    lines = [*standings, GAP, *told] if canvas.size.roomy else [*standings, *told]
    top = body._replace(rows=max(least_top, min(body.rows // 2, body.rows - len(lines) - 1)))
    _draw_pairing(canvas, top, game)
    canvas.centre_lines(lines, body.below(top.rows))


def _draw_pairing(canvas: Canvas, box: Box, game: NextGame) -> None:
    setup = game.setup
    half = box.width // 2
    words_at = max(0, box.rows - KEY_ROWS)
    names = shorten_names(setup.names, NAME_WIDTH)
    for player, side in enumerate((box.split(half - 1)[0], box.split(half + 1)[1]), 1):
        colour = game.look.colour(player).bright
        keys = Line()
        for key, use in zip(setup.keys_of(player), KEY_USES, strict=True):
            if use == "slap" or player not in setup.auto_place:
                lit = Style(colours.BLACK, colour, bold=True)
                keys += ((f" {label(key)} {use} ", lit if key in game.lit else PLAIN),)
        above = side._replace(rows=words_at).inset(side.width // 10)
        draw_large(canvas, names[player - 1], colour, above)
        canvas.centre_lines([styled(names[player - 1], bold(colour)), keys], side.below(words_at))
    canvas.centre_lines([styled("v", FAINT)], box.below(words_at))


def _what_is_next(tournament: Tournament, game: NextGame, room: int) -> list[Line]:
    names = names_in(tournament)
    lines = []
    if game.begun:
        lines += paragraph("They have begun this game, and go on with it.", room, GOOD)
    if tournament.queue[0].play_off:
        level = [names[one] for one in tournament.ranking().places[0]]
        lines += paragraph(f"{listed(level)} are level at the top, so they play off.", room, GOLD)
        lines += _play_off_results(tournament, room)
    then = "This is the last game"
    if len(tournament.queue) > 1:
        then = "Then {} against {}".format(*map(names.get, tournament.queue[1].players))
    length = game.setup.length
    time = f"{describe_length(length)} each, {time_for(len(tournament.queue), length)} left"
    return lines + packed([styled(then), styled(time, FAINT)], " · ", room)


def _play_off_results(tournament: Tournament, room: int) -> list[Line]:
    results = [styled(result_words(tournament, game)) for game in tournament.play_off_games]
    return packed([styled("Play-off", FAINT), *results], " · ", room)[-2:] if results else []


def draw_champion(canvas: Canvas, tournament: Tournament, hints: Hints) -> None:
    champion = tournament.champion
    title = names_in(tournament)[champion.id] if champion else "The end"
    draw_victory(canvas, title, colours.GOLD, crowned=bool(champion))
    draw_hints(canvas, hints)
    body = body_of(canvas.size, hints)
    body = body.below(victory_rows(canvas, crowned=bool(champion)) - body.row)
    lines = paragraph(verdict(tournament), body.width, GOLD) + _play_off_results(
        tournament, body.width
    )
    prizes = packed((styled(award, GOOD) for award in awards(tournament)), "   ", body.width)
    parts = standings_lines(tournament, body.width, body.rows - len(lines) - len(prizes)), prizes
    spare = body.rows - len(lines) - sum(map(len, parts))
    for part in parts:
        lines += [GAP, *part] if spare > len(parts) else part
    canvas.centre_lines(lines, body)
