import type { ListPresetsResponse } from "#api/presets";
import { ProbabilityService } from "#api/probability_service";
import { call } from "../api/calls";
import { useAnswer } from "./answer";

/** All that has a name on the server, once it answers. */
export function useListedPresets(): ListPresetsResponse | undefined {
  return useAnswer(null, (signal) => call(ProbabilityService.method.listPresets, {}, signal)).value;
}
