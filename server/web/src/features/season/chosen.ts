// Which of a table's games the figures are about.

import type { Trouble } from "../../api/refusal.ts";
import type { Asked, Figures, Seasons } from "../../backends/backend.ts";
import { ANY_VISIT, type Draft, draft } from "../../state/drafts.ts";
import { backend, open, phone, shown } from "../../state/engine.ts";
import { t } from "../../words/words.ts";

export type Scope = "game" | "tonight" | "week" | "year" | "all" | "dates" | "games";

export interface Chosen {
  scope: Scope;
  since: string;
  until: string;
  games: number[];
  pages: number;
}

export const EVERY_GAME: Chosen = { scope: "all", since: "", until: "", games: [], pages: 1 };

/** The standings and a player's page share theirs. */
export const seasonChoice = (): Draft<Chosen> => draft("season", `${open.id}`, EVERY_GAME, ANY_VISIT);

/** Undefined while no game is chosen. */
export function askedFor({ scope, since, until, games }: Chosen): Asked | undefined {
  if (scope === "dates") return { since: since || undefined, until: until || undefined };
  if (scope === "games") return games.length ? { games: games.join() } : undefined;
  if (scope !== "game") return { period: scope };
  return shown.game.value && { games: `${shown.game.value.number}` };
}

/** The phone reads what was typed before anyone else is asked, so a date that is half written costs no request. */
export const typoIn = (typed: Asked): Trouble | undefined =>
  phone.season("settlement", typed, [], `typed ${Object.keys(typed)}`).problem;

export function reckon<Route extends keyof Seasons>(
  route: Route,
  chosen: Chosen,
  more: Asked,
): Figures<Seasons[Route]> {
  const asked = askedFor(chosen);
  if (!asked) return { problem: { status: 0, code: "none", detail: t("none-chosen") } };
  const problem = typoIn({ since: asked.since, until: asked.until });
  return problem ? { problem } : backend.season(route, { ...asked, ...more });
}

export const hasCome = ({ data, problem }: Figures<unknown>): boolean => Boolean(data || problem);
