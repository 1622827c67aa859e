import { toJson } from "@bufbuild/protobuf";
import { type BaccaratBet, type BaccaratBetJson, BaccaratBetSchema } from "#api/baccarat";
import { whole } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { presetTitle, usePresets } from "../baccarat/presets";
import { betOf, type Draft, draftOf } from "./draft";

/** The bet that the whole screen is about: a preset by its name, or one's own as JSON. */
export function useChosenBet() {
  const { values, bind, set } = useQuestion({ bet: "lucky-6", own: "", decks: "8" });
  const presets = usePresets();
  const own: Draft | undefined = values.own ? JSON.parse(values.own) : undefined;
  const preset = presets.find(({ name }) => name === values.bet);
  const edit = (draft: Draft) => set({ own: JSON.stringify(draft) });
  return {
    /** It changes whenever the request does. */
    question: values,
    request: (): { bet: BaccaratBetJson; decks: number | undefined } => ({
      bet: own ? betOf(own) : { name: values.bet },
      decks: whole(values.decks, "decks"),
    }),
    decks: bind("decks"),
    presets,
    /** Absent for one's own. */
    presetName: own ? undefined : values.bet,
    /** An answer keeps this, and so is never shown under the next bet's name. */
    title: () => (own ? own.name : presetTitle(values.bet)),
    /** Absent until the presets have arrived. */
    draft:
      own ??
      (preset && { ...draftOf(toJson(BaccaratBetSchema, preset)), name: presetTitle(preset.name) }),
    pick: (bet: string) => set({ bet, own: "" }),
    edit,
    adopt: (bet: BaccaratBet, name = bet.name) =>
      edit({ ...draftOf(toJson(BaccaratBetSchema, bet)), name }),
  };
}

export type ChosenBet = ReturnType<typeof useChosenBet>;
