import { base64Encode } from "@bufbuild/protobuf/wire";
import { useEffect, useRef } from "preact/hooks";
import {
  type ExperimentJson,
  type RunSimulationRequestJson,
  type RunSimulationResponse,
  StopReason,
} from "#api/simulation";
import { SimulationService } from "#api/simulation_service";
import { stream, upload } from "../api/calls";
import { Fault } from "../api/fault";
import { type Answer, pause, useTask } from "./answer";

/** Every simulation here has one seed, so that a link gives the same figures and the same games. */
export const SEED = "1";

/** A run that is short enough to wait for. Without `trials` it has the experiment's default. */
export function simulate(
  experiment: ExperimentJson,
  signal: AbortSignal,
  trials?: number,
): Promise<RunSimulationResponse> {
  const request = { experiment, trials: trials?.toString(), seed: SEED };
  return stream(SimulationService.method.runSimulation, request, signal);
}

interface Progress {
  /** It has a result once the run has ended or been stopped. */
  snapshot: RunSimulationResponse;
  /** The server is away, and the run will go on when it is back. */
  lost?: boolean;
}

export interface Simulation extends Answer<Progress> {
  start(): void;
  /** Ends the run at its next checkpoint, with a result; or, if called again, at once and without. */
  stop(): void;
  /** Present if it was stopped. */
  resume?: (() => void) | undefined;
}

const RETRY_MS = 1000;

/** A run that the user starts and stops. It is forgotten when the JSON of `question` changes. */
export function useSimulation(
  question: unknown,
  request: () => RunSimulationRequestJson,
): Simulation {
  const { run, stop, clear, ...answer } = useTask<Progress>();
  const checkpoint = useRef<string>();
  const stopping = useRef(false);
  useEffect(clear, [JSON.stringify(question)]);

  const play = () =>
    run(async (signal, show) => {
      let latest: RunSimulationResponse | undefined;
      stopping.current = false;
      const hear = (snapshot: RunSimulationResponse) => {
        if (signal.aborted) return;
        latest = snapshot;
        show({ snapshot });
        if (snapshot.checkpoint.length === 0 || snapshot.completedTrials === 0n) return;
        checkpoint.current = base64Encode(snapshot.checkpoint);
        if (stopping.current && snapshot.stopReason === StopReason.UNSPECIFIED) sumUp();
      };
      for (;;) {
        const rest = checkpoint.current ? { checkpoint: checkpoint.current } : request();
        try {
          return {
            snapshot: await stream(SimulationService.method.runSimulation, rest, signal, hear),
          };
        } catch (error) {
          if (!latest || !Fault.from(error).passing) throw error;
          show({ snapshot: latest, lost: true });
          await pause(RETRY_MS, signal);
        }
      }
    });

  const sumUp = () =>
    run(async (signal) => {
      const parts = [{ checkpoint: checkpoint.current }];
      const { simulation } = await upload(SimulationService.method.mergeSimulations, parts, signal);
      if (!simulation) throw new Fault("the server sent no answer", "", "internal");
      return { snapshot: simulation };
    });

  const reason = answer.value?.snapshot.stopReason;
  const unfinished = reason === StopReason.UNSPECIFIED || reason === StopReason.INCOMPLETE;
  return {
    ...answer,
    start() {
      checkpoint.current = undefined;
      play();
    },
    stop() {
      if (stopping.current || answer.stale || answer.value?.lost) stop();
      stopping.current = true;
    },
    resume: unfinished && !answer.busy ? play : undefined,
  };
}
