/** Finds out whether a start of the player's own making can reach its goal, and if not, its best. */

import { gameAfter, isOver } from "../../game/game.js";
import { problemKey } from "../../game/link.js";
import { BOARD_NAMES, namedGame, TRADITIONAL_GAME } from "../../game/named-boards.js";
import { questions } from "../../solver/questions.js";
import { isSavingData, keepAsking, stateOf } from "../../solver/service.js";
import { always, together } from "../../store/store.js";
import { isSetTask } from "../play/modes.js";
import { resultOf } from "../play/play.js";
import { recordResult } from "../play/records.js";
import { changePlay, currentPlay } from "../play/state.js";
import { tell } from "./search.js";

export function startFindingBest() {
  const winnable = new Set([...BOARD_NAMES.map(namedGame), TRADITIONAL_GAME].map(problemKey));
  const wanted = () => {
    const { game, mode } = currentPlay();
    const isKnown = isSetTask(mode) || winnable.has(problemKey(game));
    const start = gameAfter(game, 0);
    return isKnown || isSavingData() || isOver(start) ? [] : [questions.solveQuietly(start)];
  };
  keepAsking("best", wanted);
  // A saved best is asked about again, and gives way to the answer.
  always(() => {
    const answer = wanted().map(stateOf)[0]?.value;
    if (answer?.verdict === "reachable") adoptBest(null);
    else if (answer?.verdict === "impossible" && answer.best_proven) adoptBest(answer.pegs_left);
  });
}

/** @param {number | null} best */
function adoptBest(best) {
  if (currentPlay().best === best) return;
  together(() => {
    changePlay({ best });
    if (!resultOf(currentPlay())) return;
    recordResult(currentPlay());
    tell("");
  });
}
