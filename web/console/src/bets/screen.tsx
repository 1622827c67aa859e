import "./bets.css";
import type { Screen } from "#frame/screen";
import { useQuestion } from "#frame/state/address";
import { useAnswer } from "#frame/state/answer";
import { Segments } from "#frame/ui/inputs";
import { Calculator, Shown } from "#frame/ui/layout";
import { BetEditor } from "./bet_editor";
import { useChosenBet } from "./chosen_bet";
import { Count } from "./count";
import { Design } from "./design";
import { askSheet, briefEdge, EdgeLead, Sheet } from "./sheet";
import { words } from "./words";

function View() {
  const w = words();
  const chosen = useChosenBet();
  const job = useQuestion({ job: "sheet" }).bind("job");
  const answer = useAnswer(chosen.question, (signal) => askSheet(chosen, signal));
  return (
    <Calculator
      answer={answer}
      inputs={<BetEditor chosen={chosen} valid={!answer.stale} />}
      brief={briefEdge}
      lead={(priced) => <EdgeLead {...priced} />}
    >
      <Segments label={w.title} {...job} options={Object.entries(w.jobs)} />
      {job.value === "design" ? (
        <Design chosen={chosen} />
      ) : job.value === "count" ? (
        <Count chosen={chosen} />
      ) : (
        <Shown answer={answer}>{({ odds }) => <Sheet chosen={chosen} odds={odds} />}</Shown>
      )}
    </Calculator>
  );
}

export const screen: Screen = { path: "bets", order: 30, title: () => words().title, View };
