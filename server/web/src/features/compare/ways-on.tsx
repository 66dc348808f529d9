// The ways out of a dispute: save what was chosen, keep a separate game, or drop it all.

import { askToLast } from "../../device/lasting.ts";
import { disputes } from "../../state/engine.ts";
import { leave } from "../../state/navigation.ts";
import type { Dispute, Placed } from "../../sync/disputes.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dock } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askFirst, askGravely, attempt } from "../common/questions.tsx";
import { textOf } from "./own-entry.tsx";

export function WaysOn({ dispute, placed, onSaved }: { dispute: Dispute; placed: Placed[]; onSaved: () => void }) {
  const lost = placed.filter(({ choice, known, fit }) => choice === "leave_out" && !known && fit !== "covered");
  const enters = placed.some(({ choice }) => choice !== "leave_out");
  const isStuck = placed.some(({ problem }) => problem);

  const save = () =>
    attempt(() => {
      disputes.settle(dispute, placed);
      onSaved();
      leave();
    });
  const keepApart = () =>
    attempt(() => {
      disputes.keepApart(dispute);
      askToLast();
      leave();
    });
  const drop = () => {
    disputes.drop(dispute);
    leave();
  };
  const Lost = () => (
    <>
      <p>{t("leave-out-hint")}</p>
      <ul class="side">
        {lost.map((it) => (
          <li>{textOf(it)}</li>
        ))}
      </ul>
    </>
  );
  const askToSave = () =>
    askFirst({ title: t("leave-out-question", { n: lost.length }), text: Lost, yes: t("yes"), look: "danger" }, save);
  const askToKeep = () =>
    askFirst({ title: t("keep-apart-question"), text: t("keep-apart-hint"), yes: t("yes") }, keepApart);
  const otherwise = dispute.own.length ? "ok" : "try-again";
  return (
    <>
      <div class="buttons">
        {dispute.held.remote && <Button onTap={askToKeep}>{t("keep-apart")}</Button>}
        <Button class="grave" onTap={() => askGravely(t("drop-question"), t("drop-hint"), t("drop"), drop)}>
          {t("drop-all")}
        </Button>
      </div>
      {!dispute.isGone && (
        <Dock>
          {isStuck && <p class="verdict refusal">{t("mend-first")}</p>}
          <Button class="primary large" disabled={isStuck} onTap={lost.length ? askToSave : save}>
            {t(enters || lost.length ? "save" : otherwise)}
          </Button>
        </Dock>
      )}
    </>
  );
}
