// Hands a file to the user.

import { h } from "../core/dom.js";
import { isOnIosHomeScreen } from "../core/lasting.js";
import { t } from "../core/words.js";
import { button, panel } from "./controls.js";
import { askFirst, attempt } from "./questions.js";

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const files = [new File([file], name, { type: file.type })];
  // There a link is reported to save nothing.
  if (isOnIosHomeScreen() && navigator.canShare?.({ files })) share(files);
  else follow(file, name);
}

/** The sheet opens only right after a tap, and the file may have taken longer than that. @param {File[]} files */
function share(files) {
  const again = () => askFirst({ title: files[0].name, yes: t("save") }, () => share(files));
  navigator.share({ files }).catch((error) => error.name !== "AbortError" && again());
}

/** @param {Blob} file @param {string} name */
function follow(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A button for each kind of CSV. @param {string} name @param {(separator: "comma" | "semicolon") => Promise<Blob>} make */
export function spreadsheet(name, make) {
  const offer = (/** @type {string} */ label, /** @type {"comma" | "semicolon"} */ separator) =>
    button("", label, () => attempt(async () => download(await make(separator), name), "csv"));
  return panel(
    t("spreadsheet"),
    h("div.buttons", offer(t("csvComma"), "comma"), offer(t("csvSemicolon"), "semicolon")),
  );
}
