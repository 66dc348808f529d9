import type { LucideIcon } from "lucide-preact";

/** As large as the text beside it, and hidden from a screen reader. */
export function Icon({ of: Shape }: { of: LucideIcon }) {
  return <Shape class="icon" aria-hidden />;
}
