/** How a game that has ended compares with the player's earlier ones. */

import { checksum } from "../../game/checksum.js";
import { countMoves } from "../../game/game.js";
import { number, sentences } from "../../words/formats.js";
import { list, t } from "../../words/words.js";
import { triesAt } from "./credit.js";
import { isLesson, isPuzzle } from "./modes.js";
import { isWon } from "./play.js";
import { recordOf } from "./records.js";
import { countsAsResult, resultsOn } from "./results.js";
import { playState } from "./state.js";

/** @import {Play} from "./play.js" */

const LAST_GAMES = 3;

/** @param {Play} play */
export function comparison(play) {
  if (isLesson(play.mode)) return "";
  const isRecord = playState.get().lastEvent === "new-best";
  if (countsAsResult(play)) return withResults(play, isRecord && isWon(play));
  if (isRecord) return t("play.newBest");
  const record = recordOf(play);
  const best = record?.unaided;
  const own = best && t(best.won ? "play.bestMoves" : "play.bestPegs", best);
  if (!isPuzzle(play.mode)) return own ?? "";
  const [tries, lost] = [record?.tries, triesAt(play) - 1];
  if (!record) return lost > 1 ? t("play.triesSoFar", { tries: lost }) : "";
  const isBest = isWon(play) && best?.moves === countMoves(play.game.jumps);
  return sentences(!!tries && isWon(play) && t("play.wonAtTry", { tries }), !isBest && own);
}

/** @param {Play} play @param {boolean} isRecord It is a win in fewer moves. */
function withResults({ id, game }, isRecord) {
  const all = resultsOn(game.board);
  const at = all.findIndex((each) => each.game === checksum(id));
  const earlier = (at < 0 ? all : all.slice(0, at)).map((each) => each.pegs);
  if (earlier.length === 0) return t("play.firstResult");
  const [pegs, last] = [game.pegs.size, earlier.slice(-LAST_GAMES)];
  const best = earlier.reduce((a, b) => Math.min(a, b));
  const before = t("play.lastGames", {
    games: last.length,
    list: list(last.map(number)),
    pegs: last[last.length - 1],
  });
  if (pegs < best) return sentences(t("play.newBest"), before);
  if (isRecord) return t("play.newBest");
  if (pegs === best) return sentences(t("play.equalsBest"), before);
  return sentences(before, t("play.bestPegs", { pegs: best }));
}
