// What the browser keeps between visits, as JSON.

import { useState } from "preact/hooks";
import { Store } from "./store";

/** The latest attempt to keep something failed, so a reload would lose it. */
export const keepingFailed = new Store(false);

const fullKey = (key: string) => `oddswright.${key}`;

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(fullKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(fullKey(key), JSON.stringify(value));
    if (keepingFailed.value) keepingFailed.value = false;
  } catch {
    keepingFailed.value = true;
  }
}

/** Calls `listener` whenever another tab keeps something under `key`, until `signal` aborts. */
export function whenKeptElsewhere(key: string, signal: AbortSignal, listener: () => void): void {
  addEventListener("storage", (event) => event.key === fullKey(key) && listener(), { signal });
}

/** As `useState`, but the value outlives a reload. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall<T>(key) ?? initial);
  return [
    value,
    (next) => {
      keep(key, next);
      setValue(() => next);
    },
  ];
}
