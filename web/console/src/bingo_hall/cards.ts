// The cards of the next game: made from a recipe, or read from a file.

import { create, toJson } from "@bufbuild/protobuf";
import { type BingoCardsJson, BingoCardsSchema } from "#api/bingo";
import {
  type GenerateBingoCardsResponse,
  GenerateBingoCardsResponseSchema,
} from "#api/bingo_cards";
import { SimulationService } from "#api/simulation_service";
import { stream } from "#frame/api/calls";
import { Fault } from "#frame/api/fault";
import { fixed, typed, whole } from "#frame/numbers";
import { ballsOf, type Game } from "../bingo/games";

/** A game is kept in the browser's storage, which holds about 5 MB. */
export const MOST_CARDS = 20_000;

export function checkCount(count: number, field: string): void {
  if (count <= MOST_CARDS) return;
  throw new Fault(`a browser keeps a game of at most ${fixed(MOST_CARDS)} cards`, field);
}

/** The same recipe always makes the same cards, so those that were printed can be played. */
export const RECIPE = { count: "120", firstId: "1", seed: "1", balanced: false };
export type Recipe = typeof RECIPE;

function digits(text: string, field: string): string {
  const number = typed(text) ?? "";
  if (!/^\d+$/.test(number)) throw new Fault("enter a whole number", field);
  if (number.length > 18) throw new Fault("this number is too large", field);
  return number;
}

/** The whole set as one response. */
export async function makeCards(
  recipe: Recipe,
  { format, singleTickets }: Game,
  signal: AbortSignal,
): Promise<GenerateBingoCardsResponse> {
  const count = whole(recipe.count, "count") ?? Number(digits("", "count"));
  checkCount(count, "count");
  const chunks: GenerateBingoCardsResponse[] = [];
  await stream(
    SimulationService.method.generateBingoCards,
    {
      format,
      singleTickets,
      count,
      design: recipe.balanced && ballsOf(format) !== 90 ? "BINGO_CARD_DESIGN_BALANCED" : undefined,
      seed: digits(recipe.seed, "seed"),
      firstId: digits(recipe.firstId, "first_id"),
    },
    signal,
    (chunk) => chunks.push(chunk),
  );
  return create(GenerateBingoCardsResponseSchema, {
    request: chunks[0]?.request,
    scheme: chunks[0]?.scheme,
    cards: {
      numbers: chunks.flatMap(({ cards }) => cards?.numbers ?? []),
      ids: chunks.flatMap(({ cards }) => cards?.ids ?? []),
    },
  });
}

export const cardsJson = ({ cards }: GenerateBingoCardsResponse): BingoCardsJson =>
  cards ? toJson(BingoCardsSchema, cards) : {};
