// One of the table's links: as a QR code and as text, to copy or to share.

import type { Link } from "../../api/types.ts";
import { t } from "../../words/words.ts";
import { CopyButtons } from "../common/copy.tsx";

const QR_MARGIN = 4;

export function LinkPanel({ title, hint, link: { url, qr } }: { title: string; hint: string; link: Link }) {
  const size = qr.length + 2 * QR_MARGIN;
  const squares = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <section class="panel invitation" aria-label={title}>
      <svg
        class="qr"
        viewBox={`${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`}
        role="img"
        aria-label={t("qr-code", { title })}
      >
        <path d={squares.join("")} />
      </svg>
      <p class="hint">{hint}</p>
      <input value={url} readOnly aria-label={title} onFocus={(event) => event.currentTarget.select()} />
      <CopyButtons title={title} as="url" text={url} />
    </section>
  );
}
