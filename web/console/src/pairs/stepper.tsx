import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fixed } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { SEED } from "#frame/state/simulation";
import { Card } from "#frame/ui/layout";
import { words } from "./words";

/** Which of the seeded games is shown, as the fields of a ReplayTrialRequest. */
export function useSampleGame() {
  const { values, set } = useQuestion({ sample: "1" });
  const number = /^[1-9]\d{0,8}$/.test(values.sample) ? Number(values.sample) : 1;
  return {
    trial: { seed: SEED, trial: `${number - 1}` },
    next: () => set({ sample: `${number + 1}` }),
  };
}

/** Shows one of a game's steps at a time. Other `steps` start from their first. */
export function Stepper<Step>(props: { steps: Step[]; children(step: Step): ComponentChildren }) {
  const w = words().stepper;
  const { steps } = props;
  const [place, setPlace] = useState({ steps, index: 0 });
  const index = place.steps === steps ? place.index : 0;
  const last = steps.length - 1;
  const go = (to: number) => setPlace({ steps, index: Math.min(Math.max(to, 0), last) });
  const step = steps[index];
  if (step === undefined) return null;
  return (
    <>
      <div class="stepper">
        <button type="button" aria-disabled={index === 0} onClick={() => go(index - 1)}>
          {w.back}
        </button>
        <input
          type="range"
          aria-label={w.step}
          min={0}
          max={last}
          value={index}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="note">{`${fixed(index + 1)} / ${fixed(steps.length)}`}</span>
        <button
          type="button"
          class="primary"
          aria-disabled={index === last}
          onClick={() => go(index + 1)}
        >
          {w.next}
        </button>
      </div>
      <div aria-live="polite">{props.children(step)}</div>
    </>
  );
}

/** The card that holds a game, with a button that deals another. */
export function GameCard(props: {
  title: string;
  another: () => void;
  children: ComponentChildren;
}) {
  const button = (
    <button type="button" onClick={props.another}>
      {words().stepper.another}
    </button>
  );
  return (
    <Card title={props.title} aside={button}>
      {props.children}
    </Card>
  );
}
