// The players' tiles as the buttons that say who did something.

import type { ComponentProps } from "preact";
import { classes } from "../../ui/classes.ts";
import { t } from "../../words/words.ts";
import { Scores } from "../common/scores.tsx";
import "./seat-tiles.css";

interface Props extends ComponentProps<typeof Scores> {
  onPick: (player: string) => void;
  /** `tight` leaves room for the deck. */
  look: "tight" | "large";
  chosen?: string;
  next?: string | null;
  /** A quick second tap that is no bounce counts, for as long as this stays the same. */
  repeats?: string;
}

export function SeatTiles({ onPick, look, chosen, next, repeats, ...scores }: Props) {
  const button = (player: string) => ({
    "aria-pressed": chosen === undefined ? undefined : player === chosen,
    "aria-current": player === next || undefined,
    "data-repeats": repeats,
    "data-paced": repeats === undefined ? undefined : "",
    onTap: () => onPick(player),
  });
  return (
    <div class={classes("seat-tiles", `${look}-tiles`)} role="group" aria-label={t("players")}>
      <Scores {...scores} button={button} />
    </div>
  );
}
