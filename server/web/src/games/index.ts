// The games, a folder each with its screens, its words and its style.

import type { Kind } from "../api/types.ts";
import type { GameScreens } from "../state/kinds.ts";
import { komet } from "./komet/index.tsx";
import { points } from "./points/index.tsx";
import { svarteper } from "./svarteper/index.tsx";

export const GAMES: Record<Kind, GameScreens> = { komet, svarteper, points };
