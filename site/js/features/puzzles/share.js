/** What is shared of a puzzle: a few lines that tell its story and spoil nothing, and its link. */

import { knownGame } from "../../solver/boards.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { addressOf } from "../play/links.js";
import { titleOf } from "../play/modes.js";
import { dailyFacts, streakWith } from "./daily.js";
import { puzzleLink } from "./links.js";
import { movesOfWin, starsOf } from "./stars.js";

/** @import {PersonalRecord} from "../play/records.js" */

const MOST_SQUARES = 9;

/** The tries are those of the first win. The rest tells of the one best win.
 * @param {PersonalRecord} record */
export function resultText(record) {
  const { mode, tries } = record;
  const isUnaided = record.unaided?.won;
  const day = mode.kind === "daily" && dailyFacts(mode.id);
  const days = mode.kind === "daily" ? streakWith(mode.id) : 0;
  const squares = tries && `${"🟥".repeat(Math.min(tries - 1, MOST_SQUARES))}🟩`;
  const lines = [
    labels(t("app.product"), titleOf({ ...record, game: null }), day && t("puzzles.number", day)),
    labels(
      !!tries && `${squares} ${t("puzzles.tries", { tries })}`,
      isUnaided ? t("puzzles.star.unaided") : t("puzzles.withHelp"),
    ),
    labels(
      starsOf(record)
        .map(([, isEarned]) => (isEarned ? "★" : "☆"))
        .join(""),
      t("puzzles.shareMoves", { moves: movesOfWin(record) }),
      mode.par !== null && t("game.par", { par: mode.par }),
      days > 1 && t("puzzles.streak", { days }),
    ),
  ];
  return [...lines, t("puzzles.shareInvite")].join("\n");
}

/** @param {PersonalRecord} record @returns {import("../play/share.js").Shared} */
export function sharedResult(record) {
  const { link, mode } = record;
  const game = knownGame(link);
  return { text: resultText(record), url: addressOf(game ? puzzleLink({ game, mode }) : link) };
}
