// Svarteper's forms.

import type { GameForms } from "../../state/kinds.ts";
import { DealEnd, loserForm } from "./loser.tsx";
import { OtherDraw } from "./other-draw.tsx";
import { PairChecker } from "./pair-check.tsx";

export const svarteper: GameForms = { DealEnd, resultForm: loserForm, own: { pair: PairChecker, draw: OtherDraw } };
