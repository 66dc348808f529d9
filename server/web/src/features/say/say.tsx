// A line of text, typed or dictated: what the referee makes of it, and one tap to save.

import { batch, useSignalEffect } from "@preact/signals";
import { Mic } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Trouble } from "../../api/refusal.ts";
import type { SaidLine } from "../../api/types.ts";
import { isHidden } from "../../device/host.ts";
import { canListen, Listener } from "../../device/listener.ts";
import { choices, choose } from "../../state/choices.ts";
import { draft } from "../../state/drafts.ts";
import { views } from "../../state/engine.ts";
import type { GameProps, HeldProps } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import { IconButton, Item, Toggle } from "../../ui/buttons.tsx";
import { Panel, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Commentary } from "../common/calls.tsx";
import { enterUnlessRepeated, preview } from "../common/entering.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { Scores } from "../common/scores.tsx";
import { Redo, Undo } from "../play/undo.tsx";
import { askWhoDealt, changesOf } from "../sheet/later-dealers.tsx";
import { Answer, Understood } from "./understood.tsx";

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
  useLook("wide");
  const listener = useListener();
  const [{ text, dictated }, change, clear] = draft("say", game.id, { text: "", dictated: false });
  // A dictated line stays one while a word of it is put right.
  const edit = (text: string) => change({ text, dictated: dictated && text.trim() !== "" });
  // It only fills in the field: nothing is saved without a tap.
  const listen = () => (listener.isOn ? listener.stop() : listener.start((text) => change({ text, dictated: true })));
  const said: SaidLine | undefined = text.trim()
    ? { type: "line", text, forms: dictated ? "sentences" : "all" }
    : undefined;
  const isMend = changesOf(preview(game, said).data) !== undefined;
  const { question, event: line } = said && isMend ? askWhoDealt(game, said) : { question: undefined, event: said };
  const { data, problem } = preview(game, line);
  const unread = problem && ["not_understood", "ambiguous"].includes(problem.code) ? problem : undefined;
  const isAnswer = data?.calls.some((call) => call.code === "answer");
  const saved = () => {
    clear();
    listener.stop();
    if (data?.game.phase === "finished") leave();
  };
  const submit = () => line && data && !data.dry_run && enterUnlessRepeated(game, line, saved);
  return (
    <>
      <Title sub={game.prompt} actions={<Redo game={game} />}>
        {t("say")}
      </Title>
      <div class="split saying">
        <div class="stack">
          <div class="said">
            <LineField text={text} onChange={edit} onEnter={submit} />
            {canListen() && choices.value.listens && (
              <IconButton icon={Mic} label={t("say-listen")} aria-pressed={listener.isOn} onTap={listen} />
            )}
          </div>
          {listener.fault.value && (
            <p class="refusal" role="alert">
              {t(listener.fault.value)}
            </p>
          )}
          {!said && <Lately game={game} />}
          {question}
        </div>
        <div class="stack">
          <div class="say-side" role="status">
            {data && (isAnswer ? <Answer text={data.text} /> : <Understood before={game} tried={data} />)}
            {unread && <Misread problem={unread} onPick={(text) => change({ text, dictated: false })} />}
          </div>
          {!said && <Help game={game} held={held} />}
        </div>
      </div>
      {said && !isAnswer && (
        <SaveBar
          game={game}
          event={unread || data?.dry_run ? undefined : line}
          hint={line ? "" : t("choose-dealers")}
          stays
          onSaved={saved}
        />
      )}
    </>
  );
}

/** One line of text, in a field that grows until all of it can be read. */
function LineField({ text, onChange, onEnter }: { text: string; onChange(text: string): void; onEnter(): unknown }) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    batch(onEnter);
  };
  return (
    <label class="field">
      <span>{t("say-label")}</span>
      <span class="growing" data-text={text}>
        <textarea
          rows={1}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value.replace(/\n/g, " "))}
          onKeyDown={onKeyDown}
          // biome-ignore lint/a11y/noAutofocus: the screen is for nothing else
          autoFocus
          autocomplete="off"
          enterkeyhint="done"
          maxLength={LONGEST_LINE}
          spellcheck={false}
        />
      </span>
    </label>
  );
}

/** Not in red: half a sentence is no mistake. */
function Misread({
  problem: { detail, readings, word },
  onPick,
}: {
  problem: Trouble;
  onPick: (line: string) => void;
}) {
  if (!readings) return <p class="hint unread">{detail}</p>;
  return (
    <Panel title={readings.length > 1 ? t("say-which") : t("say-meant", { word: word ?? "" })} look="list">
      {readings.map(({ line, text }) => (
        <Item onTap={() => onPick(line)}>{text ?? line}</Item>
      ))}
    </Panel>
  );
}

/** How it stands after what was last said. Undo is far from where Save was. */
function Lately({ game }: GameProps) {
  return (
    <>
      <Scores game={game} />
      <div class="say-last">
        <Undo game={game} />
        <Commentary game={game} />
      </div>
    </>
  );
}

function Help({ held }: HeldProps) {
  const { sayButton = false, listens = false } = choices.value;
  return (
    <>
      <div class="examples">
        <Panel title={t("say-like")} look="list">
          {views.examples(held).data?.map((line) => (
            <p>{line}</p>
          ))}
          <p>{t("say-a-question")}</p>
        </Panel>
      </div>
      <Panel title={t("say-buttons")} look="list">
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
      </Panel>
    </>
  );
}
