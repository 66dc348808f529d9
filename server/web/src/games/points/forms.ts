// The forms for a game of points.

import "./form.css";
import type { GameForms } from "../../state/kinds.ts";
import { DealEnd, pointsForm } from "./form.tsx";

export const points: GameForms = { DealEnd, resultForm: pointsForm, own: {} };
