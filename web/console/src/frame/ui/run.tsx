import { fixed } from "../numbers";
import type { Simulation } from "../state/simulation";
import { frameWords } from "../words";
import { Badge } from "./layout";

/** The buttons that start and stop a simulation, and how far it has got. `unit` names its trials. */
export function RunControls(props: { run: Simulation; label: string; unit: string }) {
  const w = frameWords();
  const { busy, value, start, stop, resume } = props.run;
  const { completedTrials = 0n, plannedTrials = 1n, timing } = value?.snapshot ?? {};
  const seconds = busy && !value?.lost ? timing?.remainingSeconds : undefined;
  return (
    <div class="run">
      <button type="button" class="primary" onClick={busy ? stop : (resume ?? start)}>
        {busy ? w.run.stop : resume ? w.run.resume : props.label}
      </button>
      {value && (
        <div>
          <progress
            aria-label={props.label}
            value={Number(completedTrials)}
            max={Number(plannedTrials)}
          />
          <p class="note">
            {w.run.done(fixed(completedTrials), fixed(plannedTrials), props.unit)}
            {seconds !== undefined && ` · ${w.run.left(Math.ceil(seconds))}`}{" "}
            {busy && value.lost && <Badge tone="warn">{w.link.lost}</Badge>}
          </p>
        </div>
      )}
    </div>
  );
}
