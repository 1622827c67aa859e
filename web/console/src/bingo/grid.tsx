import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { exampleOf, type Face } from "./pictures";

/**
 * A CSS grid whose buttons are one stop for Tab, with the arrow keys to move among them. `children`
 * is given the function that makes the props of the button with each index.
 */
export function ButtonGrid(props: {
  label: string;
  class: string;
  count: number;
  children(button: (index: number) => { tabIndex: number; onFocus(): void }): ComponentChildren;
}) {
  const [focused, setFocused] = useState(0);
  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const grid = event.currentTarget;
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...grid.children];
    let at = cells.indexOf(event.target as Element) + step;
    while (cells[at] && !(cells[at] instanceof HTMLButtonElement)) at += step;
    (cells[at] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class={props.class} role="toolbar" aria-label={props.label} onKeyDown={move}>
      {props.children((index) => ({
        tabIndex: index === Math.min(focused, props.count - 1) ? 0 : -1,
        onFocus: () => setFocused(index),
      }))}
    </div>
  );
}

/** A pattern, as small as the text around it makes it. */
export function Thumbnail(props: {
  shapes?: { picture?: string }[];
  atLeast?: number;
  face: Face;
}) {
  const { shapes = [], atLeast, face } = props;
  const { rows, columns } = face;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {exampleOf(shapes, atLeast || 1, face).map((marked, cell) => (
        <rect
          key={cell}
          class={marked ? "on" : undefined}
          x={(cell % columns) + 0.07}
          y={Math.floor(cell / columns) + 0.07}
          width={0.86}
          height={0.86}
          rx={0.18}
        />
      ))}
    </svg>
  );
}
