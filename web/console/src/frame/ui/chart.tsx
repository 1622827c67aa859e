import { useState } from "preact/hooks";
import { fixed } from "../numbers";
import { frameWords } from "../words";
import { useWidth } from "./hooks";

export interface Series {
  name: string;
  kind: "bars" | "line";
  /** In rising order of x. Bars are one unit of x apart. */
  points: [x: number, y: number][];
}

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Up to four. Lines differ in their dashes as well as in colour. */
  series: Series[];
  xLabel: string;
  /** Writes a value of y to so many decimals of what is shown, as `percent` and `fixed` do. */
  formatY(y: number, decimals: number): string;
  /** The decimals of a value that is pointed at. */
  decimals?: number;
  /** Upright lines, such as a mean. */
  marks?: { x: number; label: string }[];
}

const HEIGHT = 250;
const MARGIN = { top: 22, right: 12, bottom: 42, left: 54 };

/** About `count` round values that cover the range, at least `leastStep` apart. */
function ticks(low: number, high: number, count: number, leastStep = 0): number[] {
  const rough = Math.max((high - low) / count, leastStep) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: steps + 1 }, (_, i) => (first + i) * step);
}

/** The values with the fewest decimals that lose nothing. */
function tickLabels(values: number[], format: ChartProps["formatY"]): string[] {
  const written = (decimals: number) => values.map((value) => format(value, decimals));
  const enough = (decimals: number) =>
    new Set(written(decimals)).size === values.length &&
    written(decimals + 1).every((label) => /\.\d*0\D*$/.test(label));
  return written([0, 1, 2, 3, 4, 5].find(enough) ?? 6);
}

/** Bars and lines. Pointing, or the arrow keys, read out the values. */
export function Chart({ label, series, xLabel, formatY, decimals = 2, marks = [] }: ChartProps) {
  const [frame, width] = useWidth<HTMLDivElement>();
  const [pointed, setPointed] = useState<number>();

  const points = series.flatMap((one) => one.points);
  const xs = [...new Set(points.map(([x]) => x))].sort((a, b) => a - b);
  const pad = series.some(({ kind }) => kind === "bars") ? 0.6 : 0;
  const left = (xs[0] ?? 0) - pad;
  const right = Math.max((xs.at(-1) ?? 0) + pad, left + 1);
  const yTicks = ticks(
    points.reduce((least, [, y]) => Math.min(least, y), 0),
    points.reduce((most, [, y]) => Math.max(most, y), 0),
    5,
  );
  const [bottom, top] = [yTicks[0] ?? 0, yTicks.at(-1) ?? 1];
  const yLabels = tickLabels(yTicks, formatY);

  const unit = Math.max(width - MARGIN.left - MARGIN.right, 1) / (right - left);
  const floor = HEIGHT - MARGIN.bottom;
  const across = (x: number) => MARGIN.left + (x - left) * unit;
  const up = (y: number) => floor - ((y - bottom) / (top - bottom)) * (floor - MARGIN.top);
  const barWidth = unit > 4 ? Math.min(unit * 0.8, 56) : unit;

  const at = pointed === undefined ? undefined : xs[pointed];
  const point = (event: PointerEvent) => {
    const pixel = event.clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    const distances = xs.map((x) => Math.abs(across(x) - pixel));
    setPointed(distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity)));
  };
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    setPointed(Math.min(Math.max((pointed ?? -1) + by, 0), xs.length - 1));
  };

  return (
    <div class="chart" ref={frame}>
      <p class="legend" aria-live="polite">
        {at !== undefined && <b>{`${xLabel} ${fixed(at, Number.isInteger(at) ? 0 : 2)}`}</b>}
        {series.map((one, i) => {
          const y = one.points.find(([x]) => x === at)?.[1];
          return (
            <span key={i}>
              <svg class={`series-${i}`} width={20} height={10} aria-hidden="true">
                {one.kind === "bars" ? <rect x={8} width={10} height={10} /> : <path d="M0 5H20" />}
              </svg>
              {one.name} {y !== undefined && <b>{formatY(y, decimals)}</b>}
            </span>
          );
        })}
      </p>
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={`${label}. ${frameWords().chartHint}`}
        tabindex={0}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
        onKeyDown={step}
        onBlur={() => setPointed(undefined)}
      >
        {yTicks.map((y, i) => (
          <g key={i} transform={`translate(0 ${up(y)})`}>
            <line class={y === 0 ? "axis" : "grid"} x1={MARGIN.left} x2={across(right)} />
            <text x={MARGIN.left - 7} y={4} text-anchor="end">
              {yLabels[i]}
            </text>
          </g>
        ))}
        {ticks(left, right, width / 64, 1)
          .filter((x) => x >= left && x <= right)
          .map((x) => (
            <text
              key={x}
              x={across(x)}
              y={floor + 17}
              text-anchor={across(x) > width - 20 ? "end" : "middle"}
            >
              {fixed(x)}
            </text>
          ))}
        <text x={across((left + right) / 2)} y={HEIGHT - 5} text-anchor="middle">
          {xLabel}
        </text>
        {at !== undefined && (
          <line class="pointer" x1={across(at)} x2={across(at)} y1={MARGIN.top} y2={floor} />
        )}
        {series.map((one, i) => (
          <g key={i} class={`series-${i}`}>
            {one.kind === "line" ? (
              <path
                d={one.points.map(([x, y], j) => `${j ? "L" : "M"}${across(x)} ${up(y)}`).join("")}
              />
            ) : (
              one.points.map(([x, y]) => (
                <rect
                  key={x}
                  x={across(x) - barWidth / 2}
                  y={Math.min(up(y), up(0))}
                  width={barWidth}
                  height={Math.abs(up(y) - up(0))}
                  rx={Math.min(2, barWidth / 4)}
                />
              ))
            )}
          </g>
        ))}
        {marks.map((mark) => (
          <g key={mark.label} class="mark" transform={`translate(${across(mark.x)})`}>
            <line y1={MARGIN.top - 4} y2={floor} />
            <text y={MARGIN.top - 9} text-anchor={across(mark.x) > width - 60 ? "end" : "middle"}>
              {mark.label}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
