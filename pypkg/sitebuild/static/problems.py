"""The pages that list a board's problems."""

from pegsolitaire import Game, Position, problems
from pegsolitaire.drawing.diagram import Marks, diagram
from pegsolitaire.rules.board import Board
from pegsolitaire.rules.game import move_texts
from pegsolitaire.rules.link import write_link
from pegsolitaire.solver.questions.problems import Problem, problem_game

from ..project import BuildError
from .page import Page


def problems_title(page: Page, name: str) -> str:
    return page.say(f"solutions.{name}.problems")


def problems_page(page: Page, name: str) -> str:
    board = Game.named(name).start.board
    full = Position(board, board.holes)
    parts = {
        "heading": problems_title(page, name),
        "picture": diagram(full, page.say("solutions.problems.names"), Marks(names=True)),
        "rows": "\n".join(_row(page, board, each) for each in problems(name)),
    }
    to_solution = page.link_to(f"solutions/{name}.html")
    return page.whole(
        title=parts["heading"],
        description=page.say("solutions.problems.lead"),
        kind="solutions",
        bar_link=f'<a href="{to_solution}">{page.say(f"solutions.{name}.name")}</a>',
        content=page.fill("problems.html", parts),
    )


def _row(page: Page, board: Board, problem: Problem) -> str:
    ends = f"<td>{problem.empty}</td><td>{problem.finish}</td>"
    if not problem.jumps:
        verdict = page.say(f"solutions.problems.{problem.verdict}")
        return f'<tr>{ends}<td colspan="2">{verdict}</td></tr>'
    if not problem.is_settled:
        raise BuildError(f"{problem.empty} to {problem.finish} has no proved fewest moves to list")
    game = problem_game(board, problem.empty, problem.finish)
    link = page.game_address() + write_link(game, solution=problem.jumps)
    line = " ".join(f"<span>{move}</span>" for move in move_texts(problem.jumps))
    return f'<tr>{ends}<td>{problem.moves}</td><td><a href="{link}">{line}</a></td></tr>'
