// What is loaded after the first screen. core/later.js holds it once it has come.

export { keeper } from "./keeping/index.js";
export { sync } from "./keeping/sync.js";
export { isJustEntered, sameAgain } from "./referee/advice.js";
export { recover } from "./referee/append.js";
export { load } from "./referee/core.js";
export { disputeIn, TRIAL } from "./referee/dispute.js";
export { houseRules, roster, sequel, sketch } from "./referee/outlook.js";
export { nameKey, pairCheck, preview, record, startGame, view } from "./referee/play.js";
export { stopIfLeft } from "./say/listening.js";
export { prepareSay } from "./say/prepare.js";
export { say } from "./say/screen.js";
export { about } from "./screens/about.js";
export { askHowAgain } from "./screens/again.js";
export { compare } from "./screens/compare.js";
export { oneDeal } from "./screens/deal.js";
export { tableHistory } from "./screens/history.js";
export { menu } from "./screens/menu.js";
export { rules } from "./screens/rules.js";
export { runningGames } from "./screens/running.js";
export { otherTable, share } from "./screens/share.js";
export { sheet } from "./screens/sheet.js";
export { makeTable, saveTable, tables } from "./screens/tables.js";
export { board } from "./season/board.js";
export { playerPage } from "./season/player.js";
export { settleUp } from "./season/settle.js";
export { season } from "./season/standings.js";
export { prepareSharing } from "./sharing/prepare.js";
