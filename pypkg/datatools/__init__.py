"""The makers of the files that are generated and committed: `python3 build.py data NAME`.

Each maker is the module of its name, and is run as a program. None is part of the wheel.
"""

MAKERS = {
    "days": "the daily and spare puzzles that their list lacks",
    "grades": "the grades and pars of the fixed puzzles",
    "costs": "the costs by which beams rank positions",
    "move_costs": "the ranking of the forward beam for the fewest moves",
    "table": "the table of the standard English game",
    "problems": "the solved problems of the named boards",
    "pictures": "the icons, the link preview and the README's screenshot",
}
