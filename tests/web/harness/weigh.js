// What a first visit costs. The bytes are counted at the phone's relay with all headers.

/** The first screen is measured while the page's request for the rest is held back, so it cannot have waited for it. */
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
  phone.page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await phone.visit(table.keys.play);
  await phone.balances.first().waitFor();
  const first = { bytes: phone.network.received, requests: [...requests] };
  await phone.page.evaluate(() => window.allow());
  await phone.refereed();
  return { first, all: phone.network.received };
}
