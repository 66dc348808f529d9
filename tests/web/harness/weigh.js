// What a first visit costs. The bytes are counted at the phone's relay with all headers.

/** The first screen is measured while the typeface and the rest are held back, so it cannot have waited for them. */
export async function weigh(phone, table) {
  await phone.page.addInitScript(() => {
    const { fetch } = window;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    window.fetch = async (url, options) => {
      if (/referee\.wasm|files\.json/.test(url)) await allowed;
      return fetch(url, options);
    };
  });
  const requests = [];
  const devtools = await phone.context.newCDPSession(phone.page);
  // Playwright's own routes would switch the browser's cache off.
  await devtools.send("Fetch.enable", { patterns: [{ resourceType: "Font" }] });
  phone.page.on("request", (it) => it.resourceType() === "font" || requests.push(new URL(it.url()).pathname));
  await phone.page.goto(`${phone.address}#key=${table.keys.play}`, { waitUntil: "commit" });
  await phone.balances.first().waitFor();
  const first = { bytes: phone.network.received, requests: [...requests] };
  await devtools.send("Fetch.disable");
  await phone.page.evaluate(() => window.allow());
  await phone.refereed();
  return { first, all: phone.network.received };
}
