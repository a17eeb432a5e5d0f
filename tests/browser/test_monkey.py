"""Seeded taps and drags raise no page error, and the board shows what the wheel expects.

The rules themselves get far more random play under Node, in `tests/page/test_random_play.py`.
"""

import random

from pegsolitaire import Game, from_link
from tests.browser.harness import PHONE
from tests.browser.player import button, change_board, hears

BOARDS = ["Triangle 15", "European 37", "Triangle 21", "Wiegleb 45", "Diamond 41", "English 33"]

# The browser hands real input over one frame at a time, which would take minutes. So the events are
# made in the page, and sent to whatever lies under the pointer.
ACT_AND_LOOK = """async (steps) => {
  const tools = [...document.querySelectorAll(".tools button")];
  const events = steps.map(([type, name]) => {
    const control = document.querySelector(`[data-hole="${name}"]`)
      ?? tools.find((tool) => tool.textContent.trim() === name);
    const box = control.getBoundingClientRect();
    const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
    return [control, new PointerEvent(type, {clientX, clientY, bubbles: true})];
  });
  for (const [control, event] of events) {
    // Below an open solution, the tools are outside the window.
    (document.elementFromPoint(event.clientX, event.clientY) ?? control).dispatchEvent(event);
    await null;
  }
  const holes = [...document.querySelectorAll("[data-hole]")];
  const named = (trait) => holes
    .filter((hole) => hole.getAttribute("aria-label").includes(trait))
    .map((hole) => hole.dataset.hole);
  return {
    save: JSON.parse(localStorage[`pegsolitaire:game:${history.state.desk.id}`]),
    pegs: named(", peg"),
    movable: named(", can jump"),
    selected: named(", selected")[0],
    counts: [...document.querySelectorAll("dd")].map((count) => Number(count.textContent)),
  };
}"""


class Monkey:
    """Each action returns the game that the wheel expects after it, or None if any may follow."""

    def __init__(self, page):
        self.page, self.dice, self.steps = page, random.Random(2000), []
        self.boards = iter(BOARDS)
        self.look()

    def look(self):
        self.seen = self.page.evaluate(ACT_AND_LOOK, self.steps)
        self.steps = []
        self.game = from_link(self.seen["save"]["link"])
        if solution := self.seen["save"]["solution"]:
            shown = solution["jumps"][: solution["from"] + solution["step"]]
            self.game = Game(self.game.start, self.game.goal).play(*shown)
        position = self.game.position
        assert set(self.seen["pegs"]) == position.pegs
        assert set(self.seen["movable"]) == {jump.origin for jump in position.legal_jumps()}
        assert self.seen["counts"] == [len(position.pegs), len(self.game.jumps), self.game.moves]

    def click(self, name):
        self.steps += [("pointerdown", name), ("pointerup", name), ("click", name)]

    def after(self, origin, landing):
        legal = {str(jump) for jump in self.game.position.legal_jumps()}
        return self.game.play(*legal & {f"{origin}-{landing}"})

    def some_ends(self, origin=None):
        """Mostly a legal jump, so that games get somewhere."""
        jumps = [j for j in self.game.position.legal_jumps() if origin in (None, j.origin)]
        if jumps and self.dice.random() < 0.75:
            return self.dice.choice(jumps)[::2]
        return self.dice.sample(list(self.game.start.board.holes), 2)

    def tap(self):
        selected = self.seen.get("selected")
        hole = self.some_ends(selected)[1 if selected else 0]
        self.click(hole)
        return self.after(selected, hole)

    def drag(self, *midway):
        origin, landing = self.some_ends()
        self.steps += [("pointerdown", origin), ("pointermove", landing), *midway]
        self.steps += [("pointerup", landing)]
        return self.after(origin, landing)

    def undone(self):
        """Undo stops at the start of an open solution, and opens one that was just closed."""
        game, solution = self.game, self.seen["save"]["solution"]
        if (solution and solution["step"] == 0) or self.seen["save"]["closedSolution"]:
            return None
        return Game(game.start, game.goal, game.jumps[:-1]) if game.jumps else None

    def undo(self):
        self.click("Undo")
        return self.undone()

    def undo_with_a_peg_in_hand(self):
        self.drag(("click", "Undo"))
        return self.undone()

    def redo(self):
        self.click("Redo")

    def restart(self):
        self.click("Restart")
        return Game(self.game.start, self.game.goal)

    def hint(self):
        self.click("Hint")
        return self.game

    def solve(self):
        self.click("Solve")
        return self.game

    def change_board(self):
        change_board(self.page, next(self.boards))

    def reload(self):
        self.page.reload()
        button(self.page, "Hint").wait_for()
        return self.game


TIMES = {
    Monkey.tap: 130,
    Monkey.drag: 45,
    Monkey.undo: 25,
    Monkey.undo_with_a_peg_in_hand: 12,
    Monkey.redo: 18,
    Monkey.restart: 5,
    Monkey.hint: 10,
    Monkey.solve: 5,
    Monkey.change_board: len(BOARDS),
    Monkey.reload: 2,
}


def test_a_monkey_cannot_break_the_page(open_page):
    page = open_page(viewport=PHONE["viewport"])
    button(page, "Hint").click()
    hears(page, "Try ")
    monkey = Monkey(page)
    actions = monkey.dice.sample(list(TIMES), sum(TIMES.values()), counts=TIMES.values())
    for number, action in enumerate(actions):
        before = monkey.seen["save"]["solution"]
        expected = action(monkey)
        monkey.look()
        # A solution may have arrived since the last look. A finished game's begins at the start.
        if not before and monkey.seen["save"]["solution"]:
            continue
        assert expected in (None, monkey.game), f"action {number}: {action.__name__}"
