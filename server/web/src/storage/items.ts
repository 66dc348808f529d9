// Small things in localStorage or sessionStorage, which may be full or off. Games are kept by `Records`, which says so
// if it fails. The address has the table's key, and the rest is a convenience.

import { type Signal, signal } from "@preact/signals-core";

const PREFIX = "kortbord.";

interface TextStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
  removeItem(name: string): void;
}

export class Items {
  #storage: () => TextStorage;

  /** A browser throws as soon as a storage that is off is asked for. */
  constructor(storage: () => TextStorage) {
    this.#storage = storage;
  }

  #ifOn<T>(use: (storage: TextStorage) => T): T | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }

  text(name: string): string | undefined {
    return this.#ifOn((storage) => storage.getItem(PREFIX + name)) ?? undefined;
  }

  setText(name: string, text: string | undefined): void {
    this.#ifOn((storage) => (text ? storage.setItem(PREFIX + name, text) : storage.removeItem(PREFIX + name)));
  }

  get<T>(name: string): T | undefined {
    return this.#ifOn(() => JSON.parse(this.text(name) ?? "null")) ?? undefined;
  }

  /** Undefined removes it. */
  set(name: string, value: unknown): void {
    this.setText(name, JSON.stringify(value));
  }

  /** The values of those whose names begin with `start`. */
  all<T>(start: string): T[] {
    const names = this.#ifOn((storage) => Array.from({ length: storage.length }, (_, at) => `${storage.key(at)}`));
    const wanted = names?.filter((name) => name.startsWith(PREFIX + start)) ?? [];
    return wanted.flatMap((name) => this.get<T>(name.slice(PREFIX.length)) ?? []);
  }
}

/** A signal whose value is kept as an item. */
export class Remembered<T extends object> {
  #items: Items;
  #name: string;
  #signal: Signal<T>;

  constructor(items: Items, name: string, empty: T) {
    this.#items = items;
    this.#name = name;
    this.#signal = signal(empty);
    this.recall();
  }

  get value(): T {
    return this.#signal.value;
  }

  set value(value: T) {
    this.#items.set(this.#name, value);
    this.#signal.value = value;
  }

  /** For when another tab may have changed it. What cannot be read is passed over. */
  recall(): void {
    const value = this.#items.get<T>(this.#name);
    if (value?.constructor === this.#signal.peek().constructor) this.#signal.value = value;
  }
}
