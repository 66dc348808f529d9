// The players' tiles, and how the table answers a touch.

import { BO_OUT, expect, THREE, test } from "./harness/fixtures.js";

test("a tile shows the score, its last change, the lead and the deal", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const reads = async (tiles, leaders) => {
    await phone.shows(phone.balances, tiles);
    await phone.shows(phone.leaders, leaders);
  };
  await reads(["Anna 100 deals −15", "Bo 100 starts", "Cia 100"], []);
  await phone.shows(phone.chips, ["5", "4", "3", "2", "1"]);

  await phone.tap("ace of diamonds", "Cia");
  await phone.shows(phone.balances, ["Anna 85 −15 deals", "Bo 100", "Cia 105 +5"]);
  await phone.endDeal(BO_OUT);
  await reads(["Anna 82 −18", "Bo 107 +7 deals −15", "Cia 101 +1 starts"], ["Bo"]);
  await phone.shows(phone.chips, ["5", "8", "6", "4", "2"]);

  await phone.settled();
  await table.enter({ type: "transfer", from: "Bo", to: "Cia", chips: 3 });
  await reads(["Anna 82", "Bo 104 −3 deals −15", "Cia 104 +3 starts"], ["Bo", "Cia"]);
});

/** Runs in the page. It notes where each chip flies, each figure that a score shows, and each buzz. */
function record() {
  Object.assign(window, { flights: [], figures: new Set(), buzzes: 0 });
  navigator.vibrate = () => (window.buzzes += 1);
  const spotAt = ({ transform }) => {
    const [x, y] = transform.match(/[\d.]+/g).map(Number);
    return document.elementsFromPoint(x, y).find((it) => it.dataset.spot)?.dataset.spot;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    const ends = animation.effect.getKeyframes().filter(({ transform }) => transform);
    window.flights.push(ends.map(spotAt).join(" → "));
    return animation;
  };
  const note = () => window.figures.add(document.querySelector('[data-spot="seat Anna"] b')?.textContent);
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}

for (const [reducedMotion, flights] of Object.entries({
  "no-preference": ["card AD → seat Cia", "seat Anna → seat Bo", "seat Cia → seat Bo"],
  reduce: [],
})) {
  test(`chips travel, scores count and the phone buzzes, as far as ${reducedMotion} allows`, async ({
    server,
    newPhone,
  }) => {
    const phone = await (await newPhone({ reducedMotion })).open((await server.table("komet", THREE)).keys.play);
    const flown = () => phone.page.evaluate(() => [...new Set(window.flights)]);
    await phone.page.evaluate(record);
    await phone.tap("ace of diamonds", "Cia");
    await phone.shows(phone.balanceFigures, ["85", "100", "105"]);
    await phone.endDeal(BO_OUT);
    await phone.shows(phone.balanceFigures, ["82", "107", "101"]);
    await phone.settled();
    await expect.poll(flown).toStrictEqual(flights);
    const figures = await phone.page.evaluate(() => [...window.figures].filter(Boolean));
    const isOnTheWay = (figure) => !["100", "85", "82"].includes(figure);
    expect(figures.some(isOnTheWay)).toBe(flights.length > 0);
    expect(await phone.page.evaluate(() => window.buzzes)).toBe(2);
  });
}
