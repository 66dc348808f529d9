// Lets a television in, by the code that it shows.

import { useSignal } from "@preact/signals";
import { troubleOf } from "../../api/refusal.ts";
import { client, open } from "../../state/engine.ts";
import { classes } from "../../ui/classes.ts";
import { Form, TextField } from "../../ui/fields.tsx";
import { Note, Panel, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { linksTo } from "./links.ts";
import { isTelevision, OtherTable } from "./pairing.tsx";

export function Television() {
  const { data: links, problem } = linksTo();
  return (
    <>
      <Title>{t("television")}</Title>
      {isTelevision() ? <OtherTable /> : <Admit />}
      <Panel title={t("tv-no-code")}>
        <p>{t("tv-hint")}</p>
        {links ? (
          <p class="address">{new URL("tv", links.watch.url).href.replace(/^http:\/\//, "")}</p>
        ) : (
          <Pending problem={problem} />
        )}
        <p class="hint">{t("tv-only-watches")}</p>
      </Panel>
      {links?.reachable === false && <Note>{t("not-reachable")}</Note>}
    </>
  );
}

function Admit() {
  const form = useSignal({ typed: "", said: "", isRefused: false, isSending: false });
  const change = (changes: Partial<typeof form.value>) => {
    form.value = { ...form.value, ...changes };
  };
  const send = async () => {
    const { typed, said, isSending } = form.value;
    const code = typed.replace(/[\s-]/g, "");
    // A second tap finds the field empty, and must not take the good news away.
    if (isSending || (!code && said)) return;
    if (!/^\d{6}$/.test(code)) return change({ said: t("tv-six-digits"), isRefused: true });
    change({ isSending: true, said: "" });
    try {
      await client.call("POST", open.path("/screens"), { key: open.key.value, body: { code } });
      change({ isSending: false, typed: "", said: t("tv-admitted"), isRefused: false });
    } catch (error) {
      change({ isSending: false, said: troubleOf(error).detail, isRefused: true });
    }
  };
  const tone = form.value.isRefused ? "refusal" : undefined;
  return (
    <Form class="panel code-form" onSubmit={send}>
      <TextField
        label={t("tv-code")}
        placeholder="000 000"
        value={form.value.typed}
        onChange={(typed) => change({ typed })}
        inputMode="numeric"
        maxLength={12}
        enterKeyHint="go"
      />
      <button type="submit" class="primary">
        {t("tv-admit")}
      </button>
      <p class={classes("outcome", tone)} role="status" data-tone={tone}>
        {form.value.said}
      </p>
    </Form>
  );
}
