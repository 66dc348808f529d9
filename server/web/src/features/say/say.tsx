// A line of text, typed or dictated: what the referee makes of it, and one tap to save.

import { useSignalEffect } from "@preact/signals";
import { Mic } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Trouble } from "../../api/refusal.ts";
import type { Entered } from "../../api/types.ts";
import { isHidden } from "../../device/host.ts";
import { canListen, Listener } from "../../device/listener.ts";
import { choices, choose } from "../../state/choices.ts";
import { draft } from "../../state/drafts.ts";
import { views } from "../../state/engine.ts";
import type { HeldProps } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import type { Preview } from "../../sync/entries.ts";
import { Button, IconButton, Toggle } from "../../ui/buttons.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Calls, Result } from "../common/calls.tsx";
import { enterUnlessRepeated, preview } from "../common/entering.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { Redo, Undo } from "../play/undo.tsx";

const LONGEST_LINE = 1000;

/** The microphone must not stay on behind another screen. */
function useListener(): Listener {
  const listener = useMemo(() => new Listener(), []);
  useLayoutEffect(() => () => listener.stop(), []);
  useSignalEffect(() => {
    if (isHidden.value && listener.isOn) listener.stop();
  });
  return listener;
}

export function Say({ game, held }: HeldProps) {
  const listener = useListener();
  const [{ text, dictated }, change, clear] = draft("say", game.id, { text: "", dictated: false });
  // A dictated line stays one while a word of it is put right.
  const edit = (text: string) => change({ text, dictated: dictated && text.trim() !== "" });
  // It only fills in the field: nothing is saved without a tap.
  const listen = () => (listener.isOn ? listener.stop() : listener.start((text) => change({ text, dictated: true })));
  const line: Entered | undefined = text.trim()
    ? { type: "line", text, forms: dictated ? "sentences" : "all" }
    : undefined;
  const { data, problem } = preview(game, line);
  const unread = problem && ["not_understood", "ambiguous"].includes(problem.code) ? problem : undefined;
  const saved = () => {
    clear();
    listener.stop();
    if (data?.game.phase === "finished") leave();
  };
  return (
    <>
      <Title sub={game.prompt} actions={<Redo game={game} />}>
        {t("say")}
      </Title>
      <Undo game={game} />
      <Form class="said" onSubmit={() => line && data && !data.dry_run && enterUnlessRepeated(game, line, saved)}>
        <TextField
          label={t("say-label")}
          value={text}
          onChange={edit}
          autoFocus
          enterKeyHint="done"
          maxLength={LONGEST_LINE}
          spellcheck={false}
        />
        {canListen() && choices.value.listens && (
          <IconButton icon={Mic} label={t("say-listen")} aria-pressed={listener.isOn} onTap={listen} />
        )}
      </Form>
      {listener.fault.value && (
        <p class="refusal" role="alert">
          {t(listener.fault.value)}
        </p>
      )}
      <div class="stack" role="status">
        {data && <Understood {...data} />}
        {unread && <Misread problem={unread} onPick={(text) => change({ text, dictated: false })} />}
      </div>
      {line ? (
        <SaveBar game={game} event={unread || data?.dry_run ? undefined : line} stays onSaved={saved} />
      ) : (
        <Idle game={game} held={held} />
      )}
    </>
  );
}

function Understood({ text, calls }: Preview) {
  return (
    <section class="panel understood" aria-label={t("say-understood")}>
      <h2>
        <small>{t("say-understood")}</small> <span>{text}</span>
      </h2>
      {calls.length > 0 && (
        <ul class="payments">
          {calls.map((call) => (
            <li>{call.text}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Not in red: half a sentence is no mistake. */
function Misread({ problem: { detail, readings }, onPick }: { problem: Trouble; onPick: (line: string) => void }) {
  if (!readings) return <p class="hint">{detail}</p>;
  return (
    <section class="panel">
      <h2>{t("say-which")}</h2>
      <div class="list">
        {readings.map(({ line, text }) => (
          <Button class="item" onTap={() => onPick(line)}>
            {text ?? line}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** While the field is empty. */
function Idle({ game, held }: HeldProps) {
  const { sayButton = false, listens = false } = choices.value;
  return (
    <>
      <Result game={game} />
      <Calls game={game} />
      <section class="examples" aria-label={t("say-like")}>
        <h2>{t("say-like")}</h2>
        <ul>
          {views.examples(held).data?.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </section>
      <Button onTap={leave}>{t("say-done")}</Button>
      <div class="panel">
        <Toggle isOn={sayButton} onChange={(sayButton) => choose({ sayButton })}>
          {t("say-button")}
        </Toggle>
        {canListen() && (
          <>
            <Toggle isOn={listens} onChange={(listens) => choose({ listens })}>
              {t("say-listens")}
            </Toggle>
            <p class="hint">{t("say-where-sound-goes")}</p>
          </>
        )}
      </div>
    </>
  );
}
