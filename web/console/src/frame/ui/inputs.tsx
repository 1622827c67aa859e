// Labelled inputs. `path` names the request's field, so that a fault there appears beside the input.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Problem, useFault } from "./faults";

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  path?: string | string[];
  hint?: string;
  /** It takes a whole row of its group. */
  wide?: boolean;
}

interface Wiring {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

function Labelled(
  props: Omit<InputProps<never>, "value"> & { children(wiring: Wiring): ComponentChildren },
) {
  const id = useId();
  const fault = useFault(props.path);
  const below = `${id}-below`;
  return (
    <>
      <div class={props.wide ? "field wide" : "field"}>
        <label class="label" for={id}>
          {props.label}
        </label>
        {props.children({ id, "aria-invalid": fault !== undefined, "aria-describedby": below })}
        {props.hint && !fault && (
          <p class="note" id={below}>
            {props.hint}
          </p>
        )}
      </div>
      <Problem fault={fault} id={below} />
    </>
  );
}

export function TextField(
  props: InputProps<string> & {
    placeholder?: string;
    keys?: "numeric" | "decimal" | "text";
    onKeyDown?(event: KeyboardEvent): void;
  },
) {
  return (
    <Labelled {...props}>
      {(wiring) => (
        <input
          {...wiring}
          value={props.value}
          placeholder={props.placeholder}
          inputMode={props.keys}
          autocomplete="off"
          spellcheck={false}
          onKeyDown={props.onKeyDown}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** Text that is meant as a whole number, which the up and down arrows change by one. */
export function WholeField(props: InputProps<string> & { placeholder?: string }) {
  const nudge = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !/^\d+$/.test(props.value)) return;
    event.preventDefault();
    props.onChange(`${Math.max(0, Number(props.value) + step)}`);
  };
  return <TextField {...props} keys="numeric" onKeyDown={nudge} />;
}

/** The label of each value that can be chosen, in order. */
export type Options<Value extends string> = [Value, string][];

export function SelectField<Value extends string>(
  props: InputProps<Value> & { options: Options<Value> },
) {
  const listed = props.options.some(([value]) => value === props.value);
  return (
    <Labelled {...props}>
      {(wiring) => (
        <select
          {...wiring}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as Value)}
        >
          {!listed && <option value={props.value}>{props.value}</option>}
          {props.options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Check(props: Pick<InputProps<boolean>, "label" | "value" | "onChange">) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A few choices side by side. Its label is only read aloud. */
export function Segments<Value extends string>(
  props: Pick<InputProps<Value>, "label" | "value" | "onChange"> & { options: Options<Value> },
) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

/** Inputs under a heading, two or three to a row. */
export function Group(props: { title?: string; columns?: 2 | 3; children: ComponentChildren }) {
  return (
    <fieldset>
      {props.title && <legend>{props.title}</legend>}
      <div class={`fields of-${props.columns ?? 2}`}>{props.children}</div>
    </fieldset>
  );
}

/** What most people need not see. It opens whenever `open` becomes true. */
export function Fold(props: { title: string; open?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(props.open ?? false);
  useEffect(() => {
    if (props.open) setOpen(true);
  }, [props.open]);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
