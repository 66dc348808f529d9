// Settling up: who pays whom, and how that comes about.

import type { Leftover } from "../../../generated/referee.js";
import type { Settlement } from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { open, shown } from "../../state/engine.ts";
import { place } from "../../state/navigation.ts";
import { Options } from "../../ui/buttons.tsx";
import { TextField, Typo } from "../../ui/fields.tsx";
import { Name, Panel } from "../../ui/layout.tsx";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { CopyButtons } from "../common/copy.tsx";
import { choosing, PeriodPicker, reckon, Summary } from "./period.tsx";
import { FigureTable } from "./records.tsx";

const LEFTOVERS: Leftover[] = ["split", "winner"];

export function SettleUp() {
  const isOneGame = Boolean(place.value.thisGame && shown.held.value);
  const [chosen, change] = draft("settle", `${isOneGame}`, choosing(isOneGame ? "game" : "tonight"));
  // A table keeps to its stakes from week to week.
  const [{ value, leftover }, changeTerms] = draft(
    "terms",
    `${open.id}`,
    { value: "", leftover: LEFTOVERS[0] },
    ANY_VISIT,
  );
  const answer = reckon("settlement", chosen, { chip_value: value.trim() || undefined, leftover });
  const { data, typo } = answer;
  return (
    <>
      <h1>{t("settle-up")}</h1>
      <PeriodPicker chosen={chosen} onChange={change} typo={typo} hasThisGame={isOneGame} />
      <TextField
        label={t("chip-value")}
        value={value}
        onChange={(value) => changeTerms({ value })}
        inputMode="decimal"
        placeholder={t("chip-value-hint")}
        isInvalid={typo?.field === "chip_value"}
      />
      <Typo problem={typo} fields={["chip_value"]} />
      <Summary {...answer} />
      {data && data.games.length > 0 && (
        <>
          {data.payments.length > 0 && (
            <ul class="felt debts" aria-label={t("settle-up")}>
              {data.payments.map(({ text }) => (
                <li>{text}</li>
              ))}
            </ul>
          )}
          <CopyButtons title={t("settle-up")} as="text" text={data.text} />
          <Panel title={t("how-it-adds-up")}>
            <Chips players={data.players} />
            {data.remarks.map((remark) => (
              <p class="hint">{remark}</p>
            ))}
            <h3>{t("left-on-star")}</h3>
            <Options
              label={t("left-on-star")}
              options={LEFTOVERS.map((one) => [one, t(`leftover-${one}`)])}
              value={leftover}
              onChange={(leftover) => changeTerms({ leftover })}
            />
          </Panel>
          <textarea value={data.text} readOnly rows={4} aria-label={t("as-text")} />
        </>
      )}
    </>
  );
}

function Chips({ players }: Pick<Settlement, "players">) {
  const sumOf = (column: "net" | "share" | "chips") => signed(players.reduce((sum, it) => sum + it[column], 0));
  return (
    <FigureTable
      heads={[t("player"), t("column-played"), t("column-share"), t("column-in-all")]}
      rows={players.map((it) => [
        <Name>{it.player}</Name>,
        signed(it.net),
        signed(it.share),
        <b>{signed(it.chips)}</b>,
      ])}
      sum={[t("sum"), sumOf("net"), sumOf("share"), sumOf("chips")]}
    />
  );
}
