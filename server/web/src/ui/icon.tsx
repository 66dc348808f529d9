import type { LucideIcon } from "lucide-preact";
import { useMemo } from "preact/hooks";

/** As large as the text beside it, and hidden from a screen reader. */
export function Icon({ of: Shape }: { of: LucideIcon }) {
  return useMemo(() => <Shape class="icon" aria-hidden />, [Shape]);
}
