// Komet's forms.

import "./tally.css";
import type { GameForms } from "../../state/kinds.ts";
import { DealEnd, tallyForm } from "./tally.tsx";
import { Transfer } from "./transfer.tsx";

export const komet: GameForms = { DealEnd, resultForm: tallyForm, own: { transfer: Transfer } };
