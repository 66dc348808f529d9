// Starts the release that the page names, or tells a browser that cannot run it so, in its own language.
//
// It is ES5, which they all run. Its own address never changes, so it can be had even when the page came from the
// cache, and the browser has let go of some of a release that the host no longer has.
// biome-ignore-all lint/complexity: it asks for later syntax

declare var kortbord: { start(root: HTMLElement): Promise<void> } | undefined;

var TOO_OLD = {
  en: "This browser is too old for Kortbord: update it, or open the page on a newer phone or computer.",
  sv: "Den här webbläsaren är för gammal för Kortbord: uppdatera den, eller öppna sidan på en nyare telefon eller dator.",
  nb: "Denne nettleseren er for gammel for Kortbord: oppdater den, eller åpne siden på en nyere telefon eller datamaskin.",
};
var NOT_LOADED = "Anslut och ladda om sidan. · Koble til og last siden på nytt. · Connect, and load the page again.";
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

var root = document.getElementById("root") as HTMLElement;
var notice = document.getElementById("too-old") as HTMLElement;

function has(path: string): unknown {
  return path.split(".").reduce(function (owner: unknown, name) {
    return owner && (owner as Record<string, unknown>)[name];
  }, window);
}

/** It is filled in for every browser: the page shows it too, if it turns out that the referee cannot be run. */
function fillNotice(): void {
  var known = [navigator.language]
    .concat(navigator.languages || [])
    .map(function (tag) {
      return String(tag)
        .toLowerCase()
        .split("-")[0]
        .replace(/^n[no]$/, "nb");
    })
    .filter(function (code) {
      return code in TOO_OLD;
    });
  notice.lang = known[0] || "en";
  notice.textContent = TOO_OLD[notice.lang as keyof typeof TOO_OLD];
  notice.style.cssText = "max-width: 30em; margin: 2em auto; padding: 1em; font-size: 1.5em";
}

function load(release: string): void {
  // If the host has another release by now, a reload opens that.
  function explain(error: unknown) {
    root.className = "note";
    root.textContent = NOT_LOADED;
    fetch(location.pathname + location.search, { cache: "reload" }).then(function (page) {
      return page.text().then(function (text) {
        if (!page.ok || text.includes(release)) throw error;
        location.reload();
      });
    });
  }
  var script = document.createElement("script");
  script.type = "module";
  script.src = `web/${release}/main.js`;
  script.onerror = explain;
  script.onload = function () {
    // A script that the browser could not read has left nothing.
    if (typeof kortbord === "undefined") notice.removeAttribute("hidden");
    else kortbord.start(root).catch(explain);
  };
  document.body.appendChild(script);
}

fillNotice();
if (NEEDS.every(has)) load((document.currentScript as HTMLScriptElement).src.split("?")[1]);
else notice.removeAttribute("hidden");
