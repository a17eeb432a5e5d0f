/** The rules of the learning modes. All but their titles come from the tutor, fetched on first need. */

import { setAlert } from "../../app/notices.js";
import { always, slice } from "../../store/store.js";
import { currentPlay } from "../play/state.js";
import { isLearning, learningTitle, roundOf } from "./names.js";

/** @typedef {typeof import("./tutor.js")} Tutor */

const ASK_AGAIN_MILLISECONDS = 3000;

const BEFORE_THE_TUTOR = {
  task: { text: "" },
  counts: "",
  status: "",
  marks: { goal: [] },
  suggestions: [],
};

const fetched = slice("tutor", { tutor: /** @type {Tutor | null} */ (null), isAsked: false });

export const tutor = () => fetched.get().tutor;

/** Without the tutor a lesson is still a game, which can be played and is saved.
 * @param {(tutor: Tutor) => void} [use] */
export function withTutor(use) {
  return import("./tutor.js").then(
    (module) => {
      fetched.set({ tutor: module });
      setAlert("tutor", null);
      use?.(module);
    },
    () => {
      setAlert("tutor", { id: "app.lessonNotFetched" });
      setTimeout(() => fetched.set({ isAsked: false }), ASK_AGAIN_MILLISECONDS);
    },
  );
}

export function startLoadingTutor() {
  always(() => {
    if (fetched.get().isAsked || !isLearning(currentPlay().mode)) return;
    fetched.set({ isAsked: true });
    withTutor();
  });
}

/** @type {import("../play/modes.js").ModeRules} */
const rules = {
  title: learningTitle,
  family: "lesson",
  view: (play) => tutor()?.view(play) ?? BEFORE_THE_TUTOR,
  intercept(play, jump) {
    if (jump) return tutor()?.catchSlip(play, jump) ?? false;
    if (!tutor()) withTutor(({ hint }) => hint(currentPlay()));
    return tutor()?.hint(play) ?? true;
  },
};

/** @type {import("../play/modes.js").ModeRules} */
const heart = {
  ...rules,
  winsAtMost: (mode) => (roundOf(mode).round === "memory" ? "unaided" : "helped"),
};

export const modeRules = { lesson: rules, drill: rules, heart };
