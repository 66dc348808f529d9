import { useLayoutEffect } from "preact/hooks";
import { type Place, redirect } from "../../state/navigation.ts";

/** Stands in for a screen that no longer makes sense, and leads on before it is seen. */
export function Redirect({ screen, ...details }: Partial<Place> & { screen: string }) {
  useLayoutEffect(() => redirect(screen, details), []);
  return null;
}
