/** Saves the game on view after every change, and restores it on the next visit. */

import { screenName } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { visibility } from "../../app/visibility.js";
import { nameFields } from "../../game/given-names.js";
import { asText, asTexts } from "../../game/invalid.js";
import { parseLink, toLink } from "../../game/link.js";
import { namedGame } from "../../game/named-boards.js";
import { knownBoard } from "../../solver/boards.js";
import { questions } from "../../solver/questions.js";
import { ask, drop } from "../../solver/service.js";
import { Collection, newestFirst } from "../../storage/collection.js";
import { follow } from "../../store/store.js";
import { t } from "../../words/words.js";
import { ONE_JUMP, resume, showPlay } from "./actions.js";
import { isTouched } from "./play.js";
import { games, hasProgress, loadPlay, saveDetails, savePlay } from "./saves.js";
import { changePlay, currentPlay, playState } from "./state.js";

/** `earlier` is stored as `trail`, and `later` as `ahead`.
 * @typedef {{id: string, trail: string[], ahead: string[]}} SavedState */

const OPENING = "opening";

const savedStates = new Collection({
  kind: "desk",
  read: ({ id, trail, ahead }) => ({
    id: asText(id),
    trail: asTexts(trail),
    ahead: asTexts(ahead),
  }),
});

/** @returns {SavedState} */
export function savedState() {
  const { play, earlier, later } = playState.get();
  return { id: play.id, trail: earlier, ahead: later };
}

/**
 * Calls `open` once the link's board is known: at once if it is, and never if the player has turned
 * to another game meanwhile. Returns a promise only if there is a wait.
 * @param {string} link @param {() => void | Promise<void>} open
 */
export function whenBoardIsKnown(link, open) {
  const { board } = parseLink(link);
  drop(OPENING);
  if (knownBoard(board)) return open();
  say(t("play.waitingForBoard"));
  return ask(OPENING, questions.board(board)).then((found) => {
    return found ? open() : undefined;
  });
}

/** Resume a saved game. @param {string} id */
export function openSaved(id) {
  withSaved(id, resume);
}

/** Returns whether the game still exists.
 * @param {string} id @param {(play: import("./play.js").Play) => void} use */
function withSaved(id, use) {
  const save = games.get(id);
  if (!save) return false;
  whenBoardIsKnown(save.link, () => {
    const play = loadPlay(id);
    if (play) use(play);
  });
  return true;
}

/** Returns whether the game still exists. @param {SavedState} saved */
export function restoreState({ id, trail: earlier, ahead: later }) {
  return withSaved(id, (play) => showPlay({ play, earlier, later }));
}

/** Restore this tab's state, or else the last one used, and save every change from now on.
 * @param {SavedState | undefined} tabState */
export function startSaving(tabState) {
  const isRestored =
    [tabState, savedStates.get("last")].some((saved) => saved && restoreState(saved)) ||
    restoreNewest();
  if (!isRestored) {
    savePlay(currentPlay());
    playState.set({ lastEvent: "first-visit" });
  }
  follow(currentPlay, (now, before) => {
    if (now.id === before.id && !hasProgress(now)) return saveDetails(now);
    const id = savePlay(now);
    savedStates.put("last", { ...savedState(), id });
    if (id !== now.id) changePlay({ id });
  });
  follow(
    () => playState.get().earlier,
    () => drop(OPENING),
  );
  follow(
    () => screenName() === null && visibility.get().isVisible,
    (isInSight) => isInSight && forgetDeleted(),
  );
  forgetDeleted();
}

/** A game that has been deleted is no longer one to go back to. */
function forgetDeleted() {
  const { earlier, later, lastEvent } = playState.get();
  const exists = (/** @type {string} */ id) => id === ONE_JUMP || games.peek(id) !== null;
  if ([...earlier, ...later].every(exists)) return;
  const isOffered = exists(earlier.at(-1) ?? ONE_JUMP);
  const trails = { earlier: earlier.filter(exists), later: later.filter(exists) };
  playState.set({ ...trails, lastEvent: isOffered ? lastEvent : null });
}

/** Shows what an import has added to the game on view. The newest imported game takes the place of
 * a first game that was never touched. */
export function adoptImport() {
  const { play, earlier } = playState.get();
  if (games.peek(play.id)?.link !== toLink(play.game, nameFields(play.name))) return;
  restoreState(savedState());
  const isFirst = earlier.length === 0 && toLink(play.game) === toLink(namedGame("english"));
  if (isFirst && !isTouched(currentPlay()) && restoreNewest(play.id)) games.remove(play.id);
}

/** @param {string} [except] */
function restoreNewest(except) {
  const ids = newestFirst(games.entries()).map(([id]) => id);
  return ids.some((id) => id !== except && restoreState({ id, trail: [], ahead: [] }));
}
