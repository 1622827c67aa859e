// One order on the tray, step by step: a seeded one, or the pieces that a buyer saw.

import { SimulationService } from "#api/simulation_service";
import type { TrayRound_Award, TrayTrace } from "#api/tray_simulation";
import { call } from "#frame/api/calls";
import { typed, typedList } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { useAnswer } from "#frame/state/answer";
import { Faults } from "#frame/ui/faults";
import { Fold, Group, TextField } from "#frame/ui/inputs";
import { Shown } from "#frame/ui/layout";
import { GameCard, Stepper, useSampleGame } from "./stepper";
import { type TrayRuleTexts, trayRules } from "./tray_odds";
import { words } from "./words";

const EMPTY = 0;
const WISH = 1;
const HIDDEN = -1;

interface Step {
  round: number;
  cells: number[];
  /** The bags opened so far. */
  opened: number;
  /** A deal opens so many bags, and a settling pays its awards. The end has neither. */
  deal?: number;
  awards?: TrayRound_Award[];
  /** The cells that were just filled, or are about to be emptied. */
  lit: number[];
}

function stepsOf({ rounds }: TrayTrace): Step[] {
  const steps: Step[] = [];
  let opened = 0;
  let before: number[] = [];
  for (const [i, { dealt, awards, left, ...round }] of rounds.entries()) {
    opened += round.opened.length;
    const common = { round: i + 1, cells: dealt, opened };
    const filled = dealt.flatMap((piece, cell) => (piece !== EMPTY && !before[cell] ? [cell] : []));
    steps.push({ ...common, deal: round.opened.length, lit: filled });
    if (awards.length > 0)
      steps.push({ ...common, awards, lit: awards.flatMap(({ cells }) => cells) });
    before = left;
  }
  return [...steps, { round: rounds.length, cells: before, opened, lit: [] }];
}

function Piece({ piece, names }: { piece: number; names: string[] }) {
  const t = words().tray;
  if (piece === EMPTY) return <span class="unseen">{t.emptyCell}</span>;
  if (piece === HIDDEN) return <span class="piece hidden">{t.hiddenPiece}</span>;
  const name = names[piece - 1] || `${piece}`;
  // A piece that is called "red" must not be painted blue.
  return (
    <span
      class={/^\d+$/.test(name) ? `piece colour-${(piece - 1) % 9}` : "piece named"}
      title={name}
    >
      <span>{name}</span>
      {piece === WISH && <i title={t.rules.wish}>★</i>}
    </span>
  );
}

function Ending({ trace }: { trace: TrayTrace }) {
  const t = words().tray;
  return (
    <p>
      {trace.owed > 0 ? t.stillOwed(trace.received, trace.owed) : t.over(trace.received)}{" "}
      {trace.lapsed > 0 && t.lapsed(trace.lapsed)} {trace.surplus > 0 && t.surplus(trace.surplus)}
    </p>
  );
}

function Awards({
  awards,
  names,
  cells,
}: {
  awards: TrayRound_Award[];
  names: string[];
  cells: number[];
}) {
  const t = words().tray;
  return (
    <ul class="awards">
      {awards.map((award, i) => {
        const pieces = new Set(award.cells.map((cell) => cells[cell]));
        const [piece] = pieces.size === 1 ? pieces : [];
        return (
          <li key={i}>
            <b>+{award.bags}</b> {t.events[award.event]}
            {piece !== undefined && <Piece piece={piece} names={names} />}
          </li>
        );
      })}
    </ul>
  );
}

function TrayStep({ trace, step }: { trace: TrayTrace; step: Step }) {
  const t = words().tray;
  const names = trace.colourNames;
  return (
    <div class="tray-game">
      <ol class="tray">
        {step.cells.map((piece, cell) => (
          <li key={cell} class={step.lit.includes(cell) ? "lit" : undefined}>
            <Piece piece={piece} names={names} />
          </li>
        ))}
      </ol>
      <div class="stack">
        <h3>{step.deal || step.awards ? t.round(step.round) : t.end}</h3>
        {step.deal ? (
          <p>{t.opens(step.deal, step.opened)}</p>
        ) : step.awards ? (
          <Awards awards={step.awards} names={names} cells={step.cells} />
        ) : (
          <Ending trace={trace} />
        )}
      </div>
    </div>
  );
}

export function TrayGame({ rules }: { rules: TrayRuleTexts }) {
  const w = words();
  const sample = useSampleGame();
  const seen = useQuestion({ opened: "", wishColour: "" });
  const opened = typedList(seen.values.opened);
  const source =
    opened.length > 0
      ? { trayPieces: { opened, wishColour: typed(seen.values.wishColour) } }
      : sample.trial;
  const answer = useAnswer([rules, source], async (signal) => {
    const request = { experiment: { tray: { rules: trayRules(rules) } }, ...source };
    const { trace } = await call(SimulationService.method.replayTrial, request, signal);
    return trace.case === "tray" ? { trace: trace.value, steps: stepsOf(trace.value) } : undefined;
  });
  const another = () => {
    seen.set({ opened: "", wishColour: "" });
    sample.next();
  };
  return (
    <GameCard title={w.tray.stepThrough} another={another}>
      <Shown answer={answer}>
        {(game) =>
          game && (
            <Stepper steps={game.steps}>
              {(step) => <TrayStep trace={game.trace} step={step} />}
            </Stepper>
          )
        }
      </Shown>
      <Faults fault={answer.fault}>
        <Fold title={w.tray.dispute} open={opened.length > 0}>
          <Group>
            <TextField
              wide
              label={w.tray.opened}
              hint={w.tray.openedHint}
              path="tray_pieces.opened"
              {...seen.bind("opened")}
            />
            <TextField
              label={w.tray.wishColour}
              path="tray_pieces.wish_colour"
              {...seen.bind("wishColour")}
            />
          </Group>
        </Fold>
      </Faults>
    </GameCard>
  );
}
