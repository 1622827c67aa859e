import { fixed } from "#frame/numbers";
import { inWords } from "#frame/ui/faults";
import { Working } from "#frame/ui/layout";
import { prizeTitles } from "../bingo/prizes";
import { isAllExact, type Pricing, simulatedIn } from "./pricing";
import { words } from "./words";

/** Says what has no exact figures, and why, and offers to simulate it. */
export function NotExact(props: {
  pricing: Pricing;
  simulating: boolean;
  busy: boolean;
  onSimulate(on: boolean): void;
}) {
  const w = words().notExact;
  const { pricing, simulating } = props;
  if (isAllExact(pricing.exact)) return null;
  const { payout, prizes = [] } = pricing.exact?.night?.games[0] ?? {};
  const titles = prizeTitles(pricing.game.prizes);
  const reasons = [...new Set(prizes.map(({ notExact }) => notExact))].filter(Boolean);
  const plays = simulatedIn(pricing)?.plays;
  return (
    <section class="not-exact card" aria-label={w.title}>
      <div>
        <h3>{plays ? w.simulated(fixed(plays)) : w.title}</h3>
        <ul class="note">
          {reasons.map((reason) => (
            <li key={reason}>
              {w.because(
                titles.filter((_, i) => prizes[i]?.notExact === reason),
                w.reasons.find(([known]) => known.test(reason))?.[1] ?? reason,
              )}
            </li>
          ))}
          {!payout?.standardDeviation && <li>{w.spread}</li>}
        </ul>
        {pricing.refusal && (
          <p class="problem" role="alert">
            {w.refused(inWords(pricing.refusal))}
          </p>
        )}
      </div>
      <div class="row">
        {simulating && props.busy && <Working />}
        <button
          type="button"
          class={simulating ? undefined : "primary"}
          onClick={() => props.onSimulate(!simulating)}
        >
          {simulating ? w.exactOnly : w.simulate}
        </button>
      </div>
    </section>
  );
}
