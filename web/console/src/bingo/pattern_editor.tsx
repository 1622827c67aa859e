import { useState } from "preact/hooks";
import type { BingoPreset, BingoShapeJson } from "#api/bingo";
import { Problem, useFault } from "#frame/ui/faults";
import { Check, type Options, SelectField, WholeField } from "#frame/ui/inputs";
import { ButtonGrid, Thumbnail } from "./grid";
import { cellsOf, type Face, pictureOf, presetNamed } from "./pictures";
import { type Pattern, patternTitle } from "./prizes";
import { words } from "./words";

/** A drawing as it is, or a preset spelt out. It has no shape until the presets have arrived. */
export function spelt(pattern: Pattern, presets: BingoPreset[]): Pattern {
  if (pattern.shapes?.length) return pattern;
  const preset = presetNamed(presets, pattern.name)?.pattern;
  return {
    shapes: preset?.shapes.map(({ picture }) => ({ picture })),
    atLeast: pattern.atLeast ?? preset?.atLeast?.toString(),
  };
}

function Canvas(props: { picture: string | undefined; face: Face; onDraw(picture: string): void }) {
  const w = words().drawing;
  const { face } = props;
  const cells = cellsOf(props.picture, face);
  const toggle = (cell: number) => props.onDraw(pictureOf(cells.with(cell, !cells[cell]), face));
  return (
    <ButtonGrid label={w.canvas} class={`canvas across-${face.columns}`} count={cells.length}>
      {(button) =>
        cells.map((marked, cell) => (
          <button
            key={cell}
            type="button"
            aria-label={w.cell(Math.floor(cell / face.columns) + 1, (cell % face.columns) + 1)}
            aria-pressed={marked}
            onClick={() => toggle(cell)}
            {...button(cell)}
          >
            {cell === face.free ? "★" : marked && "●"}
          </button>
        ))
      }
    </ButtonGrid>
  );
}

/** Picks a preset, or draws. Drawing on a preset keeps only the shape in sight; adding keeps all. */
export function PatternEditor(props: {
  pattern: Pattern;
  face: Face;
  presets: BingoPreset[];
  path: string;
  onChange(pattern: Pattern): void;
}) {
  const w = words().drawing;
  const { pattern, face, presets, path, onChange } = props;
  const [chosen, setChosen] = useState(0);
  const own = Boolean(pattern.shapes?.length);
  const { shapes = [], atLeast } = spelt(pattern, presets);
  const at = Math.min(chosen, Math.max(shapes.length - 1, 0));
  const shape = shapes[at] ?? {};
  const countFault = useFault(`${path}.at_least`);
  const fault = useFault(path);

  const redraw = (changes: BingoShapeJson) => {
    const next = { ...shape, ...changes };
    onChange(own ? { atLeast, shapes: shapes.with(at, next) } : { shapes: [next] });
    if (!own) setChosen(0);
  };
  const blank = { picture: pictureOf(cellsOf("", face), face) };
  const names = presets.map(({ pattern }) => pattern?.name ?? "");
  const options: Options<string> = names.map((name) => [name, patternTitle({ name })]);
  const several = shapes.length > 1 || shape.rotate || shape.anywhere || Number(atLeast) > 1;
  return (
    <div class="stack pattern-editor">
      <SelectField
        label={w.pattern}
        options={[["", patternTitle(own ? pattern : {})], ...options]}
        value={own ? "" : (presetNamed(presets, pattern.name)?.pattern?.name ?? pattern.name ?? "")}
        onChange={(name) => {
          setChosen(0);
          onChange(name ? { name } : { shapes: [blank] });
        }}
      />
      <div class="easel">
        <Canvas picture={shape.picture} face={face} onDraw={(picture) => redraw({ picture })} />
        <div>
          {face.rows === face.columns && (
            <Check
              label={w.rotate}
              value={shape.rotate ?? false}
              onChange={(rotate) => redraw({ rotate })}
            />
          )}
          <Check
            label={w.anywhere}
            value={shape.anywhere ?? false}
            onChange={(anywhere) => redraw({ anywhere })}
          />
          <button
            type="button"
            class="quiet"
            onClick={() => {
              setChosen(shapes.length);
              onChange({ atLeast, shapes: [...shapes, blank] });
            }}
          >
            {w.addShape}
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => {
              const rest = own ? shapes.toSpliced(at, 1) : [];
              onChange(rest.length > 0 ? { atLeast, shapes: rest } : { shapes: [blank] });
            }}
          >
            {own && shapes.length > 1 ? w.removeShape : w.clear}
          </button>
        </div>
      </div>
      {!countFault && <Problem fault={fault} />}
      {face.rows !== face.columns && <p class="note">{w.ticketHint}</p>}
      {shapes.length > 1 && (
        <ButtonGrid label={w.shapes} class="shapes" count={shapes.length}>
          {(button) =>
            shapes.map((one, i) => (
              <button
                key={i}
                type="button"
                aria-label={w.shape(i + 1)}
                aria-pressed={i === at}
                onClick={() => setChosen(i)}
                {...button(i)}
              >
                <Thumbnail shapes={[one]} face={face} />
              </button>
            ))
          }
        </ButtonGrid>
      )}
      {(several || countFault) && (
        <WholeField
          label={w.atLeast}
          path={`${path}.at_least`}
          placeholder="1"
          value={atLeast ?? ""}
          onChange={(atLeast) => onChange({ shapes, atLeast })}
        />
      )}
    </div>
  );
}
