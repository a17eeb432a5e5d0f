/** Your games: the way to the player's progress, export and import, and the saved games, newest first. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { openScreen, setParams } from "../../app/navigation.js";
import { setAlert } from "../../app/notices.js";
import { paged, showMoreButton } from "../../app/paging.js";
import { removableRow, withRemoved } from "../../app/removal.js";
import { picture } from "../../board/picture.js";
import { boardNameIn } from "../../game/given-names.js";
import { gameToList } from "../../solver/boards.js";
import { unknownBoards } from "../../solver/questions.js";
import { newestFirst } from "../../storage/collection.js";
import { button } from "../../ui/controls.js";
import { entry, lines, row, rows } from "../../ui/lists.js";
import { date } from "../../words/formats.js";
import { problemLabel } from "../../words/game.js";
import { t } from "../../words/words.js";
import { titleOf } from "../play/modes.js";
import { games } from "../play/saves.js";
import { openSaved } from "../play/saving.js";
import { currentPlay } from "../play/state.js";
import { backupView, imported } from "./backup-view.js";
import { likelyWanted, progressLabel } from "./listing.js";

/** @import {Save} from "../play/saves.js" */
/** @typedef {{items: [string, Save][], more: number, others: number}} Listed */
/** @typedef {{shown?: number, isAll?: boolean, showsBackup?: boolean,
 *   tally?: import("../../storage/backup.js").Tally | null}} Params */

/** Each change of the state asks for the list, and few of them change it. */
const last = { from: /** @type {unknown[]} */ ([]), list: /** @type {Listed | null} */ (null) };

/** A page of the list, and how many games it leaves out until they are asked for.
 * @param {Params} params */
function listed(params) {
  const from = [games.values(), params, currentPlay().id];
  if (last.list && from.every((each, index) => each === last.from[index])) return last.list;
  const all = newestFirst(withRemoved(games));
  const chosen = params.isAll ? all : likelyWanted(all, currentPlay().id);
  const list = { ...paged(chosen, params), others: all.length - chosen.length };
  Object.assign(last, { from, list });
  return list;
}

/** The game on view cannot be deleted. @param {[string, Save]} saved */
function gameRow([id, save]) {
  const game = gameToList(save.link);
  const title = titleOf({ game, name: boardNameIn(save.link), mode: save.mode });
  const when = date(save.updated, { dateStyle: "medium", timeStyle: "short" });
  const isCurrent = id === currentPlay().id;
  const item = {
    image: game ? picture(game) : /** @type {const} */ ("boards"),
    title,
    detail: lines(
      game && save.mode.id === "" && problemLabel(game),
      game && progressLabel(game, save),
      isCurrent ? t("saved.current") : when,
    ),
    open: () => openSaved(id),
  };
  return isCurrent ? row(item) : removableRow(games, id, title, (bin) => [entry(item), bin]);
}

/** @param {Params} params */
function view(params) {
  const page = listed(params);
  /** @param {string} name @param {"cup" | "file"} image @param {() => void} open */
  const way = (name, image, open) =>
    entry({
      image,
      title: t(`saved.way.${name}`),
      detail: t(`saved.wayDetail.${name}`),
      open,
    });
  const showAll = button(t("saved.showAll", { more: page.others }), () =>
    setParams({ isAll: true }),
  );
  const content = html`<div class="narrow">
    <div class="card rows">
      ${way("progress", "cup", () => openScreen("progress"))}
      ${way("backup", "file", () => setParams({ showsBackup: !params.showsBackup }))}
    </div>
    ${params.showsBackup ? backupView() : nothing}
    <h2>${t("saved.games")}</h2>
    ${rows(page.items.map(gameRow), t("saved.none"))}
    ${page.more > 0 || page.others === 0 ? showMoreButton(page) : showAll}
  </div>`;
  // An import's result is derived, so that it follows a language that the file has brought.
  const resting = params.tally ? imported(params.tally) : "";
  return { ...frame({ title: t("home.entry.saved"), content }), resting };
}

export const screen = {
  enter() {
    games.open();
    return () => setAlert("import", null);
  },
  view,
  questions: (/** @type {Params} */ params) =>
    unknownBoards(listed(params).items.map(([, { link }]) => link)),
};
