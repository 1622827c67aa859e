import type { ComponentChildren } from "preact";

export interface Column<Row> {
  heading: string;
  cell(row: Row, index: number): ComponentChildren;
  /** Words, which stand at the left and may wrap. Other columns hold numbers. */
  words?: boolean;
  /** A phone does without it. */
  minor?: boolean;
}

/** A table that scrolls sideways where it does not fit. Columns that are `false` are left out. */
export function Table<Row>(props: {
  label: string;
  rows: Row[];
  columns: (Column<Row> | false)[];
  /** The rows to make stand out. A cell should also say why. */
  marked?(row: Row, index: number): boolean;
}) {
  const columns = props.columns.filter((column) => column !== false);
  const classOf = (column: Column<Row>) =>
    `${column.words ? "words" : ""} ${column.minor ? "on-desk" : ""}`;
  return (
    <div class="table">
      <table aria-label={props.label}>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i} scope="col" class={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((row, index) => (
            <tr key={index} class={props.marked?.(row, index) ? "marked" : undefined}>
              {columns.map((column, i) => (
                <td key={i} class={classOf(column)}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
