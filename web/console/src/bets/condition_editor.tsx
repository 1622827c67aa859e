import type { ComponentChildren } from "preact";
import type { BaccaratCardTestJson, BaccaratConditionJson } from "#api/baccarat";
import { conditionWords } from "./condition_words";
import {
  cardTestParts,
  conditionParts,
  optionsOf,
  type Part,
  partOf,
  type Value,
  withPart,
} from "./conditions";

interface EditorProps<Subject> {
  value: Subject;
  onChange(value: Subject): void;
}

function Clause(props: {
  label: string;
  nested?: boolean;
  onRemove(): void;
  children: ComponentChildren;
}) {
  return (
    <fieldset class={props.nested ? "clause nested" : "clause"}>
      <legend>{props.label}</legend>
      <button
        type="button"
        class="quiet remove"
        aria-label={conditionWords().remove(props.label)}
        onClick={props.onRemove}
      >
        ×
      </button>
      {props.children}
    </fieldset>
  );
}

function Chips({ part, value, onChange }: EditorProps<Value | Value[]> & { part: Part }) {
  const options = optionsOf(part, value);
  const held = ((part.many ? value : [value]) as Value[]).map(String);
  const holds = (option: Value) => held.includes(`${option}`);
  const toggled = (pressed: Value) =>
    options.map(([option]) => option).filter((option) => holds(option) !== (option === pressed));
  return (
    <div class="chips">
      {options.map(([option, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={holds(option)}
          onClick={() => onChange(part.many ? toggled(option) : option)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** The parts that are set, then `children`, then a menu of the other parts and of `more`. */
function Parts<Subject extends object>(
  props: EditorProps<Subject> & {
    parts: Part[];
    more?: [string, Subject][];
    children?: ComponentChildren;
  },
) {
  const { value: subject, parts, onChange } = props;
  const additions = [
    ...parts
      .filter((part) => partOf(subject, part) === undefined)
      .map((part): [string, Subject] => [
        part.label,
        withPart(subject, part, part.many ? [] : part.options[0]?.[0]),
      ]),
    ...(props.more ?? []),
  ];
  const { add } = conditionWords();
  return (
    <div class="clauses">
      {parts.map((part) => {
        const value = partOf(subject, part);
        const set = (next: unknown) => onChange(withPart(subject, part, next));
        return (
          value !== undefined && (
            <Clause key={part.label} label={part.label} onRemove={() => set(undefined)}>
              <Chips part={part} value={value} onChange={set} />
            </Clause>
          )
        );
      })}
      {props.children}
      <select
        aria-label={add}
        value=""
        onChange={({ currentTarget }) =>
          onChange(additions[Number(currentTarget.value)]?.[1] ?? subject)
        }
      >
        <option value="">{add}</option>
        {additions.map(([label], i) => (
          <option key={label} value={i}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The list with its item `index` replaced, or without it. */
export function replaced<Item>(list: Item[], index: number, ...item: Item[]): Item[] {
  return [...list.slice(0, index), ...item, ...list.slice(index + 1)];
}

const NEW_CARD_TEST: BaccaratCardTestJson = {
  side: "SIDE_BOTH",
  dealt: "DEALT_FIRST_TWO",
  sameSuit: true,
};

export function ConditionEditor({ value, onChange }: EditorProps<BaccaratConditionJson>) {
  const w = conditionWords();
  const { among = [], anyOf = [], not } = value;
  const change = (changes: BaccaratConditionJson) => onChange({ ...value, ...changes });
  const more: [string, BaccaratConditionJson][] = [
    [w.among, { ...value, among: [...among, NEW_CARD_TEST] }],
    [w.anyOf, { ...value, anyOf: anyOf.length > 0 ? [...anyOf, {}] : [{}, {}] }],
  ];
  if (!not) more.push([w.not, { ...value, not: { winner: "WINNER_TIE" } }]);
  return (
    <Parts value={value} onChange={onChange} parts={conditionParts()} more={more}>
      {among.map((test, i) => (
        <Clause
          key={`among${i}`}
          nested
          label={w.among}
          onRemove={() => change({ among: replaced(among, i) })}
        >
          <Parts
            parts={cardTestParts()}
            value={test}
            onChange={(next) => change({ among: replaced(among, i, next) })}
          />
        </Clause>
      ))}
      {anyOf.map((one, i) => (
        <Clause
          key={`anyOf${i}`}
          nested
          label={i === 0 ? w.either : w.orElse}
          onRemove={() => change({ anyOf: replaced(anyOf, i) })}
        >
          <ConditionEditor
            value={one}
            onChange={(next) => change({ anyOf: replaced(anyOf, i, next) })}
          />
        </Clause>
      ))}
      {not && (
        <Clause nested label={w.not} onRemove={() => change({ not: undefined })}>
          <ConditionEditor value={not} onChange={(next) => change({ not: next })} />
        </Clause>
      )}
    </Parts>
  );
}
