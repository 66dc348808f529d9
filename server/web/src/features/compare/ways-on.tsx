// The ways out of a dispute: save what was chosen, keep a separate game, or drop it all.

import { Split, Trash2 } from "lucide-preact";
import type { PlacedEntry } from "../../../generated/referee.js";
import { askToLast } from "../../device/lasting.ts";
import { disputes } from "../../state/engine.ts";
import { leave } from "../../state/navigation.ts";
import type { Dispute } from "../../sync/disputes.ts";
import { Button, Item } from "../../ui/buttons.tsx";
import { Dock } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askFirst, askGravely, attempt } from "../common/questions.tsx";
import { textOf } from "./own-entry.tsx";

function askToKeepApart(dispute: Dispute): void {
  const keep = () => {
    disputes.keepApart(dispute);
    askToLast();
    leave();
  };
  askFirst({ title: t("keep-apart-question"), text: t("keep-apart-hint"), yes: t("yes") }, () => attempt(keep));
}

export function OtherWays({ dispute }: { dispute: Dispute }) {
  const drop = () => {
    disputes.drop(dispute);
    leave();
  };
  return (
    <div class="panel list">
      {dispute.held.remote && !dispute.isGone && (
        <Item icon={Split} onTap={() => askToKeepApart(dispute)}>
          {t("keep-apart")}
        </Item>
      )}
      <Item icon={Trash2} look="grave" onTap={() => askGravely(t("drop-question"), t("drop-hint"), t("drop"), drop)}>
        {t("drop-all")}
      </Item>
    </div>
  );
}

/** The main button. */
export function WayOn({ dispute, placed, onSaved }: { dispute: Dispute; placed: PlacedEntry[]; onSaved: () => void }) {
  if (dispute.isGone) {
    return dispute.held.remote ? (
      <Dock>
        <Button class="primary" onTap={() => askToKeepApart(dispute)}>
          {t("keep-apart")}
        </Button>
      </Dock>
    ) : null;
  }
  const lost = placed.filter(({ choice, known, fit }) => choice === "leave_out" && !known && fit !== "covered");
  const isStuck = placed.some(({ problem }) => problem);
  const save = () =>
    attempt(() => {
      disputes.settle(dispute, placed);
      onSaved();
      leave();
    });
  const Lost = () => (
    <>
      <div class="panel list">
        {lost.map((it) => (
          <p class="their-entry">{textOf(it)}</p>
        ))}
      </div>
      <p>{t("leave-out-hint")}</p>
    </>
  );
  const askToSave = () =>
    askFirst({ title: t("leave-out-question", { n: lost.length }), text: Lost, yes: t("yes"), look: "danger" }, save);
  return (
    <Dock>
      {isStuck && <p class="verdict refusal">{t("mend-first")}</p>}
      <Button class="primary" disabled={isStuck} onTap={lost.length ? askToSave : save}>
        {t(dispute.own.length ? "save" : "try-again")}
      </Button>
    </Dock>
  );
}
