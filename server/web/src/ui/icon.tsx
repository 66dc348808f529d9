import type { LucideIcon } from "lucide-preact";
import { useMemo } from "preact/hooks";

/** As large as the text beside it. With no label, it is hidden from a screen reader. */
export function Icon({ of: Shape, label }: { of: LucideIcon; label?: string }) {
  return useMemo(
    () => <Shape class="icon" {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })} />,
    [Shape, label],
  );
}
