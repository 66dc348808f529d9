// Players: their colours, names and seats.

import type { ComponentChildren } from "preact";
import type { Game } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { shown } from "../../state/engine.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { initials, shortened } from "../../ui/short-names.ts";
import { t } from "../../words/words.ts";

const COLOURS = 12;
/** The letters that a narrow tile has room for. */
const ROOM = 11;

/** Everyone who has sat at the game on the screen, and then any of `players` who has not. */
export const rosterWith = (players: string[]): string[] => [...new Set([...shown.roster.value, ...players])];

/** The class that gives a player their colour, which is theirs for the whole game. */
export const colourOf = (player: string, everyone = shown.roster.value): string =>
  `seat${everyone.indexOf(player) % COLOURS}`;

export function Badge({ player, everyone = shown.roster.value }: { player: string; everyone?: string[] }) {
  return <span class={`badge ${colourOf(player, everyone)}`} aria-hidden data-initial={initials(player, everyone)} />;
}

/** A name in a narrow tile: smaller when it is long, and cut only when it is very long. */
export function TiledName({ player, room = ROOM, everyone }: { player: string; room?: number; everyone?: string[] }) {
  const text = shortened(player, everyone ?? shown.roster.value, room);
  const whole = text !== player && ({ role: "img", "aria-label": player } as const);
  return (
    <span
      class={classes("name tiled", text.length > 9 ? "longer" : text.length > 7 && "long")}
      data-testid="name"
      {...whole}
    >
      {text}
    </span>
  );
}

interface SeatsProps {
  players: string[];
  onPick: (player: string) => void;
  chosen?: string;
  note?: (player: string) => ComponentChildren;
}

/** A button for each player, in seat order. */
export function Seats({ players, onPick, chosen, note }: SeatsProps) {
  return (
    <div class="seats" role="group" aria-label={t("players")}>
      {players.map((player) => (
        <Button
          class={classes("seat", colourOf(player))}
          aria-pressed={chosen === undefined ? undefined : player === chosen}
          onTap={() => onPick(player)}
        >
          <Badge player={player} />
          <TiledName player={player} room={2 * ROOM} />
          {note?.(player)}
        </Button>
      ))}
    </div>
  );
}

/** The same for everyone in the game, with those who have left last. */
export function AnyoneSeats({ game, ...seats }: Pick<SeatsProps, "onPick" | "chosen"> & { game: Game }) {
  const gone = game.standings.filter(({ seated }) => !seated).map(({ player }) => player);
  const note = (player: string) => gone.includes(player) && <small>{t("has-left")}</small>;
  return <Seats players={[...game.players, ...gone]} note={note} {...seats} />;
}

/** The size of each hand, as a note for `Seats`. */
export const handOf = (game: Game) => (player: string) => {
  const n = numberOf(game.hands, player);
  return <small>{n === undefined ? "\u00a0" : t("cards", { n })}</small>;
};
