// Takes the pictures in docs/screenshots from a real game: `node screenshots.js`.

import { fileURLToPath } from "node:url";
import { launchBrowser, Phone } from "./harness/phone.js";
import { Server } from "./harness/server.js";
import { stageFor } from "./harness/stage.js";

const FIVE = ["Anna", "Bo", "Cia", "Dag", "Eva"];

const browser = await launchBrowser();
const server = await new Server().start();
const phone = await new Phone().switchOn(browser, server, {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 1,
});

async function shoot(name) {
  await phone.settled();
  await phone.page.evaluate(() => scrollTo(0, 0));
  await phone.page.screenshot({ path: fileURLToPath(new URL(`../../docs/screenshots/${name}.png`, import.meta.url)) });
}

try {
  const { table, playDeals } = stageFor({ server, phone, players: FIVE, language: "en" });
  await phone.open();
  await phone.page.getByLabel("New name").fill(FIVE.join(", "));
  await phone.tap("Add");
  await shoot("new-game");

  const komet = await table("komet", 2);
  await phone.open(komet.keys.play);
  await phone.tap("queen of diamonds", "Dag");
  await shoot("komet");

  await phone.tap("End of the deal");
  await phone.fillHands({ Anna: 3, Bo: "Out", Cia: [4, "Comet"], Dag: 1, Eva: 2 });
  await shoot("end-of-deal");

  await phone.tap("Save");
  await phone.settled();
  await playDeals(komet, "komet", 2);
  await phone.open(komet.keys.play);
  await phone.tap("Sheet");
  await phone.sees("5 deals played");
  await shoot("sheet");

  await playDeals(komet, "komet", 5);
  await phone.tap("Play");
  await phone.sees("Game over");
  await shoot("game-over");

  await phone.tap("Season", "Settle up", "A chip is worth", "50 öre");
  await phone.total.getByText("kr").waitFor();
  await phone.debts.getByRole("checkbox").first().tap();
  await phone.main.getByRole("checkbox", { checked: true }).waitFor();
  await shoot("settle-up");

  const svarteper = await server.table("svarteper", ["Ola", "Kari", "Ingrid", "Mormor"]);
  for (const player of ["Mormor", "Ola", "Mormor", "Ingrid"]) await svarteper.deal({ type: "loser", player });
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await phone.open(svarteper.keys.play);
  await phone.sees("Deal 5");
  await shoot("svarteper");
} finally {
  await phone.switchOff();
  await browser.close();
  await server.close();
}
