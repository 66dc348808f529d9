// The forms for a game of points.

import "./form.css";
import type { GameForms } from "../../state/kinds.ts";
import { Adjust } from "./adjust.tsx";
import { ChangeRules } from "./change-rules.tsx";
import { DealEnd, pointsForm } from "./form.tsx";

export const points: GameForms = {
  DealEnd,
  resultForm: pointsForm,
  own: { adjust: Adjust, "change-rules": ChangeRules },
};
