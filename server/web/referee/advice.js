// What to offer or ask the table before a request is made.

import * as referee from "./bindings.js";
import { ask } from "./core.js";
import { answerOf } from "./play.js";

/** @typedef {Omit<referee.AgainQuestion, "last">} AgainOptions */

/** @param {Game} last @param {AgainOptions} options */
export const sameAgain = (last, options) => ask(referee.sameAgain, { last, ...options });

/** Whether a dry run adds the deal that another phone has just entered. @param {referee.RepeatQuestion} question */
export const isJustEntered = (question) => answerOf(() => ask(referee.isJustEntered, question)).data;

/** Who dealt the later deals by a mend's two dry runs, if they differ. @param {Update} rotated @param {Update} kept */
export const laterDealers = (rotated, kept) =>
  ask(referee.dealerLists, { rotated: rotated.calls, kept: kept.calls, deals_done: rotated.game.deals_done });

/** An event in a few words, accepted or not. @param {GameEvent} event */
export const describe = (event, saysAmends = true) =>
  answerOf(() => ask(referee.describe, event, saysAmends)).data ?? event.type;
