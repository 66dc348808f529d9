// Draws the home screen's icons from icon.svg. Run it with `node icons.js` when that changes.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "./harness/phone.js";

const web = (name) => fileURLToPath(new URL(`../../server/web/public/${name}`, import.meta.url));
const rounded = readFileSync(web("icon.svg"), "utf8");
// Phones cut their own shape out of these, so the felt goes to the edge and the card keeps clear of it.
const square = rounded
  .replace('viewBox="0 0 32 32"', 'viewBox="-2 -2 36 36"')
  .replace('<rect width="32" height="32" rx="7"', '<rect x="-2" y="-2" width="36" height="36"');

const browser = await launchBrowser();
for (const [name, size, svg] of [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  ["icon-maskable", 512, square],
  ["apple-touch-icon", 180, square],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: web(`${name}.png`), omitBackground: true });
}
await browser.close();
