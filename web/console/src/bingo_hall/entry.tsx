import { Problem, useFault } from "#frame/ui/faults";
import { KeyCap } from "#frame/ui/layout";

/** A field whose text is sent by Enter or by its button. A fault at `path` appears below it. */
export function Entry(props: {
  id: string;
  label: string;
  action: string;
  path: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
  placeholder?: string;
  keys?: "numeric";
  /** The key that brings the user here. */
  cap?: string;
  /** Keys that keep their meaning in this field, as for `useKeys`. */
  shortcuts?: Record<string, (() => void) | undefined>;
}) {
  const { id } = props;
  const fault = useFault(props.path);
  const press = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in (props.shortcuts ?? {}))) return;
    event.preventDefault();
    if (!event.repeat) props.shortcuts?.[key]?.();
  };
  return (
    <form
      class="typed-entry field"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      <span class="label">
        <label for={id}>{props.label}</label> {props.cap && <KeyCap name={props.cap} />}
      </span>
      <div>
        <input
          id={id}
          value={props.value}
          placeholder={props.placeholder}
          inputMode={props.keys}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={`${id}-below`}
          aria-keyshortcuts={props.cap?.toUpperCase()}
          onKeyDown={press}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
        <button type="submit">{props.action}</button>
      </div>
      <Problem fault={fault} id={`${id}-below`} />
    </form>
  );
}
