// Starts the release that the page names. This file's own address never changes, so it can be had even when the page
// came from the cache, and the browser has let go of some of a release that the host no longer has.

const release = new URL(import.meta.url).search.slice(1);
const tooOld = document.getElementById("too-old");

/** @param {unknown} error */
async function explain(error) {
  if (error instanceof SyntaxError && tooOld) return tooOld.removeAttribute("hidden");
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  app.className = "note";
  app.textContent = "Anslut och ladda om sidan. · Koble til og last siden på nytt. · Connect, and load the page again.";
  const page = await fetch(location.pathname + location.search, { cache: "reload" });
  if (!page.ok || (await page.text()).includes(release)) throw error;
  location.reload();
}

if (!tooOld || tooOld.hidden) {
  import(`./web/${release}/main.js`).then((main) => main.start()).catch(explain);
}
