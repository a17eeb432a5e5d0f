"""A review as a picture: the best result as a staircase, and each mistake's two endings."""

from ..rules.game import Game
from ..solver.answer import Review, review_summary
from ..words import board_words, counted, goal_words
from .diagram import Marks
from .sheet import Panel, sheet, text_at

_LEFT, _TOP, _WIDTH, _HEIGHT = 64, 40, 640, 110


def review_sheet(game: Game, review: Review) -> str:
    board, goal = game.start.board, Marks(goal=game.goal.finish or ())
    panels = []
    for number, played, line, after, loses_goal in review.mistakes:
        before = game.positions[number - 1]
        worse, better = game.positions[number].play(after), before.play(line)
        best = "Best" if review.best_results[number] else "Best found"
        instead = f"After {line[0]} instead" if line else "Without it"
        fault = "lost the goal" if loses_goal else "was a mistake"
        result = "the goal" if loses_goal else counted(len(better.pegs), "peg")
        panels += [
            Panel(before, Marks([played]), f"Jump {number}, {played}, {fault}"),
            Panel(worse, goal, f"{best} after {played}: {counted(len(worse.pegs), 'peg')}"),
            Panel(better, goal, f"{instead}: {result}"),
        ]
    remarks = [f"Goal: {goal_words(game.goal, board)}.", review_summary(game, review)]
    panels = panels or [Panel(game.position, goal, "The last position")]
    chart = _staircase(review), _TOP + _HEIGHT + 10
    return sheet(f"Review of a game on {board_words(board)}", remarks, panels, 3, chart)


def _staircase(review: Review) -> str:
    """A tread for each settled position, lower for more pegs, and a dot for each mistake."""
    results = review.best_results
    levels = sorted({best for best in results if best is not None})
    tread = _WIDTH / len(results)
    y = {best: _TOP + rank * _HEIGHT // max(1, len(levels) - 1) for rank, best in enumerate(levels)}
    path = "".join(
        f"{'L' if n and results[n - 1] is not None else 'M'}{_LEFT + n * tread:.0f} {y[best]}"
        f"H{_LEFT + (n + 1) * tread:.0f}"
        for n, best in enumerate(results)
        if best is not None
    )
    parts = [
        text_at(0, 12, "The best result along the game", 'font-weight="600"'),
        *(text_at(0, y[best] + 4, counted(best, "peg"), "") for best in levels),
        f'<path class="stairs" fill="none" stroke="#0c6b5c" stroke-width="3" d="{path}"/>',
    ]
    for number, *_ in review.mistakes:
        if (best := results[number]) is not None:
            x = _LEFT + number * tread
            parts.append(f'<circle cx="{x:.0f}" cy="{y[best]}" r="11" fill="#a02f1d"/>')
            parts.append(text_at(x, y[best] + 4, str(number), 'fill="#fff" text-anchor="middle"'))
    return "".join(parts)
