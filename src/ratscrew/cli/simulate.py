"""The `simulate` command."""

import json
import signal
from argparse import Namespace
from concurrent.futures import BrokenExecutor
from contextlib import closing

from ratscrew.cli.arguments import flags_of
from ratscrew.cli.output import Failure, say
from ratscrew.cli.reports.progress import progress
from ratscrew.cli.reports.simulation import simulation_figures, simulation_text
from ratscrew.cli.workers import STOP_SIGNALS, play_games
from ratscrew.match.setup import new_seed
from ratscrew.match.simulation import Totals, Trial
from ratscrew.profile.settings import Settings
from ratscrew.profile.terms import next_setup


def simulate(args: Namespace) -> None:
    """However it is stopped, it prints the results so far."""
    defaults = Settings()  # whatever is remembered
    flags = flags_of(args, defaults)
    setup = flags.deal.dealt(next_setup(flags.over(defaults)), new_seed())
    trial = Trial(setup, args.players, same_deal=bool(args.deal))
    totals = Totals()
    caught: list[int] = []
    worker_died = False
    # A signal takes effect between games, so that the totals always add up.
    handlers = {n: signal.signal(n, lambda n, _: caught.append(n)) for n in STOP_SIGNALS}
    try:
        with progress("Played") as report, closing(play_games(trial, args.games)) as results:
            for result in results:
                totals.add(result)
                report(totals.games, args.games)
                if caught:
                    break
    except BrokenExecutor:
        worker_died = True
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if args.json:
        say(json.dumps(simulation_figures(totals, setup, args.players)))
    elif totals.games:
        say(simulation_text(totals, setup, args.players), ascii_only=args.ascii)
    if caught:
        raise Failure(f"stopped after {totals.games:,} of {args.games:,} games", 128 + caught[0])
    if worker_died:
        raise Failure(f"a worker was killed, after {totals.games:,} of {args.games:,} games")
