/** What is said of a game as it goes, and when it ends. */

import { isCentre } from "../../game/board.js";
import { countMoves, finishHoles, goalSize, isOver } from "../../game/game.js";
import { hasTraditionalStart, TRADITIONAL_GAME } from "../../game/named-boards.js";
import { sentences } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { creditOf } from "./credit.js";
import { isSetTask, titleOf, viewOf } from "./modes.js";
import { resultOf, shownGame } from "./play.js";

/** @import {Statement} from "../../app/status.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Play} from "./play.js" */

const TRIANGLE_RATINGS = ["genius", "sharp", "fair", "warming"];
const MOST_RESPECTABLE = 3;

/** The restaurant game: the small triangle, with one hole empty. @param {Game} game */
function isTriangleGame({ board, start }) {
  return board.name === "triangle" && start.size === board.holes.length - 1;
}

/** @param {Game} game */
function triangleRating({ pegs }) {
  return t(`play.triangle.${TRIANGLE_RATINGS[Math.min(pegs.size, TRIANGLE_RATINGS.length) - 1]}`);
}

/** @param {Game} game */
function endsInCentre({ board, goal }) {
  return finishHoles(goal).length === 1 && isCentre(board, finishHoles(goal)[0]);
}

/** @param {Play} play @returns {Statement} */
function goalMet(play) {
  const { game, mode } = play;
  const moves = countMoves(game.jumps);
  const count =
    mode.par === null
      ? t("play.inMoves", { moves })
      : t("play.inMovesPar", { moves, par: mode.par });
  const credit = creditOf(play);
  const score =
    game.jumps.length > 0 &&
    (credit ? count : t(play.isPutBack ? "play.wasPutBack" : "play.notAllYours"));
  if (game.pegs.size > 1) {
    const isBest = hasTraditionalStart(game) && game.pegs.size === goalSize(TRADITIONAL_GAME.goal);
    const more = isBest ? t("play.isBest") : !isOver(game) && t("play.canPlayOn");
    return { headline: t("play.goalMet"), text: sentences(score, more) };
  }
  const isBestWay = mode.par === null ? "finish" in game.goal : moves <= mode.par;
  const name = credit === "unaided" && isBestWay ? t("play.perfect") : t("play.solved");
  const isRated = credit === "unaided" && mode.par === null && isTriangleGame(game);
  const left = endsInCentre(game) ? t("play.oneInCentre") : t("play.oneLeft");
  return {
    headline: isRated ? triangleRating(game) : name,
    text: sentences(viewOf(play).moral || left, score, !!play.aim && t("play.aimMet")),
  };
}

/** @param {Play} play @returns {Statement} */
function missed({ game, mode }) {
  const pegs = game.pegs.size;
  if (game.jumps.length === 0) return { headline: t("play.noJump"), text: t("play.noJumpAtStart") };
  const isTask = isSetTask(mode);
  if (pegs === 1 && goalSize(game.goal) === 1) {
    const text = endsInCentre(game) ? t("play.oneNotInCentre") : t("play.oneNotInRing");
    return { headline: isTask ? t("play.notQuite") : t("play.soClose"), text };
  }
  const text = t("play.stuck", { pegs });
  if (isTask || pegs <= goalSize(game.goal)) return { headline: t("play.notQuite"), text };
  if (isTriangleGame(game)) return { headline: triangleRating(game), text };
  if (pegs <= MOST_RESPECTABLE) return { headline: t("play.respectable"), text };
  return { headline: t("play.pegsLeft", { pegs }), text: t("play.noJumpsLeft") };
}

/** @param {Play} play @param {Statement} told @returns {Statement} */
function withAim({ aim, game }, told) {
  if (!aim) return told;
  const pegs = game.pegs.size;
  if (pegs > aim)
    return { ...told, text: sentences(told.text, t("play.aimMissed", { pegs: aim })) };
  return { headline: t("play.aimMet"), text: pegs > 1 ? t("play.stuck", { pegs }) : told.text };
}

/**
 * The result if there is one, and otherwise what is left.
 * @param {Play} play
 * @param {{lead?: string, spoken?: string}} parts Said first. A jump's holes are only spoken.
 * @returns {Statement}
 */
export function gameStatus(play, { lead, spoken } = {}) {
  const pegs = shownGame(play).pegs.size;
  const own = viewOf(play).status;
  const results = {
    goal: goalMet,
    miss: () => withAim(play, missed(play)),
    best: () => ({
      headline: t("play.bestThereIs"),
      text: sentences(t("play.wonByBest", { pegs }), !creditOf(play) && t("play.notAllYours")),
    }),
    open: () => ({ text: t("play.pegsLeft", { pegs }) }),
  };
  const told = own ?? results[(!play.solution && resultOf(play)) || "open"](play);
  const statement = typeof told === "string" ? { text: told } : told;
  return { spoken, ...statement, text: sentences(lead, statement.text) };
}

/** A game with jumps that someone else made is not called the player's. @param {Play} play */
export function jumpsSoFar(play) {
  const jumps = play.game.jumps.length;
  const isOwn = creditOf({ ...play, isPutBack: false });
  return isOwn ? t("play.afterJumps", { jumps }) : t("play.afterGivenJumps", { jumps });
}

/** How the game stands, for a player who has just come to it. @param {Play} play
 * @returns {Statement} */
export function overview(play) {
  const jumps = play.game.jumps.length;
  const name = t("play.named", { title: titleOf(play) });
  const isTold = resultOf(play) || viewOf(play).status;
  const lead = isTold ? "" : jumpsSoFar(play);
  /** @type {Statement} */
  const told =
    isTold || jumps > 0
      ? gameStatus(play, { lead })
      : { text: viewOf(play).intro || t("play.howToPlay") };
  return { ...told, spoken: sentences(name, told.spoken) };
}

/** A line about a start whose goal cannot be met, or nothing. @param {Play} play */
export function startNote(play) {
  const { game, best } = play;
  if (resultOf(play) === "goal" || resultOf(play) === "best") return "";
  if (hasTraditionalStart(game)) {
    return t("play.traditionalBest", { pegs: goalSize(TRADITIONAL_GAME.goal) });
  }
  return best === null ? "" : t("play.impossibleStart", { pegs: best });
}
