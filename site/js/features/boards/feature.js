import { openScreen } from "../../app/navigation.js";
import { button } from "../../ui/controls.js";
import { boardTitle } from "../../words/game.js";
import { t } from "../../words/words.js";
import { isWon, resultOf } from "../play/play.js";
import { keptBoards } from "./kept-boards.js";

export const screens = {
  boards: () => import("./boards-screen.js"),
  editor: () => import("./editor-screen.js"),
  complement: () => import("./problems-screen.js"),
};

export const collections = [keptBoards];

/** @type {Record<string, import("../play/modes.js").ModeRules>} */
export const modes = {
  complement: {
    title: (_, game) => boardTitle(game?.board, t("boards.title.complement")),
    view(play) {
      const another = {
        label: t("boards.complement.another"),
        run: () => openScreen("complement"),
      };
      if (isWon(play)) return { onward: another, suggestions: [] };
      const isOffered = resultOf(play) || play.game.jumps.length === 0;
      return { suggestions: [isOffered && button(another.label, another.run, { look: "small" })] };
    },
  },
};
