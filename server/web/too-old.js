// Tells a browser that cannot run the page so, in its own language. This is a classic script in ES5, which they all run.
// biome-ignore-all lint/complexity: it asks for later syntax

(function () {
  var SENTENCES = {
    en: "This browser is too old for Kortbord: update it, or open the page on a newer phone or computer.",
    sv: "Den här webbläsaren är för gammal för Kortbord: uppdatera den, eller öppna sidan på en nyare telefon eller dator.",
    nb: "Denne nettleseren er for gammel for Kortbord: oppdater den, eller åpne siden på en nyere telefon eller datamaskin.",
  };
  // Promise.any came together with `??=`, the newest syntax that the page uses.
  var NEEDS = [
    "Promise.any",
    "Intl.ListFormat",
    "HTMLDialogElement",
    "AbortController",
    "ReadableStream",
    "TextDecoder",
    "fetch",
    "queueMicrotask",
  ];

  /** @param {string} path */
  function has(path) {
    return path.split(".").reduce(function (/** @type {any} */ owner, name) {
      return owner && owner[name];
    }, window);
  }

  var known = [navigator.language]
    .concat(navigator.languages || [])
    .map(function (tag) {
      return String(tag)
        .toLowerCase()
        .split("-")[0]
        .replace(/^n[no]$/, "nb");
    })
    .filter(function (code) {
      return code in SENTENCES;
    });
  var language = /** @type {keyof typeof SENTENCES} */ (known[0] || "en");

  // It is filled in for every browser: the page shows it too, if it turns out later that something cannot be run.
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  notice.lang = language;
  notice.textContent = SENTENCES[language];
  notice.style.cssText = "max-width: 30em; margin: 2em auto; padding: 1em; font-size: 1.5em";
  if (!("noModule" in document.createElement("script") && NEEDS.every(has))) notice.removeAttribute("hidden");
})();
