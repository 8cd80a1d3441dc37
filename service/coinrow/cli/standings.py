"""Printing a tournament's games and results."""

import csv
import sys
from dataclasses import astuple, fields

from rich.text import Text

from coinrow.arena.results import PlayedGame, Standing, TournamentResult
from coinrow.cli.output import console, score_line, table
from coinrow.game.results import Position, Scores


def print_game(game: PlayedGame) -> None:
    names, position = (game.first, game.second), Position(game.coins, Scores(0, 0))
    width = max(map(len, names))
    print(f"{game.first} against {game.second}")
    for turn, end in enumerate(game.moves):
        taken, position = f"[{position.coin_at(end)}]", position.after(end)
        shown = (taken, *position.coins) if end == "left" else (*position.coins, taken)
        totals = astuple(position.scores)[:: 1 if turn % 2 else -1]
        print(f"  {names[turn % 2]:{width}}  {score_line(*totals):^11} ", *shown)
    print()


def print_tables(result: TournamentResult) -> None:
    matchups = table("matchup (* wins)", ">wins", "against", ">wins", ">draws")
    for m in result.matchups:
        a, b = _marked(m.a, m.a_wins > m.b_wins), _marked(m.b, m.b_wins > m.a_wins)
        matchups.add_row(a, f"{m.a_wins:,}", b, f"{m.b_wins:,}", f"{m.draws:,}")
    leaders = table("strategy", ">wins", ">draws", ">losses", ">margin", ">score", ">95% interval")
    for s in result.leaderboard:
        counts = (f"{games:,}" for games in (s.wins, s.draws, s.losses))
        interval = f"{100 * s.score_low:.1f}–{s.score_high:.1%}"
        leaders.add_row(s.strategy, *counts, f"{s.mean_margin:+.1f}", f"{s.score:.1%}", interval)
    for part in (matchups, "", leaders, "", f"Repeat with --seed {result.seed}"):
        console.print(part)


def _marked(name: str, won: bool) -> Text:
    return Text(f"{name} *", "bold green") if won else Text(name)


def print_csv(result: TournamentResult) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*(field.name for field in fields(Standing)), "seed"])
    writer.writerows([*astuple(standing), result.seed] for standing in result.leaderboard)
