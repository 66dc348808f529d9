// A player's new name, which may join two players.

import { signal } from "@preact/signals";
import { troubleOf } from "../../api/refusal.ts";
import { knownNames } from "../../state/choices.ts";
import { backend, names } from "../../state/engine.ts";
import { place, redirect } from "../../state/navigation.ts";
import { t } from "../../words/words.ts";
import { askFirst, askText, attempt } from "../common/questions.tsx";

export interface Join {
  id: string;
  from: string;
  to: string;
}

/** Meanwhile the table may not know the name that the page has. */
export const isRenaming = signal(false);

export function askToRename(from: string, onJoined: (join: Join) => void): void {
  const rename = async (typed: string, mayJoin: boolean) => {
    isRenaming.value = true;
    try {
      const { join, to } = await backend.rename(from, typed, mayJoin);
      knownNames.value = names.distinct(knownNames.value.map((name) => (name === from ? to : name)));
      if (join) onJoined({ id: join, from, to });
      if (names.same(place.value.player ?? "", from)) redirect("player", { player: to });
    } finally {
      isRenaming.value = false;
    }
  };
  const save = (to: string) =>
    rename(to, false).catch((error) => {
      if (troubleOf(error).code !== "would_join") throw error;
      askFirst({ title: t("join-question", { from, to }), text: t("join-hint", { to }), yes: t("join-names") }, () =>
        attempt(() => rename(to, true)),
      );
    });
  askText(
    { title: t("rename-question", { player: from }), label: t("name"), value: from, hint: t("rename-hint") },
    save,
  );
}
