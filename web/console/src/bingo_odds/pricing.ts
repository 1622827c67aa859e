// The questions that the screen asks, and what their answers come to.

import type {
  BingoProgrammeResult,
  BingoProgrammeResult_Night,
  BingoProgrammeResult_Payout,
} from "#api/bingo_pricing";
import type { BingoProgrammeJson } from "#api/bingo_programme";
import { ProbabilityService } from "#api/probability_service";
import type { RunSimulationResponse } from "#api/simulation";
import type { Estimate } from "#api/values";
import { call } from "#frame/api/calls";
import { Fault } from "#frame/api/fault";
import { whole } from "#frame/numbers";
import { simulate } from "#frame/state/simulation";
import { exactValue } from "#frame/ui/estimates";
import { ballsOf, type Game, programmeJson } from "../bingo/games";

export interface Pricing {
  game: Game;
  exact: BingoProgrammeResult | undefined;
  /** Present once what is not exact has been simulated. */
  run?: RunSimulationResponse;
  /** Why it cannot be simulated. The exact figures stand all the same. */
  refusal?: Fault;
}

export const programmeFor = (game: Game, cards: string): BingoProgrammeJson => ({
  ...programmeJson(game),
  cards: whole(cards, "cards"),
});

export const simulatedIn = ({ run }: Pick<Pricing, "run">) =>
  run?.result.case === "programme" ? run.result.value : undefined;

const simulateGame = (game: BingoProgrammeJson, roomSizes: number[], signal: AbortSignal) =>
  simulate({ programme: { games: [game], roomSizes } }, signal);

export const price = (game: BingoProgrammeJson, roomSizes: number[], signal: AbortSignal) =>
  call(
    ProbabilityService.method.priceBingoProgramme,
    { games: [game], roomSizes, moneyOnly: roomSizes.length > 0 },
    signal,
  );

export function isAllExact(pricing: BingoProgrammeResult | undefined): boolean {
  const { payout, prizes = [] } = pricing?.night?.games[0] ?? {};
  return Boolean(payout?.standardDeviation) && prizes.every(({ notExact }) => !notExact);
}

/** Shows the exact figures, and then, if `simulating`, goes on to the others. */
export async function askPricing(
  game: Game,
  cards: string,
  simulating: boolean,
  signal: AbortSignal,
  show: (soFar: Pricing) => void,
): Promise<Pricing> {
  const programme = programmeFor(game, cards);
  const pricing = { game, exact: (await price(programme, [], signal)).result };
  if (!simulating || isAllExact(pricing.exact)) return pricing;
  show(pricing);
  try {
    return { ...pricing, run: await simulateGame(programme, [], signal) };
  } catch (error) {
    if (Fault.from(error).passing) throw error;
    return { ...pricing, refusal: Fault.from(error) };
  }
}

const DECADE = [10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90];
const ROUND_SIZES = [
  1,
  2,
  3,
  5,
  7,
  ...[1, 10, 100].flatMap((n) => DECADE.map((m) => n * m)),
  10_000,
];

/** The rooms at which the slider stops. Tickets come in whole strips. */
export function roomSizes({ format, singleTickets }: Game): number[] {
  const inStrips = ballsOf(format) === 90 && !singleTickets;
  return inStrips ? ROUND_SIZES.filter((n) => n <= 2000).map((n) => 6 * n) : ROUND_SIZES;
}

/** The money at every stop of the slider, so that moving it need not wait for the server. */
export async function askRooms(
  game: Game,
  simulating: boolean,
  signal: AbortSignal,
): Promise<BingoProgrammeResult | undefined> {
  const [programme, sizes] = [programmeJson(game), roomSizes(game)];
  const { result } = await price(programme, sizes, signal);
  if (!simulating || result?.byRoomSize.every(({ payout }) => payout?.expectedPayout)) {
    return result;
  }
  return simulatedIn({ run: await simulateGame(programme, sizes, signal) });
}

export const cardsIn = (night: BingoProgrammeResult_Night | undefined) =>
  night?.games[0]?.cards ?? 0;

/** The best figure that there is for the return. */
export function returnOf(payout: BingoProgrammeResult_Payout | undefined): Estimate | undefined {
  const { returnToPlayer, returnWithExactCosts } = payout ?? {};
  return exactValue(returnToPlayer) === undefined
    ? (returnWithExactCosts ?? returnToPlayer)
    : returnToPlayer;
}
