import { fixed } from "#frame/numbers";
import { type Question, useQuestion } from "#frame/state/address";
import { useAnswer } from "#frame/state/answer";
import { about, figureText } from "#frame/ui/estimates";
import { Fold, Group, SelectField, TextField, WholeField } from "#frame/ui/inputs";
import { Calculator, Card, Shown } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import { briefPrice, HistogramCard, PriceLead, twoPlaces } from "./selling";
import { TrayGame } from "./tray_game";
import { askTray, TRAY_PRICES, TRAY_RULES, type TrayOutlook } from "./tray_odds";
import { words } from "./words";

const EXAMPLE = { ...TRAY_RULES, ...TRAY_PRICES };
const RARE_RULES = ["hiddenChance", "wishPaid", "weights", "box"] as const;

function Inputs({ question }: { question: Question<keyof typeof EXAMPLE> }) {
  const w = words();
  const t = w.tray;
  const { bind, values } = question;
  const rule = (key: keyof typeof t.rules) => (
    <WholeField
      label={t.rules[key]}
      path={`rules.${key}`}
      placeholder={EXAMPLE[key]}
      {...bind(key)}
    />
  );
  return (
    <>
      <Group title={t.order} columns={3}>
        <TextField label={w.price} path="pricing.price" keys="decimal" {...bind("price")} />
        <TextField label={t.bagCost} path="pricing.bag_cost" keys="decimal" {...bind("bagCost")} />
        <TextField
          label={w.fixedCost}
          path="pricing.fixed_cost"
          keys="decimal"
          {...bind("fixedCost")}
        />
        {rule("bags")}
        {rule("colours")}
        <WholeField label={t.orders} path="stream.orders" {...bind("orders")} />
      </Group>
      <Group title={t.earnings} columns={3}>
        {rule("wish")}
        {rule("pair")}
        {rule("line")}
        {rule("family")}
        {rule("clear")}
      </Group>
      <Fold title={w.moreRules} open={RARE_RULES.some((key) => values[key] !== EXAMPLE[key])}>
        <Group>
          <TextField
            label={t.hiddenChance}
            path="rules.hidden_chance"
            placeholder={w.suchAs("1/50")}
            {...bind("hiddenChance")}
          />
          {rule("hidden")}
          <SelectField
            wide
            label={t.wishPaid}
            options={Object.entries(t.wishTimes)}
            {...bind("wishPaid")}
          />
          <TextField
            wide
            label={t.weights}
            hint={t.weightsHint}
            path="rules.weights"
            {...bind("weights")}
          />
          <WholeField wide label={t.box} hint={t.boxHint} path="rules.box" {...bind("box")} />
        </Group>
      </Fold>
    </>
  );
}

function Lead({ outlook }: { outlook: TrayOutlook }) {
  const t = words().tray;
  const { received, bought, stock, growth, cutShort } = outlook;
  const toStock = stock?.bags ? `${stock.margin ? "≈ " : ""}${fixed(stock.bags)}` : undefined;
  return (
    <>
      <PriceLead
        outlook={outlook}
        figures={[
          [t.meanBags(fixed(bought)), figureText(received.mean, twoPlaces)],
          [t.stock(fixed(stock?.stream?.orders ?? 0)), toStock],
        ]}
      />
      {growth?.warning && <p class="notice">{t.nearlyEndless(fixed(growth.earnedPerBag, 3))}</p>}
      {cutShort && <p class="notice">{t.cutShort}</p>}
    </>
  );
}

function RuleCosts({ events }: Pick<TrayOutlook, "events">) {
  const t = words().tray;
  const threePlaces = (value: number) => fixed(value, 3);
  return (
    <Card title={t.ruleCosts}>
      <Table
        label={t.ruleCosts}
        rows={events}
        columns={[
          { heading: t.rule, words: true, cell: ({ event }) => t.events[event] },
          { heading: t.timesAnOrder, cell: ({ count }) => about(count, threePlaces) },
          { heading: t.bagsGiven, cell: ({ bags }) => about(bags, threePlaces) },
        ]}
      />
    </Card>
  );
}

export function Tray() {
  const t = words().tray;
  const question = useQuestion(EXAMPLE);
  const rules = useQuestion(TRAY_RULES).values;
  const answer = useAnswer<TrayOutlook>(question.values, (signal, show) =>
    askTray(question.values, signal, show),
  );
  return (
    <Calculator
      answer={answer}
      inputs={<Inputs question={question} />}
      brief={briefPrice}
      lead={(outlook) => <Lead outlook={outlook} />}
    >
      <Shown answer={answer}>
        {({ received }) => <HistogramCard title={t.histogram} unit={t.bags} histogram={received} />}
      </Shown>
      <TrayGame rules={rules} />
      <Shown answer={answer}>
        {({ events }) => events.length > 0 && <RuleCosts events={events} />}
      </Shown>
    </Calculator>
  );
}
