// Hands a file to the user.

import type { Separator } from "../../../generated/referee.js";
import { isOnIosHomeScreen } from "../../device/lasting.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { askFirst, attempt } from "./questions.tsx";

export const canShare = (files: File[]): boolean => Boolean(navigator.canShare?.({ files }));

export function download(file: Blob, name: string): void {
  const files = [new File([file], name, { type: file.type })];
  // There a link is reported to save nothing.
  if (isOnIosHomeScreen() && canShare(files)) share(files);
  else follow(file, name);
}

/** The sheet opens only right after a tap, and the file may have taken longer than that. */
export function share(files: File[]): void {
  const again = () => askFirst({ title: files[0].name, yes: t("save") }, () => share(files));
  navigator.share({ files }).catch((error) => error.name !== "AbortError" && again());
}

function follow(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A button for each kind of CSV. */
export function Spreadsheet({ name, make }: { name: string; make: (separator: Separator) => Blob | Promise<Blob> }) {
  const save = (separator: Separator) => attempt(async () => download(await make(separator), name), "csv");
  return (
    <div class="buttons" role="group" aria-label={t("spreadsheet")}>
      <Button onTap={() => save("comma")}>{t("csv-comma")}</Button>
      <Button onTap={() => save("semicolon")}>{t("csv-semicolon")}</Button>
    </div>
  );
}
