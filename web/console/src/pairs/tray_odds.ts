import { ProbabilityService } from "#api/probability_service";
import { type RunSimulationResponse, RunSimulationResponseSchema } from "#api/simulation";
import type { TrayEvent, TrayGrowth, TrayRulesJson, TrayStock } from "#api/tray";
import { type CalculateTrayOddsResponse, CalculateTrayOddsResponseSchema } from "#api/tray_odds";
import { call } from "#frame/api/calls";
import { typed, typedList, whole } from "#frame/numbers";
import { simulate } from "#frame/state/simulation";
import type { Figure } from "#frame/ui/estimates";
import { exactOrElse, histogramOf, type Outlook } from "./outlook";

export const TRAY_RULES = {
  bags: "10",
  colours: "9",
  wish: "1",
  pair: "1",
  line: "3",
  family: "5",
  clear: "5",
  hidden: "2",
  hiddenChance: "",
  wishPaid: "at-once",
  weights: "",
  box: "",
};
export const TRAY_PRICES = { price: "29.90", bagCost: "1.20", fixedCost: "0", orders: "100" };

export type TrayRuleTexts = typeof TRAY_RULES;

export interface TrayOutlook extends Outlook {
  bought: number;
  events: { event: TrayEvent; count?: Figure; bags?: Figure }[];
  stock?: TrayStock | undefined;
  growth?: TrayGrowth | undefined;
  /** Some simulated games were cut short, so the figures are too low. */
  cutShort?: boolean;
}

const WISH_PAID: Record<string, TrayRulesJson["wishPaid"]> = {
  "after-deal": "WISH_PAID_AFTER_DEAL",
  "on-removal": "WISH_PAID_ON_REMOVAL",
};

export function trayRules(texts: TrayRuleTexts): TrayRulesJson {
  const count = (key: keyof TrayRuleTexts) => whole(texts[key], `rules.${key}`);
  return {
    bags: count("bags"),
    colours: count("colours"),
    wish: count("wish"),
    pair: count("pair"),
    line: count("line"),
    family: count("family"),
    clear: count("clear"),
    hidden: count("hidden"),
    box: count("box"),
    hiddenChance: typed(texts.hiddenChance),
    wishPaid: WISH_PAID[texts.wishPaid],
    weights: typedList(texts.weights),
  };
}

function exactOutlook(response: CalculateTrayOddsResponse): TrayOutlook {
  const { bought = 0, received, events = [], profit, stock } = response.bundles[0] ?? {};
  return {
    breakEven: profit?.breakEvenPrice ?? 0,
    profit: profit?.expectedProfit,
    lossChance: profit?.lossChance,
    received: {
      mean: received?.mean ?? 0,
      points: received?.points.map(({ value, chance }) => [value, chance]) ?? [],
    },
    report: [CalculateTrayOddsResponseSchema, response],
    bought,
    events,
    stock,
    growth: response.growth,
  };
}

function simulatedOutlook(response: RunSimulationResponse, exactToCome: boolean): TrayOutlook {
  const result = response.result.case === "tray" ? response.result.value : undefined;
  const { breakEvenPrice, expectedProfit, lossChance } = result?.profit ?? {};
  return {
    breakEven: breakEvenPrice ?? 0,
    profit: expectedProfit,
    lossChance,
    received: histogramOf(result?.received?.mean, result?.received),
    report: [RunSimulationResponseSchema, response],
    simulation: { games: Number(response.completedTrials), exactToCome },
    bought: result?.rules?.bags ?? 0,
    events: result?.events ?? [],
    stock: result?.stock,
    growth: result?.growth,
    cutShort: Boolean(result?.cutGames),
  };
}

/** Exact odds with lines take seconds, so a simulation is shown first, and stays if there are none. */
export async function askTray(
  texts: TrayRuleTexts & typeof TRAY_PRICES,
  signal: AbortSignal,
  show: (soFar: TrayOutlook) => void,
): Promise<TrayOutlook> {
  const orders = whole(texts.orders, "stream.orders");
  const request = {
    rules: trayRules(texts),
    pricing: {
      price: typed(texts.price),
      bagCost: typed(texts.bagCost),
      fixedCost: typed(texts.fixedCost),
    },
    stream: orders === undefined ? undefined : { orders },
  };
  const games = (request.rules.bags ?? 0) > 100 ? 20_000 : 200_000;
  const simulated = await simulate({ tray: { ...request, skipExactOdds: true } }, signal, games);
  show(simulatedOutlook(simulated, true));
  return exactOrElse(
    call(ProbabilityService.method.calculateTrayOdds, request, signal).then(exactOutlook),
    () => simulatedOutlook(simulated, false),
  );
}
