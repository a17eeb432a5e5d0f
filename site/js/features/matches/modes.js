/** A player's game from a race, opened on the main screen. The mode's id is their name, encoded. */

import { nameFromField, nameToField } from "../../game/given-names.js";
import { t } from "../../words/words.js";
import { FREE } from "../play/play.js";
import { changePlay } from "../play/state.js";

/** @param {string} name */
export const modeOfPlayer = (name) => ({ kind: "raced", id: nameToField(name) });

/** @type {Record<string, import("../play/modes.js").ModeRules>} */
export const modes = {
  raced: {
    title: ({ id }, game) =>
      game?.jumps.length === 0 ? "" : t("matches.gameOf", { name: nameFromField(id) }),
    view: () => ({ suggestions: [] }),
    // A jump on the board makes it a free game of whoever plays on.
    intercept(_, jump) {
      if (jump) changePlay({ mode: FREE });
      return false;
    },
  },
};
