// How a settlement comes about, and all of it as a text to send.

import type { Settlement } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { signed } from "../../words/formats.ts";
import { t, type Word } from "../../words/words.ts";
import { CopyButtons } from "../common/copy.tsx";
import { Close } from "../common/questions.tsx";
import { FigureTable } from "../season/figure-table.tsx";

const HEADS = {
  net: "column-net-chips",
  share: "column-share",
  paid: "column-paid",
  chips: "column-in-all",
} satisfies Record<string, Word>;

export function Figures({ settlement: { players, remarks, notices } }: { settlement: Settlement }) {
  const all = Object.keys(HEADS) as (keyof typeof HEADS)[];
  const columns = all.filter((column) => column !== "paid" || players.some(({ paid }) => paid));
  const cells = (of: typeof players) =>
    columns.map((column) => {
      const figure = signed(of.reduce((sum, it) => sum + (it[column] ?? 0), 0));
      return column === "chips" ? <b>{figure}</b> : figure;
    });
  return (
    <section class="panel" aria-label={t("how-it-adds-up")}>
      <FigureTable
        heads={[t("player"), ...columns.map((column) => t(HEADS[column]))]}
        rows={players.map((it) => [it.player, ...cells([it])])}
        sum={[t("sum"), ...cells(players)]}
      />
      {remarks.map((remark) => notices.every(({ text }) => text !== remark) && <p class="hint">{remark}</p>)}
    </section>
  );
}

export function askToSend(title: string, text: string): void {
  ask(t("send-text"), () => (
    <>
      <CopyButtons title={title} as="text" text={text} />
      <textarea class="settlement-text" value={text} readOnly rows={10} aria-label={t("as-text")} />
      <Close />
    </>
  ));
}
