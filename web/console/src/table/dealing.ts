// Whose card is next, so that a hand takes one tap for each card. The server checks every hand.

export interface Cards {
  player: number[];
  banker: number[];
}

/** Ace to king, as ranks 1 to 13. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const worth = (rank: number) => (rank < 10 ? rank : 0);

export const total = (ranks: number[]) => ranks.reduce((sum, rank) => sum + worth(rank), 0) % 10;

/** For each total of banker's from 3 to 6, the values of player's third card that it draws against. */
const DRAWS_AGAINST: Record<number, number[]> = {
  3: [0, 1, 2, 3, 4, 5, 6, 7, 9],
  4: [2, 3, 4, 5, 6, 7],
  5: [4, 5, 6, 7],
  6: [6, 7],
};

/** Nothing, once the hand is finished. */
export function nextSide({ player, banker }: Cards): keyof Cards | undefined {
  if (banker.length < 2) return player.length > banker.length ? "banker" : "player";
  const [first, second] = [total(player.slice(0, 2)), total(banker.slice(0, 2))];
  if (first >= 8 || second >= 8 || banker.length === 3) return undefined;
  const third = player[2];
  if (third === undefined) return first <= 5 ? "player" : second <= 5 ? "banker" : undefined;
  return second <= 2 || DRAWS_AGAINST[second]?.includes(worth(third)) ? "banker" : undefined;
}

/** The hand that is dealt from a shoe that begins with these ranks. */
export function deal(ranks: number[]): Cards {
  const cards: Cards = { player: [], banker: [] };
  for (const rank of ranks) {
    const side = nextSide(cards);
    if (side) cards[side].push(rank);
  }
  return cards;
}
