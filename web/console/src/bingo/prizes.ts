// A prize as it is typed, and as the API has it.

import type { BingoPatternJson } from "#api/bingo";
import type { BingoProgramme_PrizeJson as PrizeJson } from "#api/bingo_programme";
import { Fault } from "#frame/api/fault";
import { typed, whole } from "#frame/numbers";
import { ENGLISH, words } from "./words";

/** A preset by its name, or a drawing. */
export type Pattern = Omit<BingoPatternJson, "atLeast"> & { atLeast?: string | undefined };

export interface Prize {
  /** Without one it goes by its pattern and its terms, in the user's language. */
  name?: string | undefined;
  pattern: Pattern;
  amount?: string | undefined;
  /** The index of the prize that it follows. */
  after?: number | undefined;
  place?: string | undefined;
  within?: string | undefined;
  firstCall?: string | undefined;
  toGo?: string | undefined;
  contribution?: string | undefined;
  riseEvery?: string | undefined;
}

type Words = typeof ENGLISH;

export function patternTitle({ name, shapes }: Pattern, w: Words = words()): string {
  if (!name) return w.ownPattern;
  return (!shapes?.length && Object.entries(w.patterns).find(([key]) => key === name)?.[1]) || name;
}

function describe({ pattern, place, within, firstCall, toGo }: Prize, w: Words): string {
  return [
    patternTitle(pattern, w),
    Number(place) > 1 && w.terms.place(`${place}`),
    toGo && w.terms.toGo(toGo),
    firstCall && w.terms.firstCall(firstCall),
    within && w.terms.within(within),
  ]
    .filter(Boolean)
    .join(w.comma);
}

/** What each prize is called. No two that lack a name are called alike. */
export function prizeTitles(prizes: Prize[], w: Words = words()): string[] {
  const titles = prizes.map((prize) => prize.name?.trim() || describe(prize, w));
  return titles.map((title, i) => {
    const shared = titles.indexOf(title) !== titles.lastIndexOf(title);
    return shared && !prizes[i]?.name?.trim() ? `${title} (${i + 1})` : title;
  });
}

function patternJson({ name, shapes, atLeast }: Pattern, path: string): BingoPatternJson {
  const drawn = shapes?.filter(({ picture }) => picture?.includes("X"));
  if (shapes?.length && !drawn?.length) throw new Fault("mark the cells that win", path);
  return { name, shapes: drawn, atLeast: whole(atLeast ?? "", `${path}.at_least`) };
}

export function prizesJson(prizes: Prize[]): PrizeJson[] {
  const names = prizeTitles(prizes, ENGLISH);
  return prizes.map((prize, i) => {
    const count = (text: string | undefined, field: string) =>
      whole(text ?? "", `prizes[${i}].${field}`);
    const contribution = typed(prize.contribution ?? "");
    const riseEvery = count(prize.riseEvery, "progressive.rise_every");
    return {
      name: names[i],
      pattern: patternJson(prize.pattern, `prizes[${i}].pattern`),
      amount: typed(prize.amount ?? ""),
      after: prize.after === undefined ? undefined : names[prize.after],
      place: count(prize.place, "place"),
      within: count(prize.within, "within"),
      firstCall: count(prize.firstCall, "first_call"),
      toGo: count(prize.toGo, "to_go"),
      progressive:
        contribution || riseEvery !== undefined ? { contribution, riseEvery } : undefined,
    };
  });
}

/** The inverse of `prizesJson`. Each `after` must be the `name` of one of the prizes. */
export function prizesOf(json: PrizeJson[]): Prize[] {
  return json.map(({ name = "", pattern = {}, progressive, ...terms }) => {
    const prize: Prize = {
      pattern: { ...pattern, atLeast: pattern.atLeast?.toString() },
      amount: terms.amount,
      after: terms.after ? json.findIndex((other) => other.name === terms.after) : undefined,
      place: terms.place === 1 ? undefined : terms.place?.toString(),
      within: terms.within?.toString(),
      firstCall: terms.firstCall?.toString(),
      toGo: terms.toGo?.toString(),
      contribution: progressive?.contribution,
      riseEvery: progressive?.riseEvery?.toString(),
    };
    // A name that the console or the services made up is dropped, so that it is translated.
    const plain = name.replace(/ \(\d+\)$/, "").toLowerCase();
    const madeUp = name === pattern.name || plain === describe(prize, ENGLISH).toLowerCase();
    return madeUp ? prize : { ...prize, name };
  });
}

/** Those that followed the prize then follow what it did. */
export function withoutPrize(prizes: Prize[], gone: number): Prize[] {
  return prizes
    .map((prize) => {
      const after = prize.after === gone ? prizes[gone]?.after : prize.after;
      return { ...prize, after: after !== undefined && after > gone ? after - 1 : after };
    })
    .filter((_, i) => i !== gone);
}
