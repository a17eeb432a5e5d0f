/** What a board shows and reports. The view knows no rules: it is handed the legal jumps. */

/** @import {Board, Jump, Pegs} from "../game/board.js" */
/** @import {Verdict} from "../game/game.js" */
/** @import {Orientation} from "./orientation.js" */
/** @import {Remark} from "./speech.js" */
/**
 * @typedef {object} Mark
 * @property {string} kind A verdict, `weight`, `part`, `trap` or `colour-0` to `colour-2`.
 * @property {string} label For the hole's accessible name.
 * @property {string} [text]
 */
/**
 * With `onJump` the board is played, with `onPaint` painted, with `onPick` chosen from. With none
 * of them it only shows. A peg in hand is dropped whenever the position changes.
 * @typedef {object} BoardModel
 * @property {Board} board
 * @property {Pegs} pegs
 * @property {string} [label]
 * @property {Jump[]} [legal]
 * @property {string} [gameId] A change of game is never shown or sounded as a jump.
 * @property {Jump[]} [jumps] Those played. The pegs that they captured lie in the rim.
 * @property {Jump} [last]
 * @property {Jump} [suggested]
 * @property {Jump} [mistake] A jump that loses the goal or costs a peg.
 * @property {Jump} [slip] A jump that a lesson has turned down. It may not be a losing one.
 * @property {string[]} [goal]
 * @property {string[]} [block] Holes that a lesson is clearing.
 * @property {string[][]} [regions] The holes of each part of a map.
 * @property {string[]} [helpers] The pegs that help to clear them.
 * @property {string[]} [homes] Empty holes that a helper must come back to.
 * @property {Pegs} [absent] Cells drawn as bare wood, while a board is being drawn.
 * @property {Record<string, Mark>} [marks] By hole.
 * @property {Record<string, Verdict>} [verdicts] By jump; one left out is not known.
 * @property {boolean} [isGoalLost] The verdicts are then about the best result.
 * @property {boolean} [holeNames]
 * @property {boolean} [quickPlay]
 * @property {boolean} [isWon]
 * @property {boolean} [hasSound]
 * @property {Orientation} [orientation]
 * @property {unknown[]} [tools] Up to four round buttons, to be set where they cover no hole.
 * @property {(jump: Jump) => void} [onJump]
 * @property {(hole: string, isFirst: boolean) => void} [onPaint] Once for each hole of a stroke.
 * @property {(hole: string) => void} [onPick]
 * @property {(remark: Remark) => void} [onTell] A peg was picked up, or an attempt refused.
 * @property {(old: Remark, remark: Remark) => void} [onAmend] Verdicts came for the peg in hand.
 */

export {};
