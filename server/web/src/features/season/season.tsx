// The table's standings over a period.

import type { Order } from "../../../generated/referee.js";
import type { AllTime } from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, open } from "../../state/engine.ts";
import { described, kinds, screensOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, Item, Options } from "../../ui/buttons.tsx";
import { Name, Panel, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Spreadsheet } from "../common/download.tsx";
import { askedFor, PeriodPicker, reckon, Summary, seasonChoice } from "./period.tsx";
import { Records } from "./records.tsx";

const showPlayer = (player: string) => go("player", { player });

const hasChips = (all: AllTime) =>
  kinds().some((kind) => described(kind).has_chips && screensOf(kind).allTime(all).rows.length);

export function Season() {
  const [chosen, change] = seasonChoice();
  const [{ order }, changeOrder] = draft<{ order: Order }>("order", "", { order: "wins" }, ANY_VISIT);
  const answer = reckon("standings", chosen, { order });
  const { data } = answer;
  const orders: [Order, string][] = [
    ["wins", t("by-wins")],
    ["net_chips", t("by-chips")],
  ];
  return (
    <>
      <Title sub={open.table.value?.name}>{t("season")}</Title>
      <div class="panel list">
        <Item look="leads" onTap={() => go("settle")}>
          {t("settle-up")}
        </Item>
        <Item look="leads" onTap={() => go("history")}>
          {t("history")}
        </Item>
      </div>
      <PeriodPicker chosen={chosen} onChange={change} typo={answer.typo} />
      <Summary {...answer} />
      {data && data.games > 0 && (
        <>
          {hasChips(data) && (
            <Options label={t("place")} options={orders} value={order} onChange={(order) => changeOrder({ order })} />
          )}
          <Records all={data} onPick={showPlayer} />
          <p class="hint">{t("season-hint")}</p>
          <Spreadsheet
            name="kortbord-standings.csv"
            make={(separator) => backend.csv({ ...askedFor(chosen), order, separator })}
          />
        </>
      )}
      {data && data.guests.length > 0 && (
        <Panel title={t("guests")}>
          <div class="pills">
            {data.guests.map((guest) => (
              <Button class="pill" onTap={() => showPlayer(guest)}>
                <Name>{guest}</Name>
              </Button>
            ))}
          </div>
        </Panel>
      )}
    </>
  );
}
