// Small helpers for plain data.

/** For ids and idempotency keys. `crypto.randomUUID` is missing on plain http. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const alike = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A player may be called "constructor". */
export const numberOf = (numbers: Record<string, number> | null | undefined, player: string): number | undefined =>
  numbers && Object.keys(numbers).includes(player) ? numbers[player] : undefined;
