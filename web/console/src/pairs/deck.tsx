import { type Question, useQuestion } from "#frame/state/address";
import { useAnswer } from "#frame/state/answer";
import { figureText } from "#frame/ui/estimates";
import { Check, Group, TextField, WholeField } from "#frame/ui/inputs";
import { Calculator, Shown } from "#frame/ui/layout";
import { DeckGame } from "./deck_game";
import { askDeck, DECK_PRICES, DECK_RULES, rulePath } from "./deck_odds";
import { briefPrice, HistogramCard, PriceLead, twoPlaces } from "./selling";
import { words } from "./words";

const EXAMPLE = { ...DECK_RULES, ...DECK_PRICES };

function Inputs({ question }: { question: Question<keyof typeof EXAMPLE> }) {
  const w = words();
  const d = w.deck;
  const { bind, values, set } = question;
  const rule = (key: keyof typeof d.rules) => (
    <WholeField
      label={d.rules[key]}
      path={rulePath(key)}
      placeholder={EXAMPLE[key]}
      {...bind(key)}
    />
  );
  return (
    <>
      <Group title={d.aGame} columns={3}>
        <TextField label={w.price} path="pricing.price" keys="decimal" {...bind("gamePrice")} />
        <TextField
          label={d.cardCost}
          path="pricing.card_cost"
          keys="decimal"
          {...bind("cardCost")}
        />
        <TextField
          label={w.fixedCost}
          path="pricing.fixed_cost"
          keys="decimal"
          {...bind("gameCost")}
        />
        <WholeField label={d.prizeFrom} path="from_score" {...bind("prizeFrom")} />
        {values.prizeFrom && (
          <TextField label={d.prizeCost} path="cost" keys="decimal" {...bind("prizeCost")} />
        )}
      </Group>
      <Group title={d.theDeck} columns={3}>
        {rule("numbers")}
        {rule("copies")}
        {rule("luckCards")}
      </Group>
      <Group title={d.draws} columns={3}>
        {rule("opening")}
        {rule("pairDraws")}
        {rule("wishDraws")}
        {rule("luckDraws")}
        {rule("bonusDraws")}
        {rule("bonusFrom")}
        <Check
          label={d.bonusRepeats}
          value={values.bonusRepeats !== ""}
          onChange={(repeats) => set({ bonusRepeats: repeats ? "yes" : "" })}
        />
      </Group>
    </>
  );
}

export function Deck() {
  const d = words().deck;
  const question = useQuestion(EXAMPLE);
  const rules = useQuestion(DECK_RULES).values;
  const answer = useAnswer(question.values, (signal) => askDeck(question.values, signal));
  return (
    <Calculator
      answer={answer}
      inputs={<Inputs question={question} />}
      brief={briefPrice}
      lead={(outlook) => (
        <PriceLead
          outlook={outlook}
          figures={[
            [d.meanCards, figureText(outlook.received.mean, twoPlaces)],
            [d.meanScore, figureText(outlook.score.mean, twoPlaces)],
          ]}
        />
      )}
    >
      <Shown answer={answer}>
        {({ received, score }) => (
          <div class="columns">
            <HistogramCard title={d.cardsHistogram} unit={d.cards} histogram={received} />
            <HistogramCard title={d.scoreHistogram} unit={d.pairs} histogram={score} />
          </div>
        )}
      </Shown>
      <DeckGame rules={rules} />
    </Calculator>
  );
}
