// Choosing who sits where, for a new game or between deals.

import { ArrowUp, X } from "lucide-preact";
import { knownNames } from "../../state/choices.ts";
import { backend, names, open, referee, shown } from "../../state/engine.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Name, Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Badge } from "./players.tsx";

export interface Seating {
  players: string[];
  typed: string;
}

/** The players, with a name that was typed but not yet added. */
export const seated = ({ players, typed }: Seating): string[] => names.distinct([...players, typed.trim()]);

interface Props {
  seating: Seating;
  onChange: (changes: Partial<Seating>) => void;
  /** Those who have a colour already. */
  before?: string[];
}

export function SeatPicker({ seating, onChange, before = [] }: Props) {
  const { typed } = seating;
  const atTable = open.table.value && referee.isReady ? backend.players() : (shown.game.value?.players ?? []);
  const players = names.distinct(seating.players);
  const everyone = [...new Set([...before, ...players])];
  // A name that is there twice stays in the draft until the next change, so that the form can say why it is not listed.
  const twins = [typed.trim(), ...seating.players.slice(players.length)].map((name) => names.among(players, name));
  const twin = twins.find(Boolean);
  const remove = (name: string) => onChange({ players: players.filter((player) => !names.same(player, name)) });
  const flip = (name: string) =>
    names.among(players, name) ? remove(name) : onChange({ players: [...players, name] });
  const moveUp = (seat: number) =>
    onChange({
      players: [...players.slice(0, seat - 1), players[seat], players[seat - 1], ...players.slice(seat + 1)],
    });
  return (
    <>
      <div class="pills" role="group" aria-label={t("known-names")}>
        {names.distinct(atTable.length ? atTable : knownNames.value).map((name) => (
          <Button class="pill" aria-pressed={Boolean(names.among(players, name))} onTap={() => flip(name)}>
            <Name>{name}</Name>
          </Button>
        ))}
      </div>
      <Form class="add" onSubmit={() => onChange({ players: [...players, typed.trim()].filter(Boolean), typed: "" })}>
        <TextField
          label={t("new-name")}
          value={typed}
          onChange={(typed) => onChange({ typed })}
          autoCapitalize="words"
          enterKeyHint="enter"
        />
        {/* The field keeps the focus, so the keyboard stays up for the next name. */}
        <button type="submit" onMouseDown={(event) => event.preventDefault()}>
          {t("add")}
        </button>
      </Form>
      {twin && <Note role="status">{t("already-listed", { player: twin })}</Note>}
      <ol class="list" aria-label={t("players")}>
        {players.map((player, seat) => (
          <li class="row">
            <Badge player={player} everyone={everyone} />
            <Name>{player}</Name>
            <IconButton icon={ArrowUp} label={t("move-up", { player })} disabled={!seat} onTap={() => moveUp(seat)} />
            <IconButton icon={X} label={t("remove", { player })} onTap={() => remove(player)} />
          </li>
        ))}
      </ol>
    </>
  );
}
