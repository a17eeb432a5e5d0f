/** Hint, Solve and all that shows a solution follow the first load, since a jump needs none of them. */

import { setAlert } from "../../app/notices.js";
import { say } from "../../app/status.js";
import { follow, slice } from "../../store/store.js";
import { t } from "../../words/words.js";
import { currentPlay } from "../play/state.js";
import { teacher } from "./teacher.js";

/** @typedef {typeof import("./solving.js")} Solving */

const IDLE_MILLISECONDS = 1500;
const LONGEST_WAIT_MILLISECONDS = 2000;

const fetched = slice("solving", { module: /** @type {Solving | null} */ (null) });

/** @type {Promise<Solving> | null} */
let fetching = null;

/** Null until it has arrived. */
export const solving = () => fetched.get().module;

export function fetchSolving() {
  fetching ??= import("./solving.js").then(
    (module) => {
      module.start();
      fetched.set({ module });
      setAlert("solving", null);
      return module;
    },
    (error) => {
      fetching = null;
      throw error;
    },
  );
  return fetching;
}

const reportFailure = () => setAlert("solving", { id: "help.notFetched" });

/** A request that had to wait is dropped if the player has jumped meanwhile.
 * @param {"hint" | "solve"} name */
async function request(name) {
  const { game } = currentPlay();
  if (!solving()) {
    say(t(`help.searching.${name}`));
    // Solve will ask for a lesson's line, whose files can come at the same time.
    if (name === "solve") teacher.get().lineFrom(game);
    await fetchSolving().catch(reportFailure);
    if (currentPlay().game !== game) return;
    say("");
  }
  solving()?.[name]();
}

export const hint = () => request("hint");
export const solve = () => request("solve");

const hasSolution = () => !!(currentPlay().solution ?? currentPlay().closedSolution);

function fetchIfNeeded() {
  if (hasSolution()) fetchSolving().catch(reportFailure);
}

/** It is fetched ahead of need: at the first touch, or once the page has been idle for a moment. */
export function startFetchingSolving() {
  const prefetch = () => fetchSolving().catch(() => {});
  for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, prefetch);
  setTimeout(prefetch, IDLE_MILLISECONDS);
  follow(hasSolution, fetchIfNeeded);
}

/** The first drawing waits for this, so that a save or a link with a solution opens whole. */
export function solutionReady() {
  if (!fetching) return null;
  const limit = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MILLISECONDS));
  return Promise.race([fetching.catch(() => {}), limit]);
}
