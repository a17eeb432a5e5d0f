/** The game on view, and the way back to those that it replaced. */

import { namedGame } from "../../game/named-boards.js";
import { slice } from "../../store/store.js";
import { newPlay } from "./play.js";

/** @import {Play} from "./play.js" */

export const playState = slice("play", {
  play: newPlay(namedGame("english")),
  /** Ids of the games that this one replaced, latest last. @type {string[]} */
  earlier: [],
  /** Ids of the games that Undo has stepped back from, and its jumps since. @type {string[]} */
  later: [],
  /** What has just happened, until the next change of position.
   * @type {"first-visit" | "replaced" | "reopened" | import("./records.js").News} */
  lastEvent: null,
});

export const currentPlay = () => playState.get().play;

/** A change that leaves the position as it is. @param {Partial<Play>} changes */
export function changePlay(changes) {
  playState.set({ play: { ...currentPlay(), ...changes } });
}
