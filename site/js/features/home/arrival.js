/** What the page opens on, and the one thing that it suggests then. All of that is chosen here. */

import { html, nothing } from "lit-html";
import { screenName } from "../../app/navigation.js";
import { say } from "../../app/status.js";
import { visibility } from "../../app/visibility.js";
import { dayOf } from "../../game/days.js";
import { gameAfter } from "../../game/game.js";
import { asCount } from "../../game/invalid.js";
import { namedGame } from "../../game/named-boards.js";
import { Collection } from "../../storage/collection.js";
import { follow, slice, together } from "../../store/store.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words/words.js";
import { begin } from "../play/actions.js";
import { isSetTask, titleOf } from "../play/modes.js";
import { isBegun, resultOf, taskId } from "../play/play.js";
import { games, JUMPS_WORTH_KEEPING, peekPlay } from "../play/saves.js";
import { openSaved } from "../play/saving.js";
import { hasWaited, RANK } from "../play/schedule.js";
import { currentPlay, playState } from "../play/state.js";

/** @import {Offer} from "../play/schedule.js" */

/** By an offer's id: when it was last passed over, and how often in a row it has been dismissed. */
const passed = new Collection({
  kind: "passed",
  read: ({ at, times }) => ({ at: asCount(at), times: asCount(times) }),
});

const arrival = slice("arrival", { offer: /** @type {Offer | null} */ (null), play: "", day: "" });

/** Of the games that this one replaced, the latest that was left in mid-play and not begun again.
 * @returns {Offer[]} */
function unfinishedGames() {
  const plays = playState.get().earlier.flatMap((id) => peekPlay(id) ?? []);
  const latest = [
    ...new Map([...plays, currentPlay()].map((play) => [taskId(play), play])).values(),
  ];
  return latest
    .filter((play) => !resultOf(play) && play.game.jumps.length >= JUMPS_WORTH_KEEPING)
    .slice(-1)
    .map((play) => ({
      id: `game.${play.id}`,
      rank: RANK.unfinished,
      // A game that was passed over once is not asked about again for a long time.
      waits: Number.POSITIVE_INFINITY,
      label: () => t("home.unfinished", { title: titleOf(play) }),
      open: () => openSaved(play.id),
    }));
}

/** A result is no news on a later day, so a new game takes its place. */
function clearOldResult() {
  const play = currentPlay();
  const { updated = Date.now() } = games.peek(play.id) ?? {};
  if (!resultOf(play) || play.solution || !isBegun(play) || dayOf(updated) >= dayOf(Date.now()))
    return;
  if (isSetTask(play.mode) || play.isPutBack) begin(namedGame(play.game.board.name ?? "english"));
  else begin(gameAfter(play.game, 0), { name: play.name });
  playState.set({ lastEvent: null });
  say("");
}

/** @param {Offer} offer */
function isFresh({ id, waits = 0 }) {
  const { at, times } = passed.get(id) ?? {};
  return at === undefined || hasWaited(at, waits + Math.max((times ?? 0) - 1, 0));
}

/** @param {() => Offer[]} offers Those of the other features. */
function arrive(offers) {
  arrival.set({ day: dayOf(Date.now()), offer: null });
  if (screenName() !== null || playState.get().lastEvent === "first-visit") return;
  clearOldResult();
  const play = currentPlay();
  // A game under way is the suggestion itself.
  if (play.solution || (isBegun(play) && !resultOf(play))) return;
  const [offer = null] = [...unfinishedGames(), ...offers()]
    .filter(isFresh)
    .sort((a, b) => a.rank - b.rank);
  arrival.set({ offer, play: play.id });
}

/** Each dismissal in a row makes its wait longer. @param {boolean} isDismissed */
function passOver(isDismissed) {
  const offer = offerOnView();
  if (!offer) return;
  const times = (passed.get(offer.id)?.times ?? 0) + Number(isDismissed);
  passed.put(offer.id, { at: Date.now(), times });
  arrival.set({ offer: null });
}

/** @param {() => Offer[]} offers @param {boolean} isByLink Then the link is what the player came for. */
export function startArrivals(offers, isByLink) {
  arrival.set({ day: dayOf(Date.now()) });
  if (!isByLink) together(() => arrive(offers));
  // A page may stay open, or sleep, until another day.
  follow(
    () => visibility.get().isVisible,
    (isVisible) => isVisible && arrival.get().day !== dayOf(Date.now()) && arrive(offers),
  );
  follow(currentPlay, (play, before) => {
    if (play.id === before.id && play.game !== before.game) passOver(false);
  });
}

export const offerOnView = () =>
  arrival.get().play === currentPlay().id ? arrival.get().offer : null;

export function offerView() {
  const offer = offerOnView();
  if (!offer || currentPlay().solution) return nothing;
  const open = () => {
    passed.remove(offer.id);
    arrival.set({ offer: null });
    offer.open();
  };
  return html`<div class="offer">
    ${button(offer.label(), open, { look: "primary" })}
    ${button(t("app.dismiss"), () => passOver(true), { icon: "close", look: "icon-only quiet" })}
  </div>`;
}
