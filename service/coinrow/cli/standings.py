"""Printing a tournament's games and results."""

import csv
import sys
from dataclasses import astuple, fields

from rich.table import Table
from rich.text import Text

from coinrow.arena.results import Matchup, PlayedGame, Standing, TournamentResult
from coinrow.cli.output import console, score_line, table
from coinrow.game.rules import coins_left, coins_taken, seat_scores


def print_game(game: PlayedGame) -> None:
    """A line for each move: the totals after it, and the row with the taken coin in brackets."""
    names = (game.first, game.second)
    width = max(map(len, names))
    print(f"{game.first} against {game.second}")
    for move, coin in enumerate(coins_taken(game.coins, game.moves)):
        so_far = game.moves[: move + 1]
        rest = coins_left(game.coins, so_far)
        row = [f"[{coin}]", *rest] if so_far[-1] == "left" else [*rest, f"[{coin}]"]
        totals = seat_scores(game.coins, so_far)
        print(f"  {names[move % 2]:{width}}  {score_line(totals.first, totals.second):^11} ", *row)
    print()


def print_tables(result: TournamentResult) -> None:
    console.print(_matchup_table(result.matchups))
    console.print()
    console.print(_leaderboard_table(result.leaderboard))
    console.print()
    console.print(f"Repeat with --seed {result.seed}")


def _matchup_table(matchups: list[Matchup]) -> Table:
    shown = table("matchup (* wins)", ">wins", "against", ">wins", ">draws", ">(won moving first)")
    for matchup in matchups:
        shown.add_row(
            _marked(matchup.a, won=matchup.a_wins > matchup.b_wins),
            f"{matchup.a_wins:,}",
            _marked(matchup.b, won=matchup.b_wins > matchup.a_wins),
            f"{matchup.b_wins:,}",
            f"{matchup.draws:,}",
            f"({matchup.a_wins_first:,} and {matchup.b_wins_first:,})",
        )
    return shown


def _marked(name: str, *, won: bool) -> Text:
    return Text(f"{name} *", "bold green") if won else Text(name)


def _leaderboard_table(leaderboard: list[Standing]) -> Table:
    shown = table("strategy", ">wins", ">draws", ">losses", ">margin", ">score", ">95% interval")
    for standing in leaderboard:
        shown.add_row(
            standing.strategy,
            f"{standing.wins:,}",
            f"{standing.draws:,}",
            f"{standing.losses:,}",
            f"{standing.mean_margin:+.1f}",
            f"{standing.score:.1%}",
            f"{100 * standing.score_low:.1f}–{standing.score_high:.1%}",
        )
    return shown


def print_csv(result: TournamentResult) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*(field.name for field in fields(Standing)), "seed"])
    writer.writerows([*astuple(standing), result.seed] for standing in result.leaderboard)
