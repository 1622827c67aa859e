// What the browser keeps between visits, as JSON. Its storage may be full, or switched off.

import { useEffect, useState } from "preact/hooks";

/** The second lasts only as long as the tab. */
type Place = "localStorage" | "sessionStorage";

const fullKey = (key: string) => `oddswright.${key}`;

export function recall<T>(key: string, place: Place = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[place].getItem(fullKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it could not be kept. */
export function keep(key: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    window[place].setItem(fullKey(key), JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` whenever another tab keeps something under `key`, until `signal` aborts. */
export function whenKeptElsewhere(key: string, signal: AbortSignal, listener: () => void): void {
  addEventListener("storage", (event) => event.key === fullKey(key) && listener(), { signal });
}

/** As `useState`, but the value outlives a reload, and other tabs see each change. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const kept = () => recall<T>(key) ?? initial;
  const [value, setValue] = useState(kept);
  useEffect(() => {
    const unmounted = new AbortController();
    whenKeptElsewhere(key, unmounted.signal, () => setValue(kept));
    return () => unmounted.abort();
  }, [key]);
  return [
    value,
    (next) => {
      keep(key, next);
      setValue(() => next);
    },
  ];
}
