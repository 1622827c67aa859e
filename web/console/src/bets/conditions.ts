// The parts that a condition can have, as data from which it is both edited and put into words.

import type { BaccaratCardTestJson, BaccaratConditionJson } from "#api/baccarat";
import { conditionWords } from "./condition_words";

export type Value = string | number | boolean | number[];

export interface Part {
  /** Its key, after that of the side that it is about, if it is. */
  path: [string] | ["player" | "banker", string];
  label: string;
  options: [value: Value, label: string][];
  /** It holds a list of its options, rather than one. */
  many?: boolean;
}

const range = (low: number, high: number): Part["options"] =>
  Array.from({ length: high - low + 1 }, (_, i) => [low + i, `${low + i}`]);

const yesOrNo = (): Part["options"] => [
  [true, conditionWords().yes],
  [false, conditionWords().no],
];

export function conditionParts(): Part[] {
  const w = conditionWords();
  const ofSide = (side: "player" | "banker"): Part[] =>
    (
      [
        ["totals", range(0, 9), true],
        ["cards", range(2, 3), false],
        ["natural", yesOrNo(), false],
        ["pair", yesOrNo(), false],
        ["suitedPair", yesOrNo(), false],
        ["twoCardTotals", range(0, 9), true],
        ["thirdCards", range(0, 9), true],
      ] as const
    ).map(([key, options, many]) => ({
      path: [side, key],
      label: w.side[key](w[side]),
      options,
      many,
    }));
  return [
    { path: ["winner"], label: w.winner, options: Object.entries(w.winners) },
    { path: ["margins"], label: w.margins, options: range(0, 9), many: true },
    { path: ["cards"], label: w.cards, options: range(4, 6), many: true },
    ...ofSide("player"),
    ...ofSide("banker"),
    { path: ["sameRankPairs"], label: w.sameRankPairs, options: yesOrNo() },
  ];
}

const GROUPS = [[2], [3], [4], [5], [6], [2, 2], [3, 2], [3, 3], [4, 2], [2, 2, 2]];

export function cardTestParts(): Part[] {
  const w = conditionWords().test;
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  return [
    { path: ["side"], label: w.side, options: Object.entries(w.sides) },
    { path: ["dealt"], label: w.dealt, options: Object.entries(w.dealts) },
    { path: ["ranks"], label: w.ranks, options: ranks.map((rank) => [rank, rank]), many: true },
    { path: ["suits"], label: w.suits, options: Object.entries(w.suitNames), many: true },
    { path: ["count"], label: w.count, options: range(0, 6), many: true },
    { path: ["sameSuit"], label: w.sameSuit, options: yesOrNo() },
    { path: ["sameColour"], label: w.sameColour, options: yesOrNo() },
    { path: ["straight"], label: w.straight, options: yesOrNo() },
    { path: ["groups"], label: w.groups, options: GROUPS.map((sizes) => [sizes, sizes.join("+")]) },
  ];
}

type Tree = Record<string, unknown>;

export function partOf(subject: object, { path }: Part): Value | Value[] | undefined {
  return path.reduce<unknown>((tree, key) => (tree as Tree | undefined)?.[key], subject) as Value;
}

export function withPart<Subject extends object>(
  subject: Subject,
  part: Part,
  value: unknown,
): Subject {
  const [key, inner] = part.path;
  return {
    ...subject,
    [key]: inner ? { ...((subject as Tree)[key] as Tree), [inner]: value } : value,
  };
}

/** The part's options, and after them any other value that a file gave it. */
export function optionsOf(part: Part, value: Value | Value[]): Part["options"] {
  const held = (part.many ? value : [value]) as Value[];
  const unlisted = held.filter((one) => !part.options.some(([option]) => `${option}` === `${one}`));
  return [
    ...part.options,
    ...unlisted.map((one): [Value, string] => [one, [one].flat().join("+")]),
  ];
}

function partsInWords(
  subject: BaccaratConditionJson | BaccaratCardTestJson,
  parts: Part[],
): string[] {
  const w = conditionWords();
  return parts.flatMap((part) => {
    const value = partOf(subject, part);
    if (value === undefined) return [];
    const held = ((part.many ? value : [value]) as Value[]).map(String);
    const labels = optionsOf(part, value).flatMap(([option, label]) =>
      held.includes(`${option}`) ? [label] : [],
    );
    if (labels.length === 0) return [];
    if (value === true) return [w.holds(part.label)];
    const { path, label } = part;
    const [side, key] = path.length === 2 ? [w[path[0]], path[1]] : ["", path[0]];
    return [w.said[key]?.(labels.join("/"), side) ?? w.is(label, labels.join("/"))];
  });
}

export function conditionInWords(condition: BaccaratConditionJson): string {
  const w = conditionWords();
  const { among = [], anyOf = [], not } = condition;
  const clauses = [
    ...partsInWords(condition, conditionParts()),
    ...among.map((test) => w.within(w.picked, partsInWords(test, cardTestParts()).join(w.and))),
    ...(anyOf.length > 0 ? [w.within(w.anyOf, anyOf.map(conditionInWords).join(w.or))] : []),
    ...(not ? [w.within(w.not, conditionInWords(not))] : []),
  ];
  return clauses.join(w.and) || w.always;
}
