// Lets a television in, by the code that it shows.

import { useSignal } from "@preact/signals";
import { troubleOf } from "../../api/refusal.ts";
import { client, open } from "../../state/engine.ts";
import { classes } from "../../ui/classes.ts";
import { Form, TextField } from "../../ui/fields.tsx";
import { Panel } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

/** `watchUrl` has the address by which others reach the server, which this phone's may not be. */
export function Admit({ watchUrl }: { watchUrl: string | undefined }) {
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
  if (!watchUrl) return null;
  const tone = form.value.isRefused ? "refusal" : undefined;
  return (
    <Panel title={t("tv-title")}>
      <p class="hint">{t("tv-hint")}</p>
      <p class="address">{new URL("tv", watchUrl).href.replace(/^http:\/\//, "")}</p>
      <Form class="code-form" onSubmit={send}>
        <TextField
          label={t("tv-code")}
          value={form.value.typed}
          onChange={(typed) => change({ typed })}
          inputMode="numeric"
          maxLength={12}
          enterKeyHint="go"
        />
        <button type="submit" class="primary">
          {t("tv-admit")}
        </button>
      </Form>
      <p class={classes("outcome", tone)} role="status" data-tone={tone}>
        {form.value.said}
      </p>
    </Panel>
  );
}
