import { useRef } from "preact/hooks";

/** True from the first time that it is, so that a screen which has come is not taken away while a part of it loads. */
export function useOnceTrue(isTrue: boolean): boolean {
  const was = useRef(false);
  was.current ||= isTrue;
  return was.current;
}
