// The API's types, which are generated from its description.

import type { Dealers, Event, Forms } from "../../generated/api.d.ts";

export type * from "../../generated/api.d.ts";

/** The browser has an `Event` of its own. */
export type GameEvent = Event;

/** Text that the referee reads into events. `dealers` is for any mend among them. */
export type SaidLine = { type: "line"; text: string; forms?: Forms; dealers?: Dealers };

export type Entered = GameEvent | SaidLine;

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
