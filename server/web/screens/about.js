// The form for a game's date and note, and for leaving it out.

import { h } from "../core/dom.js";
import { nameOf } from "../core/kinds.js";
import { draft, leave } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, form } from "../parts/controls.js";
import { detailFields } from "../parts/details.js";
import { attempt } from "../parts/questions.js";
import { changeDetails, withDetails } from "../referee/details.js";

/** @param {Game} game */
export function about(game) {
  const before = { played_on: game.played_on, note: game.note ?? "", counts: game.counts };
  const [values, set] = draft("about", game.id, before);
  const read = withDetails(game, values);
  const save = () =>
    attempt(async () => {
      if (!read.data) return;
      changeDetails(game, read.data);
      leave("sheet");
    });
  return [
    h("h1", t("about"), " ", h("small", `${game.number}. ${nameOf(game)} · ${listed(game.players)}`)),
    form(
      ".panel",
      save,
      detailFields(values, set, read),
      h(
        "div.buttons",
        button("", t("cancel"), () => leave("sheet")),
        h("button.primary", { disabled: !read.data }, t("save")),
      ),
    ),
  ];
}
