// What a seller wants to know of either game, whether it was worked out or simulated.

import type { ExperimentJson, RunSimulationResponse } from "#api/simulation";
import { SimulationService } from "#api/simulation_service";
import type { Estimate, SimulatedDistribution } from "#api/values";
import { stream } from "#frame/api/calls";
import { Fault } from "#frame/api/fault";
import type { Reportable } from "#frame/api/files";

export interface Histogram {
  mean: number;
  points: [value: number, chance: number][];
}

export interface Outlook {
  breakEven: number;
  profit?: number | undefined;
  lossChance?: number | undefined;
  /** The bags or cards that the seller hands over. */
  received: Histogram;
  report: Reportable;
  /** Absent if the figures are exact. */
  simulation?: { games: number; breakEven?: Estimate | undefined; exactToCome: boolean };
}

/** Every simulation here has one seed, so that a link gives the same figures and the same games. */
export const SEED = "1";

export function simulatedHistogram(distribution: SimulatedDistribution | undefined): Histogram {
  return {
    mean: distribution?.mean?.value ?? 0,
    points: distribution?.points.map(({ value, chance }) => [value, chance?.value ?? 0]) ?? [],
  };
}

export function simulate(
  experiment: ExperimentJson,
  trials: number,
  signal: AbortSignal,
): Promise<RunSimulationResponse> {
  const request = { experiment, trials: `${trials}`, seed: SEED };
  return stream(SimulationService.method.runSimulation, request, signal);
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
