/** Where Solve gets a lesson's line from. `main.js` hands it in. */

import { slice } from "../../store/store.js";

/** @typedef {{jumps: string[], parts?: import("../play/play.js").Part[]}} Line */
/** The rest of a lesson's line from here. It may have to be fetched.
 * @typedef {(game: import("../../game/game.js").Game) => Promise<Line | null> | null} TaughtLine */

export const teacher = slice("teacher", { lineFrom: /** @type {TaughtLine} */ (() => null) });

/** @param {TaughtLine} lineFrom */
export const registerTaughtLine = (lineFrom) => teacher.set({ lineFrom });
