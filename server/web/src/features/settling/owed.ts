// All that is still to pay: what is not recorded yet, and the recorded payments that are not ticked.

import { useRef } from "preact/hooks";
import type { Leftover } from "../../../generated/referee.js";
import type { RecordedSettlement, Settlement } from "../../api/types.ts";
import type { Asked, Figures } from "../../backends/backend.ts";
import { ANY_VISIT, type Draft, draft } from "../../state/drafts.ts";
import { backend, open } from "../../state/engine.ts";
import { type Chosen, hasCome, reckon } from "../season/chosen.ts";
import { readValue, type Value } from "./value.ts";

/** More than a table can have. */
const EVERY_PAGE = 1000;

const newest = () => backend.settlements(1);

/** A value that is typed holds until a settlement is recorded, and then that one's does. */
export const valueChoice = (): Draft<Value> =>
  draft<Value>("chip-value", `${open.id} ${newest().data?.settlements[0]?.id}`, {}, ANY_VISIT);

export const starChoice = () => draft<{ leftover: Leftover }>("terms", `${open.id}`, { leftover: "split" }, ANY_VISIT);

export const terms = (): Asked => ({
  chip_value: readValue(valueChoice()[0]).chip_value,
  leftover: starChoice()[0].leftover,
});

export interface Owed {
  hasCome: boolean;
  answer: Figures<Settlement>;
  /** The answer, if it has anything to record. */
  unrecorded?: Settlement;
  /** One that is paid meanwhile stays, so that a wrong tick can be taken back. */
  unpaid: RecordedSettlement[];
  latest?: RecordedSettlement;
}

export function useOwed(chosen: Chosen): Owed {
  const [all, waiting] = [newest(), backend.settlements(EVERY_PAGE, true)];
  const answer = hasCome(all) ? reckon("settlement", chosen, terms()) : {};
  const [seen, shown] = [useRef(new Set<string>()).current, useRef<Owed>({ hasCome: false, answer: {}, unpaid: [] })];
  const before = useRef<number>(undefined);
  const parts: Figures<unknown>[] = [all, waiting, answer];
  // They change together, or a payment that is being recorded would show twice, or not at all.
  if (parts.some(({ isOld }) => isOld)) return shown.current;

  const unpaid = waiting.data?.settlements ?? [];
  for (const { id } of unpaid) seen.add(id);
  // A tick may both record and pay one, which is then never seen unpaid.
  if (all.data) before.current ??= Number(all.data.settlements[0]?.id ?? 0);
  const isKept = (id: string) => seen.has(id) || Number(id) > (before.current ?? 0);
  const paid = all.data?.settlements.filter(({ id }) => isKept(id) && unpaid.every((it) => it.id !== id)) ?? [];
  shown.current = {
    hasCome: parts.every(hasCome),
    answer,
    unrecorded: answer.data?.players.length ? answer.data : undefined,
    unpaid: [...unpaid, ...paid].sort((one, other) => Number(other.id) - Number(one.id)),
    latest: all.data?.settlements[0],
  };
  return shown.current;
}

export const settlementsIn = ({ unrecorded, unpaid }: Owed): Settlement[] => [
  ...(unrecorded ? [unrecorded] : []),
  ...unpaid,
];

export const leftToPay = (owed: Owed): Settlement["payments"] =>
  settlementsIn(owed).flatMap(({ payments }) => payments.filter(({ paid }) => !paid));
