// Saving a backup, and restoring one.

import { byId, html } from "/js/dom.js";
import { confirmDeleting } from "./dialogs.js";
import { attempt, named } from "./fields.js";
import { change, fetchFile, Refusal, tell, watch } from "./game.js";

const save = byId("save-backup");
const picker = byId("restore-backup");
let mostMegabytes = Infinity;

save.addEventListener("click", () => attempt(save, async () => {
  const href = URL.createObjectURL(await fetchFile("backup/save"));
  const download = `voicegame-backup-${new Date().toLocaleDateString("sv")}.zip`; // Swedish dates are year-month-day
  html("a", { href, download }).click();
  tell(`Look for ${download} among your downloads.`);
}));

picker.addEventListener("change", () => attempt(picker, () => {
  const [file] = picker.files;
  picker.value = ""; // so that the same file can be chosen again
  if (!file) return;
  if (file.size > mostMegabytes * 2 ** 20) throw new Refusal(`A backup holds at most ${mostMegabytes} MB. Check that it is the right file.`);
  const note = "Its players, games and settings take the place of the present ones, which are kept in a file in the game’s folder.";
  confirmDeleting(["Restore ", named(file.name), "?"], note, () => change("backup/restore", file, "The backup is restored."), ["Cancel", "Restore"]);
}));

watch((overview) => (mostMegabytes = overview.most_backup_megabytes));
