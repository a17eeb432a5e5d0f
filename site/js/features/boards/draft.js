/**
 * What Draw board, Set pegs and Start and goal work on and hand to one another. It is the screen's
 * params, so it survives a reload. A draft that is left unplayed can be restored on the next visit.
 */

import { forgetDraft, recallDraft, rememberDraft } from "../../app/drafts.js";
import { goBack, openStep, params, screenName, setParams } from "../../app/navigation.js";
import { shapeCode, shapeFromCode } from "../../game/board.js";
import { cleanName } from "../../game/given-names.js";
import { parseLink, toLink } from "../../game/link.js";
import { gameToList, knownBoard } from "../../solver/boards.js";
import { questions, unknownBoards } from "../../solver/questions.js";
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
 * @property {"draw" | "pegs" | "goal"} editor The screen that it was begun on.
 * @property {string} board The board's code.
 * @property {string} name
 * @property {string | null} link The start and goal, perhaps on an earlier shape of the board.
 * @property {import("./drawing.js").Drawing | null} drawing
 * @property {string | null} edited The id of the kept board that is being edited.
 * @property {string | null} keptAs The id under which a new drawing is kept, once it has a name.
 * @property {boolean} isChanged
 * @property {object[]} past What each step of Undo restores, the latest last.
 * @property {Partial<Draft> | null} unfinished An earlier draft that can be restored.
 */

const MAX_PAST = 50;

/** @returns {Draft} */
const current = () => params();

/** @param {Draft["editor"]} editor @param {Partial<Draft>} parts @returns {Draft} */
export function newDraft(editor, parts) {
  const blank = { board: "", name: "", link: null, drawing: null, edited: null, keptAs: null };
  return { editor, ...blank, isChanged: false, past: [], unfinished: null, ...parts };
}

/** The parts of a draft that stand for this start and goal. @param {Game} game */
export function partsFor(game) {
  return { board: game.board.code, link: toLink(game) };
}

/** The draft's start and goal, or null until the wheel has sent its board. @param {Draft} draft */
export function gameOf(draft) {
  const board = knownBoard(draft.board);
  if (!board || boardQuestions(draft).length > 0) return null;
  const game = draft.link && gameToList(draft.link);
  return game ? carriedOver(game, board) : usualGame(board);
}

/** @param {Draft} draft */
export function boardQuestions({ board, link }) {
  const own = knownBoard(board) ? [] : [questions.board(board)];
  return [...own, ...unknownBoards(link ? [link] : [])];
}

/** A change that Undo takes back. @param {Record<string, unknown>} changes */
export function revise(changes) {
  const old = Object.fromEntries(Object.keys(changes).map((key) => [key, params()[key] ?? null]));
  if (JSON.stringify(old) === JSON.stringify(changes)) return;
  setParams({ ...changes, isChanged: true, past: [...current().past, old].slice(-MAX_PAST) });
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

/** @param {string} screen @param {Partial<Draft>} changes */
export function stepOn(screen, changes) {
  const { editor, board, name, link, drawing, edited, keptAs, isChanged } = current();
  const parts = { board, name, link, drawing, edited, keptAs, isChanged, ...changes };
  openStep(screen, newDraft(editor, parts));
}

/** The step before keeps the start and goal that were set after it. */
export function stepBack() {
  const { editor, link, isChanged, past } = current();
  if (screenName() === editor || (screenName() === "goal" && past.length === 0)) return goBack();
  together(() => {
    goBack();
    // Draw board shows no pegs, so there an Undo of them would seem to do nothing.
    if (screenName() === "pegs") revise({ link });
    else if (screenName() === "draw") setParams({ link, isChanged });
  });
}

/** Each kept board has its own, so that an edit never comes back as a new drawing.
 * @param {Draft} draft */
function draftKey({ editor, edited }) {
  return `unfinished:${editor}:${edited ?? ""}`;
}

/** @param {Draft} draft */
const workIn = ({ board, name, link, drawing, keptAs }) => ({ board, name, link, drawing, keptAs });

/** Begins a draft on the open screen. @param {Draft} draft */
export function beginDraft(draft) {
  const earlier = recallDraft(draftKey(draft))?.params;
  const isOther = earlier && JSON.stringify(earlier) !== JSON.stringify(workIn(draft));
  setParams({ ...draft, unfinished: isOther ? earlier : null });
}

export function takeUnfinished() {
  revise({ ...current().unfinished, unfinished: null });
}

/** @param {Draft} draft */
function saveDraft(draft) {
  if (!draft.isChanged || draft.editor === "goal") return;
  rememberDraft(draftKey(draft), { name: draft.editor, params: workIn(draft), from: null });
}

/** A name shows that a new drawing is meant to last, so it is kept from then on, played or not.
 * @param {Draft} draft */
function keepNamedDrawing(draft) {
  const { keptAs, drawing, link } = draft;
  const name = cleanName(draft.name);
  if (!keptAs || !drawing || !shapeFromCode(codeOf(drawing))) return;
  if (!name) return keptBoards.remove(keptAs);
  const board = knownBoard(codeOf(drawing)) ?? outlineOf(drawing);
  const set = link && gameToList(link);
  keptBoards.put(keptAs, {
    link: startLink(set ? carriedOver(set, board) : usualGame(board), name),
  });
}

/** Keeps the open screen's draft as it changes. Returns a function to call on leaving. */
export function keepDraft() {
  const name = screenName();
  let draft = current();
  const stop = always(() => {
    if (screenName() !== name) return;
    const isNew = draft !== current();
    draft = current();
    if (isNew) keepNamedDrawing(draft);
    saveDraft(draft);
  });
  return () => {
    stop();
    if (current().editor !== "draw") keepName(draft);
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

/** A drawn board is kept as it is played. An edit that leaves its start and goal as they were goes
 * on with the game that was left there. @param {Game} game */
export function playDraft(game) {
  const draft = current();
  const [link, edited] = [startLink(game, draft.name), keepName(draft)];
  const left = edited && keptBoards.get(edited)?.link === link && gameLeftOn(link);
  together(() => {
    if (draft.editor === "draw") keepBoard(link, edited ?? draft.keptAs);
    if (left) openSaved(left.id);
    else begin(game, { name: draft.name });
  });
  if (draft.isChanged) forgetDraft(draftKey({ ...draft, edited }));
}
