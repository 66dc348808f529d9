// The bytes that a first visit costs, counted at the phone's relay with all headers.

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
  await phone.visit(table.keys.play);
  await phone.balances.first().waitFor();
  await phone.page.evaluate(() => fetch(document.querySelector("[rel=icon]").href).then((icon) => icon.text()));
  const first = phone.network.received;
  await phone.page.evaluate(() => window.allow());
  await phone.refereed();
  return { first, all: phone.network.received };
}
