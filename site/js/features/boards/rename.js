/** A kept board's new name, which the games on its start take too. */

import { checksum } from "../../game/checksum.js";
import { boardNameIn, nameFields } from "../../game/given-names.js";
import { parseLink } from "../../game/link.js";
import { together } from "../../store/store.js";
import { games, loadPlay } from "../play/saves.js";
import { changePlay, currentPlay } from "../play/state.js";
import { keepBoard, keptBoards } from "./kept-boards.js";
import { gamesOn } from "./left-games.js";

/** Works on the text, since the wheel may not have sent the board yet.
 * @param {string} link @param {string} name */
function withName(link, name) {
  const { board, start, goal, jumps } = parseLink(link);
  const version = link[link.lastIndexOf("#") + 1];
  const named = Object.entries(nameFields(name)).map((field) => field.join(""));
  const body = [version, board, start, goal, `j${jumps}`, ...named].join(".");
  return `#${body}.${checksum(body)}`;
}

/** Returns the board's id. @param {string} id @param {string} name */
export function renameBoard(id, name) {
  const link = keptBoards.get(id)?.link;
  if (!link || boardNameIn(link) === name) return id;
  games.open();
  together(() => {
    for (const gameId of gamesOn(link)) {
      const save = games.get(gameId);
      if (save) games.put(gameId, { ...save, link: withName(save.link, name) });
      // Loading it again keeps the changed save from being taken for another tab's.
      if (gameId === currentPlay().id) changePlay(loadPlay(gameId) ?? {});
    }
  });
  return keepBoard(withName(link, name), id);
}
