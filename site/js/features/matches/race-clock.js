/** The time, as part of the state. It ticks on every screen for as long as any race needs it. */

import { setNotice } from "../../app/notices.js";
import { visibility } from "../../app/visibility.js";
import { follow, slice } from "../../store/store.js";
import { duration } from "../../words/formats.js";
import { currentRuns, isRunning, mayBeOnTrack, onTrack, secondsLeft } from "./race.js";
import { isPlayable, races } from "./saves.js";
import { showMatch } from "./show.js";

/** @import {Race} from "./race.js" */

/** An object, so that every tick is a change, even within one millisecond. */
const clock = slice("raceClock", { reading: { now: Date.now() } });

export const raceTime = () => clock.get().reading.now;

/** @param {Race} race */
export function isClockRunning(race) {
  return mayBeOnTrack(race, raceTime()) && isPlayable(race) && isRunning(race, raceTime());
}

/** What the clock shows: the whole limit during the count of three.
 * @param {Race} race @param {number} now */
export function timeLeft(race, now, run = currentRuns(race, now)[0]) {
  return duration(secondsLeft(race, run, Math.max(now, run.startsAt ?? now)) * 1000);
}

export function startRaceClock() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const tick = () => {
    const now = Date.now();
    const changes = [...races.values().values()]
      .filter((race) => mayBeOnTrack(race, now))
      .flatMap((race) => (isPlayable(race) ? (onTrack(race, now)?.changesAt ?? []) : now + 1000));
    clearTimeout(timer);
    if (changes.length > 0) timer = setTimeout(tick, Math.min(...changes) - now);
    clock.set({ reading: { now } });
  };
  follow(() => races.values(), tick);
  // The timers of a hidden tab or a sleeping device run late, though its clock does not.
  follow(() => visibility.get().isVisible, tick);
  tick();
  announceRunningRace();
}

function announceRunningRace() {
  const announce = () => {
    const running = [...races.values()].find(([, race]) => isClockRunning(race));
    if (!running) return setNotice("race", null);
    const [id, race] = running;
    setNotice("race", {
      id: "matches.running",
      // With the id among them, the notice is renewed when another race takes this one's place.
      values: { time: timeLeft(race, raceTime()), id },
      isPressing: true,
      action: { id: "matches.backToRace", run: () => showMatch(races.kind, id) },
    });
  };
  follow(() => clock.get().reading, announce);
  announce();
}
