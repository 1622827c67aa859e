import { keep, recall } from "./kept";
import { Store } from "./store";

export type Language = "en" | "zh-Hans";

const chosen = recall<string>("language") ?? navigator.language;

/** The whole console is redrawn when this changes. */
export const language = new Store<Language>(chosen.startsWith("zh") ? "zh-Hans" : "en");
language.subscribe((value) => keep("language", value));

/**
 * Makes a function that gives the words of the present language. The type checker holds the Chinese
 * to the shape of the English, so neither can lack a word.
 */
export function inBothLanguages<Words>(english: Words, chinese: NoInfer<Words>): () => Words {
  return () => (language.value === "en" ? english : chinese);
}
