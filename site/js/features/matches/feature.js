import { always } from "../../store/store.js";
import { races, targetMatches } from "./saves.js";

export { modes } from "./modes.js";

export const screens = {
  matches: () => import("./matches-screen.js"),
  "race-setup": () => import("./race-setup-screen.js"),
  race: () => import("./race-screen.js"),
  "targets-setup": () => import("./targets-setup-screen.js"),
  targets: () => import("./targets-screen.js"),
};

export const collections = [races, targetMatches];

/** @type {import("../play/links.js").LinkOpener} */
const joinByLink = (link) =>
  import("./race-actions.js").then((actions) => actions.joinByLink(link));

/** A result with no challenge is claimed too, so that it is refused and not opened as a game. */
export const linkTags = { c: joinByLink, r: joinByLink };

export function start() {
  races.open();
  let isAsked = false;
  // Most players never race, so the clock is fetched once there is a race. It is tried again if it fails.
  always(() => {
    if (isAsked || races.values().size === 0) return;
    isAsked = true;
    import("./race-clock.js").then(
      ({ startRaceClock }) => startRaceClock(),
      () => {
        isAsked = false;
      },
    );
  });
}
