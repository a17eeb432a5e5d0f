/** Every question that the page can put to the wheel, with its priority and its time limit. */

import { allBut, shapeFromCode } from "../game/board.js";
import { gameToData, newGame, playJumps, stages } from "../game/game.js";
import { parseLink } from "../game/link.js";
import { knownBoard, learnBoard } from "./boards.js";
import { learn, learnAdvice } from "./verdicts.js";

/** @import {Board, BoardData} from "../game/board.js" */
/** @import {Game, Verdict} from "../game/game.js" */
/** @import {Answer, Count, PutBack, Puzzle, Reading, Review, Survey} from "./answers.js" */
/**
 * @template T
 * @typedef {object} Question
 * @property {string} key The same for questions that have the same answer.
 * @property {string} op
 * @property {object} args
 * @property {number} priority
 * @property {(value: T) => void} absorb Takes what an answer, even a partial one, has proved.
 * @property {(value: T) => boolean} isSettled Asking again could add nothing.
 */

/** The highest runs first. The player is waiting for those from `asked` up. */
export const PRIORITY = { spare: -1, background: 0, watching: 1, asked: 2, quick: 3 };

/**
 * @template T
 * @param {string} op @param {object} args @param {number} priority
 * @param {Partial<Pick<Question<T>, "absorb" | "isSettled">>} handling
 * @returns {Question<T>}
 */
function question(op, args, priority, { absorb = () => {}, isSettled = () => true } = {}) {
  return {
    key: `${op} ${priority} ${JSON.stringify(args)}`,
    op,
    args,
    priority,
    absorb,
    isSettled,
  };
}

/** @param {Game} game @param {number} seconds */
const about = (game, seconds) => ({ game: gameToData(game), seconds });

/** @param {Verdict[]} verdicts */
const allDecided = (verdicts) => !verdicts.includes("undecided");

/** Every position on a winning line is winnable. @param {Game} game @param {Answer} answer */
function learnAnswer(game, { verdict, jumps }) {
  const isLine = verdict === "reachable";
  const positions = isLine ? stages(playJumps(game, jumps)).slice(game.jumps.length) : [game];
  learn(positions.map((position) => [position, verdict]));
}

/** @param {Game} game @param {number} seconds @param {number} priority @returns {Question<Answer>} */
function verdictQuestion(game, seconds, priority) {
  return question("check", about(game, seconds), priority, {
    absorb: (answer) => learnAnswer(game, answer),
    isSettled: ({ verdict }) => verdict !== "undecided",
  });
}

/** @param {Game} game @param {number} seconds @param {number} priority @returns {Question<Answer>} */
function lineQuestion(game, seconds, priority, op = "solve") {
  return question(op, about(game, seconds), priority, {
    absorb: (answer) => learnAnswer(game, answer),
    isSettled: ({ verdict, best_proven }) =>
      verdict === "reachable" || (verdict === "impossible" && best_proven),
  });
}

/** @param {Game} game @param {Review} review */
function learnReview(game, { verdicts, mistakes }) {
  const positions = stages(game);
  learn(positions.map((position, index) => [position, verdicts[index]]));
  for (const { jump, line, loses_goal } of mistakes) {
    const [before, verdict] = [positions[jump - 1], verdicts[jump - 1]];
    const pegs_left = before.pegs.size - line.length;
    learnAdvice(before, {
      verdict,
      jumps: line,
      pegs_left,
      best_proven: !loses_goal,
      stopped: null,
    });
  }
}

/**
 * A verdict for each of several games, which the answer names by a hole or a jump.
 * @param {keyof Survey} op @param {object} args @param {number} priority
 * @param {(name: string) => Game} gameFor @returns {Question<Survey>}
 */
function surveyQuestion(op, args, priority, gameFor) {
  return question(op, args, priority, {
    absorb: (found) =>
      learn(Object.entries(found[op]).map(([name, each]) => [gameFor(name), each])),
    isSettled: (found) => allDecided(Object.values(found[op])),
  });
}

/** The game from this position to one peg in this hole. @param {Game} game @param {string} hole */
export function finishGame({ board, pegs }, hole) {
  return newGame(board, pegs, { finish: [hole] });
}

/** The game from this hole empty to one peg in it. @param {Board} board @param {string} hole */
export function complementGame(board, hole) {
  return newGame(board, allBut(board, [hole]), { finish: [hole] });
}

/** Each name begins with that of the wheel's operation. `Quietly` means that no one is waiting. */
export const questions = {
  /** The verdict and its proof, for a player who is waiting. @param {Game} game */
  check: (game) => verdictQuestion(game, 20, PRIORITY.quick),
  /** The verdict, asked in the background while the game goes on. @param {Game} game */
  checkQuietly: (game) => verdictQuestion(game, 10, PRIORITY.watching),
  /** @param {Game} game */
  hint: (game) => lineQuestion(game, 10, PRIORITY.asked, "hint"),
  /** A line to the goal, or else to the fewest pegs. @param {Game} game */
  solve: (game) => lineQuestion(game, 20, PRIORITY.asked),
  /** A line of few parts. @param {Game} game */
  plan: (game) => lineQuestion(game, 20, PRIORITY.asked, "plan"),
  /** A short reason for a loss, and the best line left. @param {Game} game */
  explain: (game) => lineQuestion(game, 8, PRIORITY.asked, "explain"),
  /** The same as `solve`, found in spare time. @param {Game} game */
  solveQuietly: (game, priority = PRIORITY.spare) => lineQuestion(game, 20, priority),

  /** With `searches`, no known answer is looked up. @param {Game} game @returns {Question<Answer>} */
  solveFewest: (game, searches = false) =>
    question("solve", { ...about(game, 60), fewest_moves: true, searches }, PRIORITY.asked, {
      absorb: (answer) => learnAnswer(game, answer),
      isSettled: (answer) => answer.fewest_moves_proven,
    }),

  /** The same in brief, for a list of problems. @param {Game} game @returns {Question<Answer>} */
  solveFewestQuietly: (game) =>
    question("solve", { ...about(game, 2), fewest_moves: true }, PRIORITY.background),

  /** The best result at every position, and the mistakes.
   * @param {Game} game @returns {Question<Review>} */
  review: (game) =>
    question("review", about(game, 20), PRIORITY.asked, {
      absorb: (review) => learnReview(game, review),
      isSettled: ({ stopped }) => !stopped,
    }),

  /** The fewest backward jumps after which the goal can be reached, and the line from there.
   * @param {Game} game @returns {Question<PutBack>} */
  putBack: (game) =>
    question("put-back", about(game, 20), PRIORITY.watching, {
      isSettled: ({ stopped }) => !stopped,
    }),

  /** Whether each legal jump keeps the game winnable. @param {Game} game */
  judge: (game) =>
    surveyQuestion("judge", about(game, 10), PRIORITY.background, (jump) =>
      playJumps(game, [jump]),
    ),

  /** Where the last peg can end. Read the verdicts with `finishGame`. @param {Game} game */
  finishes: (game) =>
    surveyQuestion(
      "finishes",
      about(newGame(game.board, game.pegs), 60),
      PRIORITY.watching,
      (hole) => finishGame(game, hole),
    ),

  /** Read the verdicts with `complementGame`. @param {Board} board */
  complements: (board) =>
    surveyQuestion(
      "complements",
      about(newGame(board, board.names), 60),
      PRIORITY.watching,
      (hole) => complementGame(board, hole),
    ),

  /** How many lists of jumps reach the goal. @param {Game} game @returns {Question<Count>} */
  count: (game) =>
    question("count", about(game, 30), PRIORITY.background, {
      isSettled: ({ solutions }) => solutions !== null,
    }),

  /** A drawn board's jumps. Read the board with `knownBoard`.
   * @param {string} code @returns {Question<BoardData>} */
  board(code) {
    const drawn = shapeFromCode(code);
    const game = { grid: drawn?.grid, start: drawn?.shape };
    return question("board", { game }, PRIORITY.quick, { absorb: learnBoard });
  },

  /** @param {object} source @param {Game} game On view. @returns {Question<Reading>} */
  read: (source, game) => question("read", { ...source, game: gameToData(game) }, PRIORITY.quick),

  /** @param {Game} game @param {string} name @returns {Question<{text: string}>} */
  export: (game, name) => question("export", { game: gameToData(game), name }, PRIORITY.quick),

  /** @param {string} difficulty @param {number} seed @returns {Question<Puzzle>} */
  puzzle: (difficulty, seed) => question("puzzle", { difficulty, seed }, PRIORITY.quick),
  /** @param {string} date @returns {Question<Puzzle>} */
  daily: (date) => question("daily", { date }, PRIORITY.quick),
};

/** The questions that would make these links' boards known. @param {Iterable<string>} links */
export function unknownBoards(links) {
  const codes = new Set([...links].map((link) => parseLink(link).board));
  return [...codes].filter((code) => !knownBoard(code)).map(questions.board);
}
