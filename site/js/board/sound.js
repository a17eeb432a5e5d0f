/** Wood on wood, made from a few sine waves that die away, and a light buzz to go with it. */

/** Overtones of a small struck block: a multiple of its pitch, a loudness and seconds to fade. */
const KNOCK = [
  [0.42, 0.16, 0.06],
  [1, 0.2, 0.07],
  [2.3, 0.09, 0.035],
  [4.9, 0.05, 0.015],
];
/** The same for the bar of a marimba. */
const CHIME = [
  [1, 0.13, 0.8],
  [4, 0.03, 0.15],
];
/** In semitones: a scale in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const FANFARE = [0, 4, 7, 12, 16];
const PITCH = 523;
const STALE_MILLISECONDS = 500;

const speaker = { context: /** @type {AudioContext | null} */ (null) };

const hasBeenTouched = () => navigator.userActivation?.hasBeenActive !== false;

/** Opening the speaker is slow, so it is done between a peg's picking up and its landing. */
export function prepareSound() {
  if (!speaker.context) requestAnimationFrame(() => setTimeout(() => strike([], 0, 0)));
}

/** @param {number[][]} overtones @param {number} semitones @param {number} delay In seconds. */
async function strike(overtones, semitones, delay) {
  if (!hasBeenTouched()) return;
  try {
    speaker.context ??= new AudioContext();
    const { context } = speaker;
    if (context.state !== "running") {
      // Sounds that were held back would all come at once.
      const asked = performance.now();
      await context.resume();
      if (performance.now() - asked > STALE_MILLISECONDS) return;
    }
    const start = context.currentTime + delay;
    for (const [multiple, loudness, seconds] of overtones) {
      const frequency = PITCH * multiple * 2 ** (semitones / 12);
      const wave = new OscillatorNode(context, { frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(loudness, start + 0.002);
      volume.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
      wave.connect(volume).connect(context.destination);
      wave.start(start);
      wave.stop(start + seconds);
    }
  } catch {
    // A device that cannot make sound still plays the game.
  }
}

/** A peg lands, a note higher for each jump of its run. One that is taken back sounds lower.
 * @param {number} run Zero for a jump taken back. @param {number} delay */
export function knock(run, delay) {
  strike(KNOCK, SCALE[Math.min(run, SCALE.length) - 1] ?? -5, delay);
}

/** @param {number} delay */
export function fanfare(delay) {
  for (const [index, note] of FANFARE.entries()) strike(CHIME, note, delay + index * 0.11);
}

/** @param {number[]} pattern Milliseconds on and off. */
export function buzz(pattern) {
  if (hasBeenTouched()) navigator.vibrate?.(pattern);
}
