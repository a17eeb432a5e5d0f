/** Export and import of everything. */

import { html } from "lit-html";
import { setParams } from "../../app/navigation.js";
import { setAlert } from "../../app/notices.js";
import { say } from "../../app/status.js";
import {
  BackupError,
  MAX_BACKUP_MEBIBYTES,
  readBackup,
  writeBackup,
} from "../../storage/backup.js";
import { button, filePicker } from "../../ui/controls.js";
import { download } from "../../ui/hand-over.js";
import { sentences } from "../../words/formats.js";
import { list, t } from "../../words/words.js";
import { noteSavedGames } from "../play/results.js";
import { adoptImport } from "../play/saving.js";

/** @import {Tally} from "../../storage/backup.js" */

function exportAll() {
  const date = new Date().toISOString().slice(0, 10);
  download(`peg-solitaire-${date}.json`, writeBackup(), "application/json");
  say(t("saved.exported"));
}

/** @param {Tally} tally */
export function imported({ added, skipped }) {
  const { game = 0, board = 0, record = 0, race = 0, targets = 0, ...others } = added;
  const counts = Object.entries({ game, board, record, match: race + targets });
  const things = counts.flatMap(([kind, count]) =>
    count ? [t(`saved.count.${kind}`, { count })] : [],
  );
  const hasOthers = Object.values(others).some(Boolean);
  const nothingListed = hasOthers ? t("saved.importedOthers") : t("saved.nothingNew");
  return sentences(
    things.length > 0 ? t("saved.imported", { things: list(things) }) : nothingListed,
    skipped > 0 && t("saved.skipped", { count: skipped }),
  );
}

/** @param {File} file */
async function importAll(file) {
  setAlert("import", null);
  setParams({ tally: null });
  say("");
  try {
    if (file.size > MAX_BACKUP_MEBIBYTES * 2 ** 20) throw new BackupError("large");
    const tally = readBackup(await file.text().catch(() => ""));
    adoptImport();
    noteSavedGames();
    setParams({ tally });
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    setAlert("import", {
      id: `saved.refused.${error.kind}`,
      values: { most: MAX_BACKUP_MEBIBYTES },
    });
  }
}

export function backupView() {
  return html`<section class="narrow">
    <p>${t("saved.backupWhy")} ${t("saved.backupHow")}</p>
    <div class="buttons">
      ${button(t("saved.export"), exportAll, { icon: "file", look: "primary" })}
      ${filePicker(t("saved.import"), importAll)}
    </div>
  </section>`;
}
