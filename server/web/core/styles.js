// Style sheets that the page's head does not name.

/** Resolves when it has come, or has failed. @param {string} path Within the release's folder. */
export const addStyle = (path) =>
  new Promise((done) => {
    const link = { rel: "stylesheet", href: new URL(`../${path}`, import.meta.url), onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
