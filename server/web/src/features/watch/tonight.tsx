// The evening's standings, beside the games on the board.

import type { AllTime } from "../../api/types.ts";
import { localHour, localTime } from "../../base/clock.ts";
import { clock } from "../../device/host.ts";
import { client, fetched, open } from "../../state/engine.ts";
import { allTimeTables } from "../../state/kinds.ts";
import { ColumnHeads, Name } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

/** Shared between the kinds of game. More could not be read from a sofa. */
const MOST_ROWS = 24;

export function Tonight() {
  const key = open.key.value;
  const load = () =>
    client.call<AllTime>("GET", open.path(`/standings?period=tonight&now=${localTime(clock)}`), { key });
  const { data } = fetched.get("tonight", key, `${open.results.value} ${localHour(clock)}`, load);
  const tables = data ? allTimeTables(data) : [];
  const each = Math.ceil(MOST_ROWS / tables.length);
  const lines = tables.reduce((sum, { rows }) => sum + Math.min(rows.length, each) + 2, 0);
  return (
    <section class="tonight" style={{ "--down": lines + 3 }} aria-label={t("period-tonight")}>
      <h1>
        {t("period-tonight")} <small class="clamped">{data?.summary}</small>
      </h1>
      {tables.map(({ name, heads, rows }) => (
        <table>
          <ColumnHeads heads={[name, heads[1], heads[3]]} />
          <tbody>
            {rows.slice(0, each).map(([{ player, rank }, , wins, , score]) => (
              <tr>
                <th scope="row">
                  <span class="rank figure">{rank}</span> <Name>{player}</Name>
                </th>
                <td>{wins}</td>
                <td>{figure(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
