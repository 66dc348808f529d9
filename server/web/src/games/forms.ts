// Each game's forms. Only app/rest.ts imports this.

import type { Kind } from "../api/types.ts";
import type { GameForms } from "../state/kinds.ts";
import { komet } from "./komet/forms.ts";
import { points } from "./points/forms.ts";
import { svarteper } from "./svarteper/forms.ts";

export const FORMS: Record<Kind, GameForms> = { komet, svarteper, points };
