// What concerns the game on the screen, and is needed less often than once a deal.

import {
  Armchair,
  BookOpen,
  CalendarDays,
  Flag,
  Hand,
  Hash,
  type LucideIcon,
  MessageSquareText,
  Repeat,
  Shuffle,
} from "lucide-preact";
import type { Game } from "../../api/types.ts";
import { choices, choose } from "../../state/choices.ts";
import { ask } from "../../state/dialog.ts";
import { shown } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { IconButton, Item } from "../../ui/buttons.tsx";
import { t, type Word } from "../../words/words.ts";
import { isOpen } from "../common/deals.ts";
import { answer, Cancel } from "../common/questions.tsx";
import { askToExtend, askToFinish, askToVoid } from "../corrections/questions.tsx";

/** `to` is a screen, or an action. */
function Action({ word, icon, to }: { word: Word; icon: LucideIcon; to: string | (() => void) }) {
  return (
    <Item icon={icon} onTap={typeof to === "string" ? () => go(to) : to}>
      {t(word)}
    </Item>
  );
}

/** The other way to follow a deal, if the game has two. */
function otherMode(game: Game) {
  const [isInFull, { modes, isBoundToBrief }] = [Boolean(choices.value[game.kind]), screensOf(game.kind)];
  const mode = isBoundToBrief?.(game) ? undefined : modes?.[Number(isInFull)];
  return mode && { ...mode, to: () => choose({ [game.kind]: !isInFull }) };
}

export function ModeButton({ game }: GameProps) {
  const mode = otherMode(game);
  return mode ? <IconButton icon={mode.icon} label={t(mode.word)} onTap={mode.to} /> : null;
}

function GameMenu() {
  const game = shown.game.value;
  if (!game) return <Cancel />;
  const [isOver, mode] = [game.phase === "finished", otherMode(game)];
  const isBetween = !isOpen(game) && !isOver;
  return (
    <>
      <div class="actions">
        <Action word="say" icon={MessageSquareText} to="say" />
        <Action word="rules" icon={BookOpen} to="rules" />
        {mode && !isOver && <Action {...mode} to={answer(mode.to)} />}
        {!isOver && <Action word="misdeal" icon={Shuffle} to={() => askToVoid(game)} />}
        {game.phase === "playing" && game.hands && <Action word="recount" icon={Hash} to="recount" />}
        {isBetween && <Action word="change-seats" icon={Armchair} to="seating" />}
        {isBetween && <Action word="deal-otherwise" icon={Hand} to="dealing" />}
        {Object.entries(screensOf(game.kind).own).map(([screen, { menu }]) => menu && <Action {...menu} to={screen} />)}
        <Action word="about" icon={CalendarDays} to="about" />
        <Action word="one-more-lap" icon={Repeat} to={() => askToExtend(game)} />
        {isBetween && <Action word="finish-game" icon={Flag} to={() => askToFinish(game)} />}
      </div>
      {isOpen(game) && <p class="hint">{t("between-deals-hint")}</p>}
      <Cancel />
    </>
  );
}

export const openGameMenu = (): void => void ask(t("this-game"), GameMenu);
