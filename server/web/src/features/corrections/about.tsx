// The form for a game's date and note, and for leaving it out.

import { draft } from "../../state/drafts.ts";
import { entries, views } from "../../state/engine.ts";
import { type HeldProps, nameOf } from "../../state/kinds.ts";
import { redirect } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form } from "../../ui/fields.tsx";
import { Dock, Title } from "../../ui/layout.tsx";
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
  const submit = () => attempt(save);
  return (
    <>
      <Title sub={<span class="clamped one-line">{`${game.number}. ${nameOf(game)} · ${listed(game.players)}`}</span>}>
        {t("about")}
      </Title>
      <Form class="panel" onSubmit={submit}>
        <DetailFields details={details} onChange={change} read={read} />
        {/* It lets Enter in a field save. */}
        <input type="submit" hidden />
      </Form>
      <Dock>
        <Button class="primary" disabled={!read.data} onTap={submit}>
          {t("save")}
        </Button>
      </Dock>
    </>
  );
}
