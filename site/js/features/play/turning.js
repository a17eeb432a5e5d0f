/** The buttons beside the board: the mute, and those that turn the view to match a real board. */

import { isSameWay, mirrored, turned, UPRIGHT } from "../../board/orientation.js";
import { asCount, demand } from "../../game/invalid.js";
import { Collection } from "../../storage/collection.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { changeSettings, settings } from "../settings/settings.js";

/** @import {Orientation} from "../../board/orientation.js" */
/** @import {Play} from "./play.js" */
/** @import {Board} from "../../game/board.js" */

/** How the player has turned each board, in each kind of game. @type {Collection<Orientation>} */
export const orientations = new Collection({
  kind: "orientation",
  read({ degrees, isMirrored }) {
    demand(asCount(degrees) % 90 === 0 || degrees % 120 === 0);
    return { degrees: degrees % 360, isMirrored: isMirrored === true };
  },
});

const look = "icon-only";
const LIT = "icon-only accent";

/** A turn outlasts Restart and a reload, as the real board stays put. Another board, or a lesson, starts upright.
 * @param {Board} board @param {string} kind Of game. @param {boolean} canTurn Even while it is upright.
 * @returns {{orientation: Orientation, tools: unknown[]}} */
export function turningOf(board, kind, canTurn) {
  const subject = `${board.code}.${kind}`;
  const orientation = orientations.values().get(subject) ?? UPRIGHT;
  const isUpright = isSameWay(orientation, UPRIGHT);
  const show = (/** @type {Orientation} */ next) => () => orientations.put(subject, next);
  const turning = [
    button(t("board.turn"), show(turned(orientation, board)), { icon: "turn", look }),
    button(t("board.mirror"), show(mirrored(orientation)), { icon: "mirror", look }),
    // An empty place, so that nothing moves when this button comes.
    isUpright ? null : button(t("board.upright"), show(UPRIGHT), { icon: "upright", look: LIT }),
  ];
  return { orientation, tools: canTurn || !isUpright ? turning : [] };
}

/** @param {Play} play */
export function boardTools({ game, mode, solution }) {
  const { orientation, tools } = turningOf(game.board, mode.kind, solution !== null);
  return { orientation, tools: [muteButton(), ...tools] };
}

function muteButton() {
  const { sound } = settings();
  const label = sound ? t("board.soundOff") : t("board.soundOn");
  const icon = sound ? "sound" : "muted";
  return button(label, () => changeSettings({ sound: !sound }), { icon, look });
}
