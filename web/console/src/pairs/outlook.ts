// What a seller wants to know of either game, whether it was worked out or simulated.

import type { ExactDistribution, SimulatedDistribution } from "#api/values";
import { Fault } from "#frame/api/fault";
import type { Reportable } from "#frame/api/files";
import type { Figure } from "#frame/ui/estimates";

export interface Histogram {
  mean: Figure;
  points: [value: number, chance: number][];
}

export interface Outlook {
  breakEven: Figure;
  profit?: Figure | undefined;
  lossChance?: Figure | undefined;
  /** The bags or cards that the seller hands over. */
  received: Histogram;
  report: Reportable;
  /** Absent if the figures are exact. */
  simulation?: { games: number; exactToCome: boolean };
}

export function histogramOf(
  mean: Figure | undefined,
  distribution: ExactDistribution | SimulatedDistribution | undefined,
): Histogram {
  return {
    mean: mean ?? 0,
    points: distribution?.points.map(({ value, chance }) => [value, chance?.value ?? 0]) ?? [],
  };
}

/**
 * The exact answer or, if it is refused, the other. Rules that are wrong, rather than too large for
 * exact odds, are then refused again.
 */
export function exactOrElse<T>(exact: Promise<T>, otherwise: () => T | Promise<T>): Promise<T> {
  return exact.catch((error) => {
    if (Fault.from(error).code !== "invalid_argument") throw error;
    return otherwise();
  });
}
