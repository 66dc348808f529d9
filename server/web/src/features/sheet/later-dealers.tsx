// Who dealt the deals after a mend. Only the table knows, and it is asked only where that changes a score.

import type { Call, Dealers, EventOf, Game, SaidLine, Update } from "../../api/types.ts";
import { draft } from "../../state/drafts.ts";
import { referee, views } from "../../state/engine.ts";
import type { Mending } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Section } from "../../ui/layout.tsx";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { overruling, preview } from "../common/entering.tsx";

const WAYS: Dealers[] = ["rotate", "keep"];
/** So many dealers tell the two lists apart. */
const DEALERS_SHOWN = 6;

interface Way {
  dealers: Dealers;
  /** From where the two ways part. */
  who: string;
  changes: Call["changes"];
}

export const changesOf = (tried: Update | undefined): Call["changes"] =>
  tried?.calls.find(({ code }) => ["struck", "inserted", "restated"].includes(code))?.changes;

/** Undefined if there is nothing to ask. */
export function waysOf(game: Game, mend: EventOf<Mending> | SaidLine): Way[] | undefined {
  return referee.memo("dealers", [game, JSON.stringify(mend)], () => {
    const [rotated, kept] = WAYS.map((dealers) => {
      const { data, problem } = preview(game, { ...mend, dealers });
      return problem?.can_overrule ? preview(game, overruling({ ...mend, dealers })).data : data;
    });
    const lists = rotated && kept && views.laterDealers(rotated, kept);
    if (!lists) return undefined;
    const way = (dealers: Dealers, tried: Update, all: string[]) => {
      const players = [...all.slice(0, DEALERS_SHOWN), ...(all.length > DEALERS_SHOWN ? ["…"] : [])].join(", ");
      return { dealers, who: t("dealers-from", { deal: lists.first_deal, players }), changes: changesOf(tried) };
    };
    return [way("rotate", rotated, lists.rotated), way("keep", kept, lists.kept)];
  }).data;
}

/** The question, if there is one, and the mend with its answer. That is undefined until the table has answered. */
export function askWhoDealt<Mend extends EventOf<Mending> | SaidLine>(game: Game, mend: Mend) {
  const ways = waysOf(game, mend);
  // An answer is about these two lists, and no others.
  const [{ dealers }, change] = draft<{ dealers?: Dealers }>("dealers", `${ways?.map(({ who }) => who)}`, {});
  const question = ways && (
    <Section title={t("who-really-dealt")}>
      <DealerChoice ways={ways} chosen={dealers ?? ""} onPick={(dealers) => change({ dealers })} />
    </Section>
  );
  return { question, event: ways && !dealers ? undefined : { ...mend, dealers } };
}

interface Props {
  ways: Way[];
  /** Left out where a tap saves. Each way then says how it moves the scores. */
  chosen?: Dealers | "";
  onPick: (dealers: Dealers) => void;
}

export function DealerChoice({ ways, chosen, onPick }: Props) {
  const moved = ({ changes }: Way) => Object.entries(changes ?? {}).map(([player, n]) => `${player}\u00a0${signed(n)}`);
  return (
    <div class="dealer-choice">
      {ways.map((way) => (
        <Button
          aria-pressed={chosen === undefined ? undefined : way.dealers === chosen}
          onTap={() => onPick(way.dealers)}
        >
          {t(`dealers-${way.dealers}`)} <small data-testid="later-dealers">{way.who}</small>
          {chosen === undefined && <small>{moved(way).join(" · ")}</small>}
        </Button>
      ))}
    </div>
  );
}
