// Buttons that copy a link or a text, or hand it to another app.

import { signal } from "@preact/signals";
import { Timer } from "../../base/clock.ts";
import { clock } from "../../device/host.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";

const SAID_MS = 6000;
const OUTCOMES = { url: ["link-not-copied", "link-copied"], text: ["text-not-copied", "text-copied"] } as const;

/** What came of the latest Copy. */
const latest = signal<{ text: string; isCopied: boolean } | undefined>(undefined);
const fading = new Timer(clock);

function copyField(text: string): boolean {
  const field = [...document.querySelectorAll<HTMLInputElement>("input, textarea")].find(({ value }) => value === text);
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(0, text.length);
  return Boolean(field) && document.execCommand("copy");
}

async function copy(text: string): Promise<void> {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API. If the old way fails too, the text is left selected.
    isCopied = copyField(text);
  }
  latest.value = { text, isCopied };
  fading.set(SAID_MS, () => {
    latest.value = undefined;
  });
}

/** `text` must also stand in a field on the screen. */
export function CopyButtons({ title, as, text }: { title: string; as: "url" | "text"; text: string }) {
  // Closing the share sheet is no failure.
  const share = () =>
    navigator
      .share({ title: `Kortbord: ${title}`, [as]: text })
      .catch((error) => (["AbortError", "InvalidStateError"].includes(error.name) ? undefined : copy(text)));
  const outcome = latest.value;
  return (
    <>
      <div class="buttons">
        <Button aria-label={`${t("copy-link")}: ${title}`} onTap={() => copy(text)}>
          {t("copy-link")}
        </Button>
        {"share" in navigator && (
          <Button aria-label={`${t("share-link")}: ${title}`} onTap={share}>
            {t("share-link")}
          </Button>
        )}
      </div>
      <p class="outcome" role="status">
        {outcome?.text === text && t(OUTCOMES[as][Number(outcome.isCopied)])}
      </p>
    </>
  );
}
