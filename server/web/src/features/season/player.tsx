// One player's page: wins, chips over time, and the record against each of the others.

import type { KindRecord } from "../../api/types.ts";
import { knownNames } from "../../state/choices.ts";
import { backend, canPlay, names } from "../../state/engine.ts";
import { described, nameOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { Toggle } from "../../ui/buttons.tsx";
import { LETTER, Level, rangeOf, WIDTH } from "../../ui/chart.tsx";
import { Name, Panel, Title } from "../../ui/layout.tsx";
import { signed, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { attempt } from "../common/questions.tsx";
import { PeriodPicker, reckon, Summary, seasonChoice } from "./period.tsx";
import { FigureTable } from "./records.tsx";

const [TOP, BOTTOM] = [10, 110];
/** With more games than this, their dots would run together. */
const MOST_DOTS = 40;

export function Player() {
  const { player = "" } = place.value;
  const [chosen, change] = seasonChoice();
  const answer = reckon("players/record", chosen, { player });
  const { data } = answer;
  const setGuest = async (isGuest: boolean) => {
    await backend.setGuest(player, isGuest);
    if (isGuest) knownNames.value = knownNames.value.filter((name) => !names.same(name, player));
  };
  return (
    <>
      <Title>
        <Name>{data?.player ?? player}</Name>
      </Title>
      <PeriodPicker chosen={chosen} onChange={change} typo={answer.typo} />
      <Summary {...answer} />
      {data?.kinds.map((record) => (
        <InOneGame {...record} />
      ))}
      {data && canPlay() && (
        <div class="panel">
          <Toggle isOn={data.guest} onChange={(isGuest) => attempt(() => setGuest(isGuest), "guest")}>
            {t("is-guest")}
          </Toggle>
          <p class="hint">{t("guest-hint")}</p>
        </div>
      )}
    </>
  );
}

function InOneGame({ kind, title, finished, wins, win_rate, games, rivals }: KindRecord) {
  return (
    <Panel title={nameOf({ kind, rules: { title } })}>
      {win_rate === null ? (
        <p>{t("none-finished")}</p>
      ) : (
        <p>
          <b class="score">{`${win_rate} %`}</b> {t("win-rate", { wins, n: finished })}
        </p>
      )}
      {described(kind).has_chips && (
        <>
          <h3>{t("chips-over-time")}</h3>
          <Trend games={games} />
        </>
      )}
      {rivals.length > 0 && (
        <FigureTable
          heads={[t("against"), t("column-ahead"), t("column-level"), t("column-behind")]}
          rows={rivals.map(({ player, ahead, level, behind }) => [<Name>{player}</Name>, ahead, level, behind])}
        />
      )}
    </Panel>
  );
}

/** The total from nothing, and after each game. */
function Trend({ games }: Pick<KindRecord, "games">) {
  const totals = [0, ...games.map(({ total }) => total)];
  const [low, high] = rangeOf(totals);
  const [first, last] = [games[0], games[games.length - 1]];
  const left = LETTER * Math.max(signed(low).length, signed(high).length) + 6;
  const right = WIDTH - LETTER * signed(last.total).length - 8;
  const x = (step: number) => left + ((right - left) * step) / games.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  // Zero is drawn, and a label that would lie on it is not.
  const levels = [...new Set([0, low, high])].filter((level) => !level || Math.abs(y(level) - y(0)) > 12);
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${BOTTOM + 22}`}
      role="img"
      aria-label={`${t("chips-over-time")}: ${signed(last.total)}`}
    >
      {levels.map((level) => (
        <Level y={y(level)} left={left} right={right} label={signed(level)} />
      ))}
      <text x={left} y={BOTTOM + 18}>
        {spokenDay(first.played_on)}
      </text>
      {last.played_on !== first.played_on && (
        <text x={right} y={BOTTOM + 18} text-anchor="end">
          {spokenDay(last.played_on)}
        </text>
      )}
      <g class="seat4">
        <polyline points={totals.map((total, step) => `${x(step)},${y(total)}`).join(" ")} />
        {games.length <= MOST_DOTS && games.map(({ total }, at) => <circle cx={x(at + 1)} cy={y(total)} r={2.5} />)}
        <text x={right + 8} y={y(last.total) + 4}>
          {signed(last.total)}
        </text>
      </g>
    </svg>
  );
}
