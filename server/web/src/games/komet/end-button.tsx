// The way to the End form.

import { dealOf, isOpen } from "../../features/common/deals.ts";
import { askFirst } from "../../features/common/questions.tsx";
import type { GameProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";

export function EndButton({ game, look }: GameProps & { look?: string }) {
  const deal = dealOf(game);
  const end = () => go("end", { deal });
  const askThenEnd = () => {
    const text = t("ended-by-itself", { last: game.deals_done, deal });
    askFirst({ title: t("new-deal-question"), text, yes: t("deal", { deal }), deal }, end);
  };
  return (
    <Button class={look} onTap={game.ended_by_itself && !isOpen(game) ? askThenEnd : end}>
      {t("end-of-deal")}
    </Button>
  );
}
