// The address is #/SCREEN?QUESTION, so that a link shares a question and the server never routes.

import { Store, useStore } from "./store";

interface Address {
  screen: string;
  question: URLSearchParams;
}

function readAddress(): Address {
  const [, screen = "", question = ""] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { screen, question: new URLSearchParams(question) };
}

export const address = new Store(readAddress());
addEventListener("hashchange", () => {
  address.value = readAddress();
});

const lastQuestions = new Map<string, string>();

/** A link to a screen, with the question that it was last left on. */
export function linkTo(screen: string): string {
  const question = lastQuestions.get(screen);
  return `#/${screen}${question ? `?${question}` : ""}`;
}

/** A screen's inputs as the user typed them, and the ways to change them. */
export interface Question<Key extends string> {
  values: Record<Key, string>;
  set(changes: Partial<Record<Key, string>>): void;
  /** The `value` and `onChange` of one input. */
  bind(key: Key): { value: string; onChange(value: string): void };
}

/** The inputs named in `example`. Only those that differ from it are written in the address. */
export function useQuestion<Key extends string>(example: Record<Key, string>): Question<Key> {
  const { screen, question } = useStore(address);
  lastQuestions.set(screen, question.toString());
  const values = { ...example };
  for (const key in example) values[key] = question.get(key) ?? example[key];

  const set = (changes: Partial<Record<Key, string>>) => {
    const next = new URLSearchParams(address.value.question);
    for (const key in changes) {
      const value = changes[key] ?? example[key];
      if (value === example[key]) next.delete(key);
      else next.set(key, value);
    }
    lastQuestions.set(screen, next.toString());
    address.value = { screen, question: next };
    history.replaceState(null, "", linkTo(screen));
  };
  return {
    values,
    set,
    bind: (key) => ({
      value: values[key],
      onChange: (value) => set({ [key]: value } as Partial<Record<Key, string>>),
    }),
  };
}
