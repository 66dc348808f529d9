// Choosing who sits where, for a new game or between deals.

import { ArrowUp, X } from "lucide-preact";
import { knownNames } from "../../state/choices.ts";
import { backend, names, open, referee, shown, views } from "../../state/engine.ts";
import { kinds } from "../../state/kinds.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Name, Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Badge, colourOf } from "./players.tsx";
import { tell } from "./questions.tsx";

export interface Seating {
  players: string[];
  typed: string;
}

interface Props {
  seating: Seating;
  onChange: (changes: Partial<Seating>) => void;
  /** Those who have a colour already. */
  before?: string[];
}

function offered(): string[] {
  const atTable = open.table.value && referee.isReady ? backend.players() : (shown.game.value?.players ?? []);
  return names.distinct(atTable.length ? atTable : knownNames.value);
}

/** Each list is parted, also one that was added before the referee came, unless somebody has just that name. */
function parted(texts: string[]): string[] {
  const known = [...offered(), ...shown.roster.value];
  return texts.filter(Boolean).flatMap((text) => (names.among(known, text) ? text : names.listed(text)));
}

/** Without what is still in the field. */
export const added = ({ players }: Seating): string[] => names.distinct(parted(players));

/** The players, with any that were typed but not yet added. */
export const seated = ({ players, typed }: Seating): string[] => names.distinct(parted([...players, typed.trim()]));

/** Why `name` cannot join so many others, by a dry run with stand-ins for them. */
function objection(name: string, others: number): string | undefined {
  const standIns = Array.from({ length: others + 2 }, (_, seat) => `${seat}`);
  const players = names.distinct([name, ...standIns]).slice(0, Math.max(2, others + 1));
  return referee.isReady ? views.sketch({ kind: kinds()[0], players }, { slot: "name" }).problem?.detail : undefined;
}

/** What comes of adding what is typed. The names that are refused stay in the field. */
export function adding(seating: Seating): { next: Seating; refusal?: string } {
  const [players, refused] = [added(seating), new Map<string, string>()];
  for (const name of parted([seating.typed.trim()])) {
    const refusal = !names.among(players, name) && objection(name, names.distinct(players).length);
    if (refusal) refused.set(name, refusal);
    else players.push(name);
  }
  return { next: { players, typed: [...refused.keys()].join(", ") }, refusal: [...refused.values()][0] };
}

/** A field has one line, so pasted lines become a list. */
function pasteLines(event: ClipboardEvent, type: (typed: string) => void): void {
  const lines = event.clipboardData?.getData("text").match(/[^\r\n\t]+/g) ?? [];
  if (lines.length < 2) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  const parts = [value.slice(0, selectionStart ?? 0), ...lines, value.slice(selectionEnd ?? 0)];
  type(parts.filter((part) => part.trim()).join(", "));
}

const without = (players: string[], name: string) => players.filter((player) => !names.same(player, name));

/** Earlier names to tap, and a field for new ones. */
export function NamePicker({ seating, onChange, before = [] }: Props) {
  const players = added(seating);
  const everyone = [...new Set([...before, ...players])];
  const { next, refusal } = adding(seating);
  // A name that is there twice stays in the draft until the next change, so that the form can say why it is not listed.
  const all = parted([...seating.players, seating.typed.trim()]);
  const twin = all.flatMap((name, at) => names.among(all.slice(0, at), name) ?? []).pop();
  const type = (typed: string) => onChange({ typed });
  const flip = (name: string) => {
    if (names.among(players, name)) return onChange({ players: without(players, name) });
    const refusal = objection(name, players.length);
    return refusal ? tell(t("not-done"), refusal) : onChange({ players: [...players, name] });
  };
  return (
    <>
      <div class="pills" role="group" aria-label={t("known-names")}>
        {offered().map((name) => {
          const player = names.among(players, name);
          return (
            <Button class="pill known-name" aria-pressed={Boolean(player)} onTap={() => flip(name)}>
              <Name>{name}</Name>
              {player && (
                <span
                  class={`badge ${colourOf(player, everyone)}`}
                  data-initial={players.indexOf(player) + 1}
                  aria-hidden
                />
              )}
            </Button>
          );
        })}
      </div>
      <Form class="add new-names" onSubmit={() => onChange(next)}>
        <TextField
          label={<span class="unseen">{t("new-name")}</span>}
          placeholder={t("new-name-example")}
          value={seating.typed}
          onChange={type}
          onPaste={(event) => pasteLines(event, type)}
          isInvalid={Boolean(refusal)}
          autoCapitalize="words"
          enterKeyHint="enter"
        />
        {/* The field keeps the focus, so the keyboard stays up for the next name. */}
        <button type="submit" onMouseDown={(event) => event.preventDefault()}>
          {t("add")}
        </button>
      </Form>
      {refusal && (
        <p class="hint refusal" role="alert">
          {refusal}
        </p>
      )}
      {twin && <Note role="status">{t("already-listed", { player: twin })}</Note>}
    </>
  );
}

/** The seats in order, to move or to empty. */
export function SeatList({ seating, onChange, before = [] }: Props) {
  const players = added(seating);
  const everyone = [...new Set([...before, ...players])];
  const remove = (name: string) => onChange({ players: without(players, name) });
  const moveUp = (seat: number) =>
    onChange({
      players: [...players.slice(0, seat - 1), players[seat], players[seat - 1], ...players.slice(seat + 1)],
    });
  return (
    <ol class="list seat-list" aria-label={t("players")}>
      {players.map((player, seat) => (
        <li class="row">
          <Badge player={player} everyone={everyone} />
          <Name>{player}</Name>
          <IconButton icon={ArrowUp} label={t("move-up", { player })} disabled={!seat} onTap={() => moveUp(seat)} />
          <IconButton icon={X} label={t("remove", { player })} onTap={() => remove(player)} />
        </li>
      ))}
    </ol>
  );
}

export function SeatPicker(props: Props) {
  return (
    <>
      <NamePicker {...props} />
      <SeatList {...props} />
    </>
  );
}
