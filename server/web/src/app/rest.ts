// The rest of the page: the referee's glue, and the screens that wait for the referee anyway. It comes after the first
// screen. Import only types from here, or all of it joins the first screen.

import "./rest.css";

export * as glue from "../../generated/referee.js";
export { Bin } from "../features/bin/bin.tsx";
export { Compare } from "../features/compare/compare.tsx";
export { About } from "../features/corrections/about.tsx";
export { DealOtherwise, Recount } from "../features/corrections/hands.tsx";
export { Seating } from "../features/corrections/seating.tsx";
export { Picture } from "../features/ending/picture.tsx";
export { History } from "../features/history/history.tsx";
export { RunningGames } from "../features/history/running.tsx";
export { Invite } from "../features/invite/invite.tsx";
export { Television } from "../features/invite/television.tsx";
export { Menu } from "../features/menu/menu.tsx";
export { Rules } from "../features/rules/rules.tsx";
export { Say } from "../features/say/say.tsx";
export { Player } from "../features/season/player.tsx";
export { Season } from "../features/season/season.tsx";
export { Households } from "../features/settling/households.tsx";
export { Settlements } from "../features/settling/recorded.tsx";
export { SettleUp } from "../features/settling/settle.tsx";
export { Deal } from "../features/sheet/deal.tsx";
export { PutBack } from "../features/sheet/mend.tsx";
export { ScoreSheet } from "../features/sheet/sheet.tsx";
export { Tables } from "../features/tables/tables.tsx";
export { FORMS } from "../games/forms.ts";
export { OldSheet } from "../games/points/old-sheet.tsx";
