// The kinds of game, and the one that is being edited. Each kind keeps its own prizes, so trying
// another loses nothing.

import type { BingoFormatJson } from "#api/bingo";
import type { BingoProgrammeJson } from "#api/bingo_programme";
import { Fault } from "#frame/api/fault";
import { typed } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { useKept } from "#frame/state/kept";
import { type Prize, prizesJson, prizesOf } from "./prizes";

export interface Game {
  name?: string | undefined;
  format: BingoFormatJson;
  singleTickets?: boolean | undefined;
  price: string;
  prizes: Prize[];
}

const prize = (name: string, amount: string, terms: Partial<Prize> = {}): Prize => ({
  pattern: { name },
  amount,
  ...terms,
});

export const EXAMPLES = {
  "75": {
    format: { balls: 75 },
    price: "1",
    prizes: [
      prize("line", "50"),
      prize("x", "200", { within: "30" }),
      prize("coverall", "40%", { after: 0 }),
    ],
  },
  "80": {
    format: { balls: 80 },
    price: "1",
    prizes: [
      prize("line", "40"),
      prize("corners", "100", { within: "12" }),
      prize("coverall", "40%", { after: 0 }),
    ],
  },
  "30": {
    format: { balls: 30 },
    price: "0.50",
    prizes: [prize("coverall", "60"), prize("coverall", "250", { within: "14" })],
  },
  "90": {
    format: { balls: 90 },
    price: "0.50",
    prizes: [
      prize("line", "30"),
      prize("two-lines", "50", { after: 0 }),
      prize("coverall", "40%", { after: 1 }),
      prize("coverall", "10000", { within: "40" }),
    ],
  },
  tambola: {
    format: { balls: 90 },
    price: "5",
    prizes: [
      ...["early-five", "corners", "top-line", "middle-line", "bottom-line"].map((name) =>
        prize(name, "200"),
      ),
      prize("coverall", "30%"),
      prize("coverall", "15%", { place: "2" }),
    ],
  },
} satisfies Record<string, Game>;

export type Kind = keyof typeof EXAMPLES;

export const KINDS: Kind[] = ["75", "90", "tambola", "80", "30"];

export const ballsOf = (format: BingoFormatJson | undefined) => format?.balls ?? 75;

export function programmeJson({ price, prizes, ...rest }: Game): BingoProgrammeJson {
  const ofSales = prizes.some(({ amount, contribution }) =>
    /[%％]/.test(`${amount}${contribution}`),
  );
  if (ofSales && !typed(price)) throw new Fault("a share of sales needs a price", "price");
  return { ...rest, price: typed(price), prizes: prizesJson(prizes) };
}

export function gameOf(programme: BingoProgrammeJson): Game {
  const { name, format = {}, singleTickets, price = "", prizes = [] } = programme;
  return { name, format, singleTickets, price, prizes: prizesOf(prizes) };
}

/** `game` is the kind. Each `own-KIND` is that kind's game as JSON, or blank for its example. */
type Texts = Record<"game" | `own-${Kind}`, string>;

const UNTOUCHED = {
  game: "75",
  ...Object.fromEntries(KINDS.map((kind) => [`own-${kind}`, ""])),
} as Texts;

export interface Games {
  kind: Kind;
  game: Game;
  /** The kind that is to be edited. */
  choose(kind: Kind): void;
  change(changes: Partial<Game>): void;
  /** Changes the game of the kind that has this format, and turns to it. */
  adopt(changes: Partial<Game> & Pick<Game, "format">, kind?: Kind): void;
  /** Goes back to the example. It is absent if nothing was changed. */
  reset: (() => void) | undefined;
}

function gamesIn(texts: Texts, set: (changes: Partial<Texts>) => void): Games {
  const kindNamed = (name: string) => KINDS.find((known) => known === name) ?? "75";
  const read = (of: Kind): Game => JSON.parse(texts[`own-${of}`] || "null") ?? EXAMPLES[of];
  const write = (to: Kind, changes: Partial<Game>) =>
    set({ game: to, [`own-${to}`]: JSON.stringify({ ...read(to), ...changes }) });
  const kind = kindNamed(texts.game);
  return {
    kind,
    game: read(kind),
    choose: (game) => set({ game }),
    change: (changes) => write(kind, changes),
    adopt(changes, wanted = kind) {
      const balls = ballsOf(changes.format);
      write(EXAMPLES[wanted].format.balls === balls ? wanted : kindNamed(`${balls}`), changes);
    },
    reset: texts[`own-${kind}`] ? () => set({ [`own-${kind}`]: "" }) : undefined,
  };
}

/** The games of the odds screen, which a link shares. */
export function useGamesInAddress(): Games {
  const { values, set } = useQuestion(UNTOUCHED);
  return gamesIn(values, set);
}

/** The games that the hall may play next, which the browser keeps. */
export function useGamesOfHall(): Games {
  const [texts, keep] = useKept("hall.games", UNTOUCHED);
  return gamesIn(texts, (changes) => keep({ ...texts, ...changes }));
}
