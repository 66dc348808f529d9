// The standings over time: a ranking for each kind of game, and each title, that was played.

import { ChevronDown } from "lucide-preact";
import type { Order } from "../../../generated/referee.js";
import type { AllTime } from "../../api/types.ts";
import { allTimeTables, described } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Name } from "../../ui/layout.tsx";
import { figure, signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Avatar } from "./avatar.tsx";

/** Where every game has the two figures that decide a place. A phone shows only these. */
const COLUMNS: Record<Order, number> = { wins: 1, net_chips: 3 };
/** Net chips, without the star and with it. */
const IN_CHIPS = [3, 4];
const ORDERS = Object.keys(COLUMNS) as Order[];

export const rankingsOf = (all: AllTime) =>
  allTimeTables(all).map(({ rows, ...table }) => {
    const hasChips = described(table.kind).has_chips;
    const written = (number: number, at: number) => (hasChips && IN_CHIPS.includes(at) ? signed : figure)(number);
    return {
      ...table,
      hasChips,
      rows: rows.map(([{ player, rank }, ...numbers]) => ({ player, rank, figures: numbers.map(written) })),
    };
  });

interface Props {
  all: AllTime;
  order: Order;
  onOrder: (order: Order) => void;
  onPick: (player: string) => void;
}

export function Records({ all, order, onOrder, onPick }: Props) {
  return rankingsOf(all).map(({ name, hasChips, heads, rows }) => {
    const main = COLUMNS[hasChips ? order : "wins"];
    const orderAt = (at: number) => ORDERS.find((one) => COLUMNS[one] === at);
    const look = (at: number) => classes(at === main && "deciding", !orderAt(at) && "further");
    const head = (text: string, at: number) => {
      const by = hasChips && orderAt(at);
      if (!by) return text;
      return (
        <Button aria-label={`${t("order-by")}: ${text}`} aria-pressed={by === order} onTap={() => onOrder(by)}>
          <Icon of={ChevronDown} />
          {text}
        </Button>
      );
    };
    return (
      <section class="panel list" aria-label={name}>
        <table class="season-ranks">
          <thead>
            <tr>
              <th scope="col">
                <Name>{name}</Name>
              </th>
              {heads.map((text, at) => (
                <th scope="col" class={look(at)}>
                  {head(text, at)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ player, rank, figures }) => (
              <tr key={player}>
                <th scope="row">
                  <Button class="item placed" onTap={() => onPick(player)}>
                    <small class="figure">{rank}</small> <Avatar player={player} /> <Name>{player}</Name>
                  </Button>
                </th>
                {figures.map((text, at) => (
                  <td class={look(at)}>{text}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    );
  });
}
