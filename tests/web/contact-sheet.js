// Draws every screen on contact sheets, in target/contact-sheet. Each option narrows it to a list:
//   node contact-sheet.js [SCENE…] [--languages sv,en] [--players 2,5,12] [--devices phone,tablet,tv] [--schemes light,dark]

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { launchBrowser, Phone } from "./harness/phone.js";
import { Server } from "./harness/server.js";
import { SCENES, stageFor } from "./harness/stage.js";

const FOLDER = fileURLToPath(new URL("../../target/contact-sheet", import.meta.url));
const NAMES = "Anna,Bo,Cia,Bestemor,Eva Lindqvist,Dag,Kristoffer,Åsa,Ola,Ingrid,Morfar,Siri".split(",");
const LOCALES = { sv: "sv-SE", nb: "nb-NO", en: "en-GB" };
/** A sheet has two rows, with this many `across`. */
const DEVICES = {
  phone: { width: 375, height: 667, across: 5 },
  tablet: { width: 1024, height: 768, across: 3 },
  tv: { width: 1920, height: 1080, across: 2 },
};
const ALL = { languages: "sv,en", players: "2,5,12", devices: "phone,tablet,tv", schemes: "light,dark" };

const options = Object.fromEntries(Object.entries(ALL).map(([name, all]) => [name, { type: "string", default: all }]));
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const asked = Object.fromEntries(Object.entries(values).map(([name, list]) => [name, list.split(",")]));
const scenes = SCENES.filter(([name]) => !positionals.length || positionals.some((part) => name.includes(part)));

/** Plays the scenes, and gives their pictures. */
async function takePictures(browser, server, language, count) {
  const pictures = [];
  for (const [, scene] of scenes) {
    const size = { viewport: DEVICES.phone, deviceScaleFactor: 1 };
    const phone = await new Phone().switchOn(browser, server, { ...size, locale: LOCALES[language] });
    const shot = async (name, devices = ["phone", "tablet"]) => {
      await phone.ready();
      await phone.page.evaluate(() => document.fonts.ready);
      for (const device of devices.filter((one) => asked.devices.includes(one))) {
        await phone.page.setViewportSize(DEVICES[device]);
        for (const colorScheme of asked.schemes) {
          await phone.page.emulateMedia({ colorScheme });
          pictures.push({ name, device, colorScheme, png: await phone.page.screenshot() });
        }
      }
      await phone.page.setViewportSize(DEVICES.phone);
    };
    await scene(stageFor({ server, phone, players: NAMES.slice(0, count), language, shot }));
    for (const error of await phone.switchOff()) console.error(error);
  }
  return pictures;
}

async function drawSheets(browser, pictures, title, across) {
  const page = await browser.newPage({ viewport: { width: 1960, height: 100 } });
  for (let sheet = 1; pictures.length; sheet++) {
    const figures = pictures
      .splice(0, 2 * across)
      .map(
        ({ name, png }) => `<div>${name}<img width="100%" src="data:image/png;base64,${png.toString("base64")}"></div>`,
      );
    const style = `display: grid; grid-template-columns: repeat(${across}, 1fr); gap: 12px; background: #999; font: 16px sans-serif`;
    await page.setContent(`<body style="${style}">${figures.join("")}`);
    const path = join(FOLDER, `${title}-${sheet}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
  await page.close();
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const [browser, server] = [await launchBrowser(), await new Server().start()];
try {
  for (const language of asked.languages) {
    for (const count of asked.players) {
      const pictures = await takePictures(browser, server, language, Number(count));
      for (const [device, { across }] of Object.entries(DEVICES)) {
        for (const scheme of asked.schemes) {
          const some = pictures.filter((it) => it.device === device && it.colorScheme === scheme);
          await drawSheets(browser, some, [device, language, count, scheme].join("-"), across);
        }
      }
    }
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
