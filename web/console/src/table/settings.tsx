import { Check, Group, SelectField } from "#frame/ui/inputs";
import { Card } from "#frame/ui/layout";
import { presetTitle, usePresets } from "../baccarat/presets";
import type { Settings } from "./shoe";
import { words } from "./words";

const DECKS = ["1", "2", "4", "6", "8", "10", "12"];

export function TableSettings(props: { settings: Settings; onChange(settings: Settings): void }) {
  const w = words().settings;
  const { settings } = props;
  const { bets = [], shoe, style } = settings;
  const change = (changes: Settings) => props.onChange({ ...settings, ...changes });
  const others = usePresets().filter((preset) => !bets.some(({ name }) => name === preset.name));
  return (
    <Card title={w.title}>
      <Group>
        <SelectField
          label={w.decks}
          options={DECKS.map((decks) => [decks, decks])}
          value={`${shoe?.decks ?? 8}`}
          onChange={(decks) => change({ shoe: { decks: Number(decks) } })}
        />
        <SelectField
          label={w.addBet}
          options={[
            ["", "…"],
            ...others.map(({ name }): [string, string] => [name, presetTitle(name)]),
          ]}
          value=""
          onChange={(name) => change({ bets: [...bets, { name }] })}
        />
        <div class="row">
          {bets.slice(3).map(({ name = "" }) => (
            <button
              key={name}
              type="button"
              aria-label={w.removeBet(presetTitle(name))}
              onClick={() => change({ bets: bets.filter((bet) => bet.name !== name) })}
            >
              {presetTitle(name)} ×
            </button>
          ))}
        </div>
        {(["tailsKeepRight", "leadingTiesColumn"] as const).map((option) => (
          <Check
            key={option}
            label={w[option]}
            value={style?.[option] ?? false}
            onChange={(on) => change({ style: { ...style, [option]: on } })}
          />
        ))}
      </Group>
    </Card>
  );
}
