// The top and the foot of a game's table.

import { Ellipsis, MessageSquareText } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { choices } from "../../state/choices.ts";
import { canPlay, referee } from "../../state/engine.ts";
import { type GameProps, nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Dock, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { dealOf } from "../common/deals.ts";
import { openGameMenu } from "./game-menu.tsx";
import { Redo, Undo } from "./undo.tsx";

interface Props extends GameProps {
  children?: ComponentChildren;
}

/** Redo and the game's menu, with any children between them. */
export function GameActions({ game, children }: Props) {
  if (!canPlay()) return null;
  return (
    <>
      <Redo game={game} />
      {referee.isReady && choices.value.sayButton && (
        <IconButton icon={MessageSquareText} label={t("say")} onTap={() => go("say")} />
      )}
      {children}
      <IconButton icon={Ellipsis} label={t("this-game")} onTap={openGameMenu} />
    </>
  );
}

/** "Deal 3 of 10", over "Komet · Cia deals". Its children are buttons. */
export function Heading({ game, children }: Props) {
  const [deal, total] = [dealOf(game), game.deals_total];
  return (
    <Title
      sub={<span class="clamped one-line">{`${nameOf(game)} · ${t("deals", { dealer: game.dealer })}`}</span>}
      actions={<GameActions game={game}>{children}</GameActions>}
    >
      {total && deal <= total ? t("deal-of", { deal, total }) : t("deal", { deal })}
    </Title>
  );
}

/** Undo, and beside it the next step. `over` stands above them. */
export function GameDock({ game, over, children }: Props & { over?: ComponentChildren }) {
  return (
    <Dock look={over ? "tall" : undefined}>
      {over}
      <div class="turn-row">
        <Undo game={game} />
        {children}
      </div>
    </Dock>
  );
}
