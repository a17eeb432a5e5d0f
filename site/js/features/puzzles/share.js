/** Sharing a result: a few lines that tell its story and spoil nothing, and a link to the puzzle. */

import { html, nothing } from "lit-html";
import { say } from "../../app/status.js";
import { knownGame } from "../../solver/boards.js";
import { slice } from "../../store/store.js";
import { button, copyField } from "../../ui/controls.js";
import { copyText } from "../../ui/hand-over.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { addressOf } from "../play/links.js";
import { titleOf } from "../play/modes.js";
import { dailyFacts, streakWith } from "./daily.js";
import { puzzleLink } from "./links.js";
import { movesOfWin, starsOf } from "./stars.js";

/** @import {PersonalRecord} from "../play/records.js" */

const MOST_SQUARES = 9;

/** The result that neither a share sheet nor the clipboard would take. */
const refused = slice("refusedShare", { link: "", text: "" });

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

/** @param {PersonalRecord} record */
function addressFor({ link, mode }) {
  const game = knownGame(link);
  return addressOf(game ? puzzleLink({ game, mode }) : link);
}

/** @param {PersonalRecord} record */
async function copy(record) {
  const text = `${resultText(record)}\n${addressFor(record)}`;
  const isCopied = await copyText(text);
  refused.set({ link: isCopied ? "" : record.link, text });
  say(isCopied ? t("puzzles.shareCopied") : t("app.notCopied"));
}

/** @param {PersonalRecord} record */
async function share(record) {
  try {
    await navigator.share({ text: resultText(record), url: addressFor(record) });
  } catch (error) {
    // The player closed the sheet, or tapped twice while it was opening.
    const name = error instanceof DOMException && error.name;
    if (name !== "AbortError" && name !== "InvalidStateError") await copy(record);
  }
}

/** With no share sheet, Share itself copies. @param {PersonalRecord} record */
export function sharingView(record) {
  const { link, text } = refused.get();
  const look = "small";
  return html`${button(t("puzzles.share"), () => share(record), { icon: "share", look })}
    ${"share" in navigator ? button(t("puzzles.copy"), () => copy(record), { look }) : nothing}
    ${link === record.link ? copyField(t("puzzles.shareText"), text) : nothing}`;
}
