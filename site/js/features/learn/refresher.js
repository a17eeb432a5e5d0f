/** A few days after a method was last won, it is time to go through it again. */

import { t } from "../../words/words.js";
import { RANK } from "../play/schedule.js";
import { withTutor } from "./modes.js";
import { isDue, practice } from "./practice.js";

export function dueMethods() {
  return [...practice.values()]
    .filter(([, kept]) => isDue(kept, Date.now()))
    .map(([method]) => method);
}

/** One that was begun and left waits as long again. @returns {import("../play/schedule.js").Offer[]} */
export function offers() {
  return [...practice.values()]
    .filter(([, kept]) => isDue(kept, Date.now(), Math.max(kept.wonAt, kept.passedAt)))
    .map(([method, { refreshed }]) => ({
      id: `refresher.${method}`,
      rank: RANK.refresher,
      waits: refreshed + 1,
      label: () => t("learn.refresherOffer"),
      open: () => withTutor(({ openRefresher }) => openRefresher(method)),
    }));
}
