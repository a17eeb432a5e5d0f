/** A player's own mistakes come back as puzzles, until each has been solved alone. */

import { html, nothing } from "lit-html";
import { openScreen } from "../../app/navigation.js";
import { goalSize } from "../../game/game.js";
import { asCount, asText } from "../../game/invalid.js";
import { parseLink } from "../../game/link.js";
import { gameToList } from "../../solver/boards.js";
import { Collection } from "../../storage/collection.js";
import { t } from "../../words/words.js";
import { begin } from "./actions.js";
import { isWon, resultOf } from "./play.js";
import { howWon, taskRecord } from "./records.js";
import { hasWaited, RANK } from "./schedule.js";

const KIND = "mistake";

/** `link` is the puzzle, and `seenAt` when it was last reviewed or opened.
 * @type {Collection<{link: string, seenAt: number}>} */
export const mistakes = new Collection({
  kind: KIND,
  read({ link, seenAt }) {
    parseLink(asText(link));
    return { link, seenAt: asCount(seenAt) };
  },
  merge: (ours, theirs) => ({ ...ours, seenAt: Math.max(ours.seenAt, theirs.seenAt) }),
});

/** Of those that are due, the one that has waited longest. @returns {import("./schedule.js").Offer[]} */
export function offers() {
  const due = [...mistakes.values()]
    .filter(
      ([id, { seenAt }]) => hasWaited(seenAt, 0) && howWon(taskRecord(KIND, id)) !== "unaided",
    )
    .sort(([, a], [, b]) => a.seenAt - b.seenAt)
    .find(([, { link }]) => gameToList(link));
  const game = due && gameToList(due[1].link);
  if (!game) return [];
  const [id, { link }] = due;
  const open = () => {
    mistakes.put(id, { link, seenAt: Date.now() });
    begin(game, { mode: { kind: KIND, id } });
  };
  const label = () => t("help.mistake.offer", { pegs: goalSize(game.goal) });
  return [{ id: KIND, rank: RANK.mistake, label, open }];
}

function onward() {
  const [next] = offers();
  if (next) return { label: t("help.mistake.next"), run: next.open };
  return { label: t("puzzles.oneMore"), run: () => openScreen("puzzles", { after: "" }) };
}

/** @type {Record<string, import("./modes.js").ModeRules>} */
export const modes = {
  [KIND]: {
    family: "puzzle",
    title: (_, game) => (game ? t("help.mistake.title", { pegs: goalSize(game.goal) }) : ""),
    view: (play) => ({
      task: { text: t("help.mistake.task") },
      intro: t("help.mistake.intro"),
      earned: resultOf(play) === "miss" ? html`<p>${t("help.mistake.returns")}</p>` : nothing,
      onward: isWon(play) ? onward() : null,
      suggestions: [],
    }),
  },
};
