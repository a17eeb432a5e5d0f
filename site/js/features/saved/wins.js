/** How many different games the player has won. */

import { isLesson, rulesOf } from "../play/modes.js";
import { howWon, records } from "../play/records.js";

/** A start and goal count once, whether they were won freely, as a puzzle or in a lesson. */
export function countWins() {
  const [won, unaided] = [new Set(), new Set()];
  for (const record of records.values().values()) {
    const { mode } = record;
    const [how, most] = [
      howWon(record),
      isLesson(mode) ? rulesOf(mode).winsAtMost?.(mode) : "unaided",
    ];
    if (how && most) won.add(record.link);
    if (how === "unaided" && most === "unaided") unaided.add(record.link);
  }
  return { won: won.size, unaided: unaided.size };
}
