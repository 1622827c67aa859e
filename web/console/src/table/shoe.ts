// The live table: its commands, and the board that their answers add up to.

import type {
  DerivedRoadChange,
  ResultRoadChange,
  WatchTableRequest_StartShoeJson as Settings,
  WatchTableRequestJson,
  WatchTableRequestSchema,
  WatchTableResponse,
  WatchTableResponseSchema,
} from "#api/live_table";
import type { DerivedCell, HandRecordJson, ResultCell } from "#api/roadmap";
import { RoadmapService } from "#api/roadmap_service";
import type { LiveGame } from "#frame/api/live";
import { type Cards, deal } from "./dealing";

export type { Settings };

export interface Board {
  hands: HandRecordJson[];
  beadPlate: ResultCell[];
  bigRoad: ResultCell[];
  bigEyeBoy: DerivedCell[];
  smallRoad: DerivedCell[];
  cockroachPig: DerivedCell[];
  /** It has the counts, the ask roads, the patterns and the odds. */
  latest?: WatchTableResponse;
}

export function recordOf({ player, banker }: Cards): HandRecordJson {
  const cards = (ranks: number[]) => ranks.map((rank) => ({ rank }));
  return { cards: { player: cards(player), banker: cards(banker) } };
}

export function cardsOf({ cards }: HandRecordJson): Cards | undefined {
  const ranks = (side: keyof Cards) => cards?.[side]?.map(({ rank }) => rank || 10) ?? [];
  return cards && { player: ranks("player"), banker: ranks("banker") };
}

function changed<Cell>(
  road: Cell[],
  change: ((ResultRoadChange | DerivedRoadChange) & { cells: Cell[] }) | undefined,
): Cell[] {
  return change ? road.slice(0, change.keptCells).concat(change.cells) : road;
}

function handsAfter(hands: HandRecordJson[], command: WatchTableRequestJson): HandRecordJson[] {
  const { startShoe, addHand, correctHand, voidHand } = command;
  if (startShoe) return startShoe.hands ?? [];
  if (addHand) return [...hands, addHand];
  return hands
    .map((hand, i) => (i === correctHand?.hand && correctHand.record) || hand)
    .filter((_, i) => i !== voidHand?.hand);
}

// Each hand's cards, in the order dealt.
const EXAMPLE = `
  8T4228 3A86T K3K23 8KJT KJ78 KT5JTQ JA5269 4T7A8T 8QAT 6AJ48 79JA9 479KQ 4JA63 K7K357
  8QKQ Q7KJ8 TA85 4K852 AA5T5 KT8Q K4AQ2Q AAQQ37 KQK64 7742 T829T 8227 2QT8 9Q4Q83
  69938K 59Q9 JT5579 TK5T3K TA47 6267 6QJ56 527K5Q 46J3 566K8 Q927T JT5J93 2A98 3KQ265
  9TJ5 867TA 94JK Q579J`
  .trim()
  .split(/\s+/)
  .map((hand) => recordOf(deal([...hand].map((card) => 1 + "A23456789TJQK".indexOf(card)))));

const BETS = ["banker", "player", "tie", "banker-pair", "player-pair", "lucky-6"];

export const TABLE: LiveGame<
  typeof WatchTableRequestSchema,
  typeof WatchTableResponseSchema,
  Board
> = {
  method: RoadmapService.method.watchTable,
  key: "table",
  example: [
    { startShoe: { shoe: { decks: 8 }, bets: BETS.map((name) => ({ name })), hands: EXAMPLE } },
  ],
  empty: {
    hands: [],
    beadPlate: [],
    bigRoad: [],
    bigEyeBoy: [],
    smallRoad: [],
    cockroachPig: [],
  },
  advance: (board, command, response) => ({
    hands: handsAfter(board.hands, command),
    beadPlate: changed(board.beadPlate, response.beadPlate),
    bigRoad: changed(board.bigRoad, response.bigRoad),
    bigEyeBoy: changed(board.bigEyeBoy, response.bigEyeBoy),
    smallRoad: changed(board.smallRoad, response.smallRoad),
    cockroachPig: changed(board.cockroachPig, response.cockroachPig),
    latest: response,
  }),
};

/** What the commands come to, as far as that is known without a server. */
export function foresee(commands: WatchTableRequestJson[]): {
  settings: Settings;
  hands: HandRecordJson[];
} {
  const { startShoe } = commands.findLast((command) => command.startShoe) ?? {};
  return { settings: { ...startShoe, hands: [] }, hands: commands.reduce(handsAfter, []) };
}

/** Whether the shoe still begins with the example's hands. */
export const isExample = ({ hands }: Board) =>
  JSON.stringify(hands.slice(0, 10)) === JSON.stringify(EXAMPLE.slice(0, 10));
