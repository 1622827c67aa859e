// One game with the deck, step by step.

import type { PairsStep } from "#api/pairs_simulation";
import { SimulationService } from "#api/simulation_service";
import { call } from "#frame/api/calls";
import { useAnswer } from "#frame/state/answer";
import { Shown } from "#frame/ui/layout";
import { type DeckRuleTexts, deckRules } from "./deck_odds";
import { GameCard, Stepper, useSampleGame } from "./stepper";
import { words } from "./words";

const LUCK = 0;

function DeckStep({ step, wish, last }: { step: PairsStep; wish?: number; last: boolean }) {
  const d = words().deck;
  const firstDrawn = step.tray.length - step.drawn.length;
  return (
    <div class="stack deck-game">
      <ol class="row">
        {step.tray.map((card, i) => (
          <li key={i} class={i >= firstDrawn ? "lit" : undefined}>
            <span class={card === LUCK ? "piece hidden" : `piece colour-${(card - 1) % 9}`}>
              {card === LUCK ? d.luck : card}
              {card === wish && <i title={d.wishNumber}>★</i>}
            </span>
          </li>
        ))}
      </ol>
      <p>
        <b>{d.events[step.event]?.(step.number ?? 0)}</b> {d.drew(step.drawn.length)}{" "}
        {(last ? d.over : d.soFar)(step.score, step.cardsUsed)}
      </p>
    </div>
  );
}

export function DeckGame({ rules }: { rules: DeckRuleTexts }) {
  const w = words();
  const { trial, next } = useSampleGame();
  const answer = useAnswer([rules, trial], async (signal) => {
    const request = { experiment: { pairs: { rules: deckRules(rules) } }, ...trial };
    const { trace } = await call(SimulationService.method.replayTrial, request, signal);
    return trace.case === "pairs" ? trace.value : undefined;
  });
  return (
    <GameCard title={w.deck.stepThrough} another={next}>
      <Shown answer={answer}>
        {(trace) =>
          trace && (
            <Stepper steps={trace.steps}>
              {(step) => (
                <DeckStep step={step} wish={trace.rules?.wish} last={step === trace.steps.at(-1)} />
              )}
            </Stepper>
          )
        }
      </Shown>
    </GameCard>
  );
}
