/** The shapes of the wheel's answers. `docs/worker.md` describes them. */

/** @import {BoardData} from "../game/board.js" */
/** @import {GameData, Verdict} from "../game/game.js" */
/** @typedef {{colours: Record<string, number>, counts: number[], goal_counts: number[] | null}} ClassProof */
/** @typedef {{weights: Record<string, number>, total: number, needed: number}} PagodaProof */
/** @typedef {"time" | "caps" | null} Stopped Why a search ended without settling its question. */
/**
 * @typedef {object} Answer
 * @property {Verdict} verdict
 * @property {{kind: string, values: any} | null} proof Of an impossible verdict.
 * @property {string[]} jumps
 * @property {number | null} pegs_left
 * @property {boolean} best_proven
 * @property {number} moves
 * @property {boolean} fewest_moves_proven
 * @property {number} fewest_moves_bound
 * @property {Stopped} stopped
 * @property {number} searched
 * @property {boolean} [precomputed] It was worked out beforehand.
 * @property {Part[]} [parts] Of a plan.
 * @property {Part | null} [part] The block that a hint begins.
 * @property {string[] | null} [trap] This and the rest are of an explanation.
 * @property {string[][] | null} [groups]
 * @property {boolean} [apart]
 * @property {string[]} [left_behind]
 */
/** @typedef {Record<"jumps" | "block" | "helpers" | "region", string[]> & {pattern: string}} Part */
/** @typedef {Pick<Answer, "verdict" | "jumps" | "pegs_left" | "best_proven" | "stopped" | "part">} Advice */
/**
 * @typedef {object} Mistake
 * @property {number} jump Its number, from 1.
 * @property {string} played
 * @property {string[]} line From the position before it, to what was still possible.
 * @property {string[]} after From the position after it, to the best result.
 * @property {boolean} loses_goal
 */
/** @typedef {{best_results: (number | null)[], verdicts: Verdict[], mistakes: Mistake[], stopped: Stopped}} Review */
/** @typedef {Record<"judge" | "finishes" | "complements", Record<string, Verdict>>} Survey Has the field of its operation. */
/** @typedef {{back: string[] | null, jumps: string[], fewest_back_proven: boolean, reason: string | null, stopped: Stopped}} PutBack */
/** @typedef {{solutions: string | null, stopped: Stopped, precomputed?: boolean}} Count */
/** @typedef {{id: string, game: GameData, grade: string, par: number | null}} Puzzle */
/**
 * @typedef {object} Found What a text holds.
 * @property {GameData} game
 * @property {BoardData} board
 * @property {"position" | "jumps" | "game"} kind
 * @property {string} name That a player gave the board.
 * @property {string | null} link That the game came from.
 * @property {import("../words/words.js").WheelMessage[]} notes On how it was read.
 */
/** @typedef {{reading: string, label: import("../words/words.js").WheelMessage, found: Found | null}} Choice */
/** @typedef {Found | {choices: Choice[]}} Reading */

export {};
