// The API's types, which are generated from its description.

import type { Event, Forms } from "../../generated/api.d.ts";

export type * from "../../generated/api.d.ts";

/** The browser has an `Event` of its own. */
export type GameEvent = Event;

/** An event, or a line of text that the referee reads into events. */
export type Entered = GameEvent | { type: "line"; text: string; forms?: Forms };

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
