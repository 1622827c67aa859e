import type { PairsRulesJson } from "#api/pairs";
import { type CalculatePairsOddsResponse, CalculatePairsOddsResponseSchema } from "#api/pairs_odds";
import { ProbabilityService } from "#api/probability_service";
import { type RunSimulationResponse, RunSimulationResponseSchema } from "#api/simulation";
import { call } from "#frame/api/calls";
import { typed, whole } from "#frame/numbers";
import { simulate } from "#frame/state/simulation";
import { exactOrElse, type Histogram, histogramOf, type Outlook } from "./outlook";

export const DECK_RULES = {
  numbers: "9",
  copies: "5",
  luckCards: "1",
  opening: "9",
  pairDraws: "1",
  wishDraws: "3",
  luckDraws: "3",
  bonusFrom: "5",
  bonusDraws: "1",
  bonusRepeats: "",
};
export const DECK_PRICES = {
  gamePrice: "19.90",
  cardCost: "0.80",
  gameCost: "0",
  prizeFrom: "",
  prizeCost: "",
};

export type DeckRuleTexts = typeof DECK_RULES;

export interface DeckOutlook extends Outlook {
  score: Histogram;
}

/** The request's field for one of the rules. */
export const rulePath = (key: keyof DeckRuleTexts) =>
  `rules.${key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}`;

export function deckRules(texts: DeckRuleTexts): PairsRulesJson {
  const count = (key: keyof DeckRuleTexts) => whole(texts[key], rulePath(key));
  return {
    numbers: count("numbers"),
    copies: count("copies"),
    luckCards: count("luckCards"),
    opening: count("opening"),
    pairDraws: count("pairDraws"),
    wishDraws: count("wishDraws"),
    luckDraws: count("luckDraws"),
    bonusFrom: count("bonusFrom"),
    bonusDraws: count("bonusDraws"),
    bonusRepeats: texts.bonusRepeats !== "",
  };
}

function exactOutlook(response: CalculatePairsOddsResponse): DeckOutlook {
  return {
    breakEven: response.profit?.breakEvenPrice?.value ?? 0,
    profit: response.profit?.expectedProfit?.value,
    lossChance: response.profit?.lossChance?.value,
    received: histogramOf(response.cards?.mean?.value, response.cards),
    score: histogramOf(response.score?.mean?.value, response.score),
    report: [CalculatePairsOddsResponseSchema, response],
  };
}

function simulatedOutlook(response: RunSimulationResponse): DeckOutlook {
  const result = response.result.case === "pairs" ? response.result.value : undefined;
  return {
    breakEven: result?.profit?.breakEvenPrice ?? 0,
    profit: result?.profit?.expectedProfit,
    lossChance: result?.profit?.lossChance,
    received: histogramOf(result?.cards?.mean, result?.cards),
    score: histogramOf(result?.score?.mean, result?.score),
    report: [RunSimulationResponseSchema, response],
    simulation: { games: Number(response.completedTrials), exactToCome: false },
  };
}

export function askDeck(
  texts: DeckRuleTexts & typeof DECK_PRICES,
  signal: AbortSignal,
): Promise<DeckOutlook> {
  const fromScore = whole(texts.prizeFrom, "pricing.prizes[0].from_score");
  const request = {
    rules: deckRules(texts),
    pricing: {
      price: typed(texts.gamePrice),
      cardCost: typed(texts.cardCost),
      fixedCost: typed(texts.gameCost),
      prizes: fromScore === undefined ? [] : [{ fromScore, cost: typed(texts.prizeCost) }],
    },
  };
  return exactOrElse(
    call(ProbabilityService.method.calculatePairsOdds, request, signal).then(exactOutlook),
    () => simulate({ pairs: request }, signal, 200_000).then(simulatedOutlook),
  );
}
