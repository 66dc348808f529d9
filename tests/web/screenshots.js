// Takes the pictures in docs/screenshots from a real game: `node screenshots.js`.

import { fileURLToPath } from "node:url";
import { launchBrowser, Phone } from "./harness/phone.js";
import { Server } from "./harness/server.js";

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
  const komet = await server.table("komet", ["Anna", "Bo", "Cia", "Dag", "Eva"]);
  await komet.tally("Bo", { Anna: 3, Cia: 4, Dag: 2, Eva: 1 }, { comet_holder: "Cia", stakes: { AD: "Cia" } });
  await komet.tally("Anna", { Bo: 2, Cia: 5, Dag: 1, Eva: 3 }, { stakes: { KD: "Anna", JD: "Dag" } });
  await phone.open(komet.keys.play);
  await phone.tap("queen of diamonds", "Dag");
  await shoot("komet");

  await phone.tap("End of the deal");
  await phone.fillHands({ Anna: 3, Bo: "Out", Cia: [4, "Comet"], Dag: 1, Eva: 2 });
  await phone.sees("Cia pays Bo", phone.verdict);
  await shoot("end-of-deal");

  await phone.tap("Save", "Card by card", "5 of hearts", "Eva", "Anna", "Anna", "Cia");
  await shoot("card-by-card");

  const svarteper = await server.table("svarteper", ["Ola", "Kari", "Ingrid", "Mormor"]);
  for (const player of ["Mormor", "Ola", "Mormor"]) await svarteper.deal({ type: "loser", player });
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await phone.open(svarteper.keys.play);
  await phone.sees("Deal 4");
  await shoot("svarteper");

  const points = await server.table("points", ["Anna", "Bo", "Cia", "Dag", "Eva"], { title: "Chicago" });
  await points.deal({ type: "points", points: { Anna: 5, Bo: 0, Cia: 2, Dag: 0, Eva: 1 } });
  await phone.page.emulateMedia({ colorScheme: "light" });
  await phone.open(points.keys.play);
  await phone.tap("Enter points", "3", "Next", "Minus", "1", "5", "Others 0");
  await shoot("points");
} finally {
  await phone.switchOff();
  await browser.close();
  await server.close();
}
