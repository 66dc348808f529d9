// The page's own sentences. The referee has its own, in the same language.

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed, signal } from "@preact/signals-core";
import type { Word } from "../../generated/words.d.ts";

export type { Word };

export const LANGUAGES = { sv: "Svenska", nb: "Norsk bokmål", en: "English" };
export type Language = keyof typeof LANGUAGES;

const catalogue = signal(new FluentBundle("en"));

export const language = computed(() => catalogue.value.locales[0] as Language);

/** Plain digits, as the referee writes them. */
class Count extends FluentNumber {
  override toString(): string {
    return `${this.value}`;
  }
}

/** Puts a language's catalogue, in Fluent, to use. */
export function speak(code: Language, messages: string): void {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(messages));
  catalogue.value = bundle;
}

/** A message, with its blanks filled. `n` picks between singular and plural. */
export function t(word: Word, facts: Record<string, string | number | null | undefined> = {}): string {
  const bundle = catalogue.value;
  const pattern = bundle.getMessage(word)?.value ?? word;
  const variables = Object.entries(facts).map(([name, fact]): [string, FluentVariable] => [
    name,
    name === "n" ? new Count(Number(fact)) : `${fact}`,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}
