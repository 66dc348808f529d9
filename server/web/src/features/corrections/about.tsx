// The form for a game's date and note, and for leaving it out.

import { draft } from "../../state/drafts.ts";
import { entries, views } from "../../state/engine.ts";
import { type HeldProps, nameOf } from "../../state/kinds.ts";
import { redirect } from "../../state/navigation.ts";
import { Form } from "../../ui/fields.tsx";
import { Title } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { DetailFields } from "../common/details.tsx";
import { attempt } from "../common/questions.tsx";

export function About({ game, held }: HeldProps) {
  const before = { played_on: game.played_on, note: game.note ?? "", counts: game.counts };
  const [details, change] = draft("about", game.id, before);
  const start = { ...held.start, ...details, played_on: details.played_on.trim() || undefined };
  const read = views.sketch(start, { kept: true });
  const save = () => {
    if (!read.data) return;
    entries.changeDetails(game, read.data);
    redirect("sheet");
  };
  return (
    <>
      <Title sub={`${game.number}. ${nameOf(game)} · ${listed(game.players)}`}>{t("about")}</Title>
      <Form class="panel" onSubmit={() => attempt(save)}>
        <DetailFields details={details} onChange={change} read={read} />
        <div class="buttons">
          <button type="submit" class="primary" disabled={!read.data}>
            {t("save")}
          </button>
        </div>
      </Form>
    </>
  );
}
