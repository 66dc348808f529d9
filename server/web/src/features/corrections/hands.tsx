// Hands that are not what the referee expects: a recount, or a deal that is dealt otherwise.

import type { GameEvent } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Stepper } from "../../ui/buttons.tsx";
import { Panel, Section, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { dealOf, dealScope } from "../common/deals.ts";
import { preview } from "../common/entering.tsx";
import { Badge, Seats } from "../common/players.tsx";
import { SaveBar } from "../common/save-bar.tsx";

type Hands = Record<string, number>;

function HandSizes({ game, hands, onChange }: GameProps & { hands: Hands; onChange: (hands: Hands) => void }) {
  const sizes = game.players.map((player) => numberOf(hands, player) ?? 0);
  return (
    <Panel title={t("cards-in-hand")} look="list">
      {game.players.map((player, seat) => (
        <div key={player} class="row hand-size">
          <Badge player={player} />
          <Stepper label={player} value={sizes[seat]} onChange={(size) => onChange({ ...hands, [player]: size })} />
        </div>
      ))}
      <p class="hint">{t("cards-in-all", { n: sizes.reduce((sum, size) => sum + size) })}</p>
    </Panel>
  );
}

export function Recount({ game }: GameProps) {
  const [{ hands }, change] = draft("recount", `${game.id} ${game.seq}`, { hands: game.hands ?? {} });
  return (
    <>
      <Title sub={t("deal", { deal: dealOf(game) })}>{t("recount")}</Title>
      <HandSizes game={game} hands={hands} onChange={(hands) => change({ hands })} />
      <SaveBar game={game} event={hands === game.hands ? undefined : { type: "recount", hands }} />
    </>
  );
}

/** A deal with another dealer, or other hands. */
export function DealOtherwise({ game }: GameProps) {
  const usual: { dealer: string; hands?: Hands } = { dealer: game.dealer ?? "" };
  const [{ dealer, hands }, change] = draft("dealing", dealScope(game), usual);
  const event: GameEvent = { type: "deal", dealer, hands };
  // Until a size is changed, the dry run tells how this dealer's cards would fall.
  const sizes = hands ?? preview(game, event).data?.game.hands;
  useLook("wide");
  return (
    <>
      <Title sub={t("deal", { deal: dealOf(game) })}>{t("deal-otherwise")}</Title>
      <div class="split">
        <Section title={t("who-deals")}>
          <Seats players={game.players} chosen={dealer} onPick={(dealer) => change({ dealer, hands: undefined })} />
        </Section>
        {sizes && <HandSizes game={game} hands={sizes} onChange={(hands) => change({ hands })} />}
      </div>
      <SaveBar game={game} event={event} />
    </>
  );
}
