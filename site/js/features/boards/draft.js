/**
 * What the editor works on. It is the screen's params, so it survives a reload. A draft that is left
 * unplayed can be restored on the next visit.
 */

import { forgetDraft, recallDraft, rememberDraft } from "../../app/drafts.js";
import { params, screenName, setParams } from "../../app/navigation.js";
import { shapeCode, shapeFromCode } from "../../game/board.js";
import { cleanName } from "../../game/given-names.js";
import { parseLink } from "../../game/link.js";
import { gameToList, knownBoard } from "../../solver/boards.js";
import { questions, unknownBoards } from "../../solver/questions.js";
import { newId } from "../../storage/collection.js";
import { always, together } from "../../store/store.js";
import { begin } from "../play/actions.js";
import { openSaved } from "../play/saving.js";
import { codeOf, outlineOf } from "./drawing.js";
import { keepBoard, keptBoards, startLink } from "./kept-boards.js";
import { gameLeftOn } from "./left-games.js";
import { renameBoard } from "./rename.js";
import { carriedOver, usualGame } from "./starts.js";

/** @import {Game} from "../../game/game.js" */
/**
 * @typedef {object} Draft
 * @property {"solve" | "vacancy" | "draw"} purpose What the editor was opened for.
 * @property {"pegs" | "goal" | "shape"} tab
 * @property {string | null} link The start and goal, perhaps on an earlier shape of the board.
 * @property {import("./drawing.js").Drawing | null} drawing The shape, once it is the player's own.
 * @property {string} name
 * @property {import("./goal-tab.js").Kind | null} kind Of goal, once the player has chosen one.
 * @property {string | null} edited The id of the kept board that is being edited.
 * @property {string} keptAs The id under which any other drawing is kept, once it has a name.
 * @property {boolean} isChanged
 * @property {object[]} past What each step of Undo restores, the latest last.
 * @property {Partial<Draft> | null} unfinished An earlier draft that can be restored.
 */
/**
 * One of the editor's three tabs.
 * @typedef {object} Tab
 * @property {import("../../board/model.js").BoardModel} model
 * @property {unknown} controls
 */

const MAX_PAST = 50;

/** @returns {Draft} */
const current = () => params();

/** Empty for a drawing with no holes, or too many. @param {Draft} draft */
export function boardCodeOf({ drawing, link }) {
  if (!drawing) return parseLink(link ?? "").board;
  return shapeFromCode(codeOf(drawing)) ? codeOf(drawing) : "";
}

/** @param {Draft} draft @param {import("../../game/board.js").Board} board */
function gameOn({ link }, board) {
  const game = link && gameToList(link);
  return game ? carriedOver(game, board) : usualGame(board);
}

/** The draft's start and goal, or null until the wheel has sent its board. @param {Draft} draft */
export function gameOf(draft) {
  const board = knownBoard(boardCodeOf(draft));
  return board && boardQuestions(draft).length === 0 ? gameOn(draft, board) : null;
}

/** @param {Draft} draft */
export function boardQuestions(draft) {
  const code = boardCodeOf(draft);
  const own = !code || knownBoard(code) ? [] : [questions.board(code)];
  return [...own, ...unknownBoards(draft.link ? [draft.link] : [])];
}

/** A change that Undo takes back. @param {Record<string, unknown>} changes */
export function revise(changes) {
  const old = Object.fromEntries(Object.keys(changes).map((key) => [key, params()[key] ?? null]));
  if (JSON.stringify(old) === JSON.stringify(changes)) return;
  // Undo returns to the tab on which the change was made, so that it can be seen.
  const past = [...current().past, { ...old, tab: current().tab }];
  setParams({ ...changes, isChanged: true, past: past.slice(-MAX_PAST) });
}

export function undo() {
  const { past } = current();
  setParams({ ...past.at(-1), past: past.slice(0, -1) });
}

/**
 * A stroke adds or removes as its first hole decides, and is undone as one.
 * @param {string[]} items @param {string} item @param {boolean} isFirst
 * @param {(items: string[]) => Record<string, unknown>} changesFor
 */
export function paint(items, item, isFirst, changesFor) {
  const isAdding = isFirst ? !items.includes(item) : params().isAdding;
  const others = items.filter((other) => other !== item);
  together(() => {
    setParams({ isAdding });
    (isFirst ? revise : setParams)(changesFor(isAdding ? [...others, item] : others));
  });
}

/** Each kept board has its own, so that an edit never comes back as a new drawing.
 * @param {Draft} draft */
const draftKey = ({ purpose, edited }) => `unfinished:${purpose}:${edited ?? ""}`;

/** @param {Draft} draft */
const workIn = ({ name, link, drawing }) => ({ name, link, drawing });

/** Begins a draft on the open screen. @param {Pick<Draft, "purpose"> & Partial<Draft>} parts */
export function beginDraft(parts) {
  const blank = { link: null, drawing: null, name: "", kind: null, edited: null, keptAs: newId() };
  /** @type {Draft} */
  const draft = { ...blank, tab: "pegs", isChanged: false, past: [], unfinished: null, ...parts };
  const earlier = recallDraft(draftKey(draft))?.params;
  const isOther = earlier && JSON.stringify(workIn(earlier)) !== JSON.stringify(workIn(draft));
  setParams({ ...draft, unfinished: isOther ? earlier : null });
}

export function takeUnfinished() {
  revise({ ...current().unfinished, unfinished: null });
}

/** @param {Draft} draft */
function saveDraft(draft) {
  if (!draft.isChanged || draft.purpose === "vacancy") return;
  const work = { ...workIn(draft), keptAs: draft.keptAs };
  rememberDraft(draftKey(draft), { name: "editor", params: work, from: null });
}

/** A name shows that a drawing is meant to last, so it is kept from then on, played or not.
 * @param {Draft} draft */
function keepNamedDrawing(draft) {
  const { keptAs, drawing, edited } = draft;
  const [name, code] = [cleanName(draft.name), boardCodeOf(draft)];
  if (edited || !code) return;
  if (!name || !drawing) return void (keptBoards.peek(keptAs) && keptBoards.remove(keptAs));
  const game = gameOn(draft, knownBoard(code) ?? outlineOf(drawing));
  if (game.start.size > 0) keptBoards.put(keptAs, { link: startLink(game, name) });
}

/** Keeps the open screen's draft as it changes. Returns a function to call on leaving. */
export function keepDraft() {
  const name = screenName();
  let draft = current();
  const stop = always(() => {
    if (screenName() !== name || draft === current()) return;
    draft = current();
    keepNamedDrawing(draft);
    saveDraft(draft);
  });
  return () => {
    stop();
    keepName(draft);
  };
}

/** A new name holds without Play. With a new shape too, it is the name of another board.
 * Returns the id of the edited board. @param {Draft} draft */
function keepName(draft) {
  const { edited, drawing, name } = draft;
  const link = edited && keptBoards.get(edited)?.link;
  if (!edited || !link || !drawing) return edited;
  const { board } = parseLink(link);
  const shape = knownBoard(board) ?? shapeFromCode(board);
  if (!shape || shapeCode(shape) !== codeOf(drawing)) return edited;
  const id = renameBoard(edited, cleanName(name));
  forgetDraft(draftKey(draft));
  if (draft.link !== link) saveDraft({ ...draft, edited: id });
  return id;
}

/** Leaves the editor by `open`. A drawn board is kept as it is used.
 * @param {Game} game @param {(name: string) => void} open */
export function leaveWith(game, open) {
  const draft = current();
  const [name, edited] = [cleanName(draft.name), keepName(draft)];
  together(() => {
    if (draft.drawing) keepBoard(startLink(game, name), edited ?? draft.keptAs);
    open(name);
  });
  if (draft.isChanged) forgetDraft(draftKey({ ...draft, edited }));
}

/** An edit that leaves its start and goal as they were goes on with the game that was left there.
 * @param {Game} game */
export function playDraft(game) {
  const [link, edited] = [startLink(game, cleanName(current().name)), keepName(current())];
  const left = edited && keptBoards.get(edited)?.link === link && gameLeftOn(link);
  leaveWith(game, (name) => (left ? openSaved(left.id) : begin(game, { name })));
}
