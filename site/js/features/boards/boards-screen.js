/** Boards: the named ones, the player's own, and the ways to other starts. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { openScreen } from "../../app/navigation.js";
import { removableRow, withRemoved } from "../../app/removal.js";
import { say } from "../../app/status.js";
import { picture } from "../../board/picture.js";
import { goalSize } from "../../game/game.js";
import { boardNameIn } from "../../game/given-names.js";
import { parseLink, toLink } from "../../game/link.js";
import { BOARD_NAMES, CLASSICS, namedGame, TRADITIONAL_GAME } from "../../game/named-boards.js";
import { gameToList } from "../../solver/boards.js";
import { unknownBoards } from "../../solver/questions.js";
import { isSavingData } from "../../solver/service.js";
import { button } from "../../ui/controls.js";
import { entry, row, rows, tiles } from "../../ui/lists.js";
import { boardTitle } from "../../words/game.js";
import { language, t } from "../../words/words.js";
import { openLink } from "../play/links.js";
import { problemRecord } from "../play/records.js";
import { games } from "../play/saves.js";
import { openSaved } from "../play/saving.js";
import { currentPlay } from "../play/state.js";
import { wonBadge } from "../play/views.js";
import { keepBoard, keptBoards, startLink } from "./kept-boards.js";
import { gameLeftOn } from "./left-games.js";

/** @import {Item} from "../../ui/lists.js" */

/** @param {"solve" | "vacancy" | "complement" | "draw"} name Also that of its icon. */
function wayTo(name) {
  const open = () =>
    name === "complement" ? openScreen(name) : openScreen("editor", { purpose: name });
  return row({
    image: name,
    title: t(`boards.title.${name}`),
    detail: t(`boards.way.${name}`),
    open,
  });
}

function enter() {
  games.open();
  keptBoards.open();
}

/** It opens the game that was left on this very start and goal, or else a new one.
 * @param {string} link @param {string} title @param {string} detail @returns {Item} */
function startItem(link, title, detail) {
  const left = gameLeftOn(link);
  const game = gameToList(left?.link ?? link);
  return {
    image: game ? picture(game) : "boards",
    title,
    detail: game?.jumps.length ? t("boards.pegsLeft", { pegs: game.pegs.size }) : detail,
    badge: game ? wonBadge(problemRecord(game)) : nothing,
    isCurrent: left?.id === currentPlay().id,
    open: () => (left ? openSaved(left.id) : openLink(link)),
  };
}

/** @param {string} name */
function namedItem(name) {
  const game = namedGame(name);
  return startItem(toLink(game), boardTitle(game.board), t(`boards.about.${name}`));
}

function traditionalItem() {
  const detail = t("boards.traditionalDetail", { pegs: goalSize(TRADITIONAL_GAME.goal) });
  return startItem(toLink(TRADITIONAL_GAME), t("boards.traditional"), detail);
}

/** Deleted ones keep their place. */
function keptInOrder() {
  const kept = withRemoved(keptBoards).map(([id, { link }]) => ({
    id,
    link,
    name: boardNameIn(link),
  }));
  return kept.sort((a, b) => a.name.localeCompare(b.name, language()) || (a.id < b.id ? -1 : 1));
}

/** @param {{id: string, link: string, name: string}} kept */
function keptRow({ id, link, name }) {
  const board = gameToList(link)?.board;
  const title = boardTitle(board, name);
  const detail = board ? t("boards.holeCount", { holes: board.holes.length }) : "";
  const edit = button(
    t("boards.edit", { title }),
    () => openScreen("editor", { purpose: "draw", edited: id }),
    {
      icon: "draw",
      look: "quiet icon-only",
    },
  );
  const face = entry(startItem(link, title, detail));
  return removableRow(keptBoards, id, title, (bin) => [face, edit, bin]);
}

/** For a board that came by a link or a text. */
function keepRow() {
  const { game, name } = currentPlay();
  const isKept = keptInOrder().some(
    (kept) => kept.name === name && parseLink(kept.link).board === game.board.code,
  );
  if (isKept || game.start.size === 0 || (game.board.name && !name)) return nothing;
  const open = () => {
    keepBoard(startLink(game, name));
    say({ text: "", spoken: t("boards.kept") });
  };
  const detail = boardTitle(game.board, name);
  return row({ image: picture(game), title: t("boards.keep"), detail, open });
}

function view() {
  const others = BOARD_NAMES.filter((name) => !CLASSICS.includes(name));
  const starts = [wayTo("solve"), wayTo("vacancy"), wayTo("complement")];
  const yours = [wayTo("draw"), keepRow(), ...keptInOrder().map(keptRow)];
  const content = html`<div class="boards">
    <section class="classics">${tiles(CLASSICS.map(namedItem))}</section>
    <section><h2>${t("boards.starts")}</h2>${rows(starts)}</section>
    <section class="others">
      <h2>${t("boards.more")}</h2>${tiles([...others.map(namedItem), traditionalItem()])}
    </section>
    <section class="yours"><h2>${t("boards.yours")}</h2>${rows(yours)}</section>
  </div>`;
  return frame({ title: t("boards.title.boards"), content });
}

/** An imported board has no picture until the wheel has sent its holes. */
function questions() {
  return isSavingData() ? [] : unknownBoards([...keptBoards.values().values()].map((b) => b.link));
}

export const screen = { enter, view, questions };
