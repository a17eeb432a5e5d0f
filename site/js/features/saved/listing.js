/** Which saved games a player is likely to want back, and how each is told from the others. */

import { isOver } from "../../game/game.js";
import { skimLink } from "../../game/link.js";
import { gameToList } from "../../solver/boards.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { isPuzzle, isSetTask, rulesOf } from "../play/modes.js";
import { idOfTask, isWon } from "../play/play.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Save} from "../play/saves.js" */

/**
 * The game on view, each free game that was begun or set up by hand, and the latest try at each
 * puzzle or whole-game lesson if it is under way. The rest can be begun again from their own screens.
 * @param {[string, Save][]} saves Newest first. @param {string} current The id of the game on view.
 */
export function likelyWanted(saves, current) {
  const seen = new Set();
  return saves.filter(([id, save]) => {
    const { link, redo, mode } = save;
    const solution = save.solution ?? save.closedSolution;
    const isBegun = redo.length > 0 || skimLink(link).hasJumps || solution !== null;
    const task = mode.id ? idOfTask(mode) : link;
    const isLatest = !seen.has(task);
    seen.add(task);
    if (id === current) return true;
    // Replaying a game is slow, so it comes last.
    const holds = (/** @type {(game: Game) => boolean} */ test) => {
      const game = gameToList(link);
      return game && test(game);
    };
    if (!isSetTask(mode)) return isBegun || (isLatest && !holds(isUsualStart));
    const isLong = isPuzzle(mode) || !!rulesOf(mode).winsAtMost;
    return isLong && isLatest && isBegun && !holds(isOver);
  });
}

/** A named board with one hole empty is two taps away. @param {Game} game */
const isUsualStart = ({ board, start }) => !!board.name && start.size === board.holes.length - 1;

/** @param {Game} game @param {Save} save */
export function progressLabel(game, { redo, solution, best }) {
  const last = game.jumps.at(-1);
  const ending = isWon({ game, best }) ? t("saved.won") : isOver(game) && t("saved.stuck");
  return labels(
    !!last && t("saved.progress", { pegs: game.pegs.size, jumps: game.jumps.length }),
    !!last && (ending || t("saved.lastJump", { jump: last.text })),
    redo.length > 0 && t("saved.toRedo", { jumps: redo.length }),
    !!solution && t("saved.atStep", { step: solution.step }),
  );
}
