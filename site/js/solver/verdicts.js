/** The one cache of verdicts, by position and goal. Every answer adds to it, and none goes stale. */

import { isGoalMet, isOver, stages } from "../game/game.js";
import { slice } from "../store/store.js";

/** @import {Game, Verdict} from "../game/game.js" */
/** @import {Advice} from "./answers.js" */

const MOST_KEPT = 5000;

const verdicts = slice("verdicts", {
  proved: /** @type {ReadonlyMap<string, Verdict>} */ (new Map()),
  /** What reviews have recommended, so that Hint says the same. */
  advice: /** @type {ReadonlyMap<string, Advice>} */ (new Map()),
});

/** Views ask about the same games again and again. @type {WeakMap<Game["jumps"], Game[]>} */
const stagesOf = new WeakMap();

/** @param {Game} game */
function keyOf({ board, goal, pegs }) {
  const cells = board.names.map((name) => Number(pegs.has(name))).join("");
  return `${board.code} ${JSON.stringify(goal)} ${cells}`;
}

/** @param {[Game, Verdict][]} findings */
export function learn(findings) {
  const { proved } = verdicts.get();
  const fresh = findings
    .filter(([, verdict]) => verdict !== "undecided")
    .map(([game, verdict]) => /** @type {const} */ ([keyOf(game), verdict]))
    .filter(([key]) => !proved.has(key));
  if (fresh.length > 0) verdicts.set({ proved: new Map([...proved, ...fresh].slice(-MOST_KEPT)) });
}

/** @param {Game} game @param {Advice} advice */
export function learnAdvice(game, advice) {
  verdicts.set({ advice: new Map(verdicts.get().advice).set(keyOf(game), advice) });
}

/** @param {Game} game */
export const adviceAt = (game) => verdicts.get().advice.get(keyOf(game));

/** What is known of this position alone. @param {Game} game @returns {Verdict} */
export function knownVerdict(game) {
  if (isGoalMet(game)) return "reachable";
  return verdicts.get().proved.get(keyOf(game)) ?? (isOver(game) ? "impossible" : "undecided");
}

/** The same, and whatever follows a lost position is lost. @param {Game} game @returns {Verdict} */
export function currentVerdict(game) {
  const positions = stagesOf.get(game.jumps) ?? stages(game);
  stagesOf.set(game.jumps, positions);
  const isLost = () =>
    positions.some(({ pegs }) => knownVerdict({ ...game, pegs }) === "impossible");
  const own = knownVerdict(game);
  return own === "undecided" && isLost() ? "impossible" : own;
}
