import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openReport, type Reportable, readFile } from "../api/files";
import { typed } from "../numbers";
import { useTask } from "../state/answer";
import { frameWords } from "../words";
import { Problem } from "./faults";
import { Fold, Group, TextField } from "./inputs";
import { Working } from "./layout";

/** Opens the response's page from sdk/report in a new tab. */
export function FullReport(props: {
  of: Reportable;
  choices?: Record<string, string>;
  label?: string;
}) {
  const [schema, source] = props.of;
  const task = useTask();
  const open = () =>
    task.run(async (signal) => {
      const response = typeof source === "function" ? await source(signal) : source;
      openReport(schema, response, props.choices ?? {});
    });
  return (
    <>
      <button type="button" disabled={task.busy} onClick={open}>
        {props.label ?? frameWords().fullReport}
      </button>
      <Problem fault={task.fault} />
    </>
  );
}

interface UploadProps<Json> {
  /** What the file holds, as `oddswright read` calls it. */
  kind: string;
  label: string;
  /** For a file that may be a table: an example of naming a column, such as "id=Serial". */
  columnExample?: string;
  /** More of the reader's options, and the inputs that set them. */
  options?: [name: string, value: string][];
  children?: ComponentChildren;
  /** A file is about to be read. */
  onStart?(): void;
  /** What this throws is shown as a fault of the file. */
  onRead(messages: Json[], signal: AbortSignal): unknown;
}

/** Has the product's own readers read a file, and shows what they say of it. */
export function Upload<Json>(props: UploadProps<Json>) {
  const w = frameWords().upload;
  const task = useTask<string[]>();
  const [file, setFile] = useState<File>();
  const [over, setOver] = useState(false);
  const [columns, setColumns] = useState("");
  const [worksheet, setWorksheet] = useState("");

  const read = (chosen: File | undefined) => {
    if (!chosen) return;
    const options = [...(props.options ?? [])];
    for (const column of columns.split(/[,，]/)) {
      if (typed(column)) options.push(["column", column.trim().replace("＝", "=")]);
    }
    if (worksheet) options.push(["worksheet", worksheet]);
    setFile(chosen);
    props.onStart?.();
    task.clear();
    task.run(async (signal) => {
      const { messages, summary, notes } = await readFile<Json>(
        props.kind,
        chosen,
        options,
        signal,
      );
      await props.onRead(messages, signal);
      return [summary, ...notes].filter((note) => note !== "");
    });
  };

  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the input within does the same */}
      <div
        class={over ? "drop row over" : "drop row"}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          read(event.dataTransfer?.files[0]);
        }}
      >
        <label class="button">
          {props.label}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              read(input.files?.[0]);
              input.value = ""; // So that the same file can be chosen again once it is mended.
            }}
          />
        </label>
        {task.busy ? (
          <Working label={w.reading} />
        ) : (
          <span class="note">{file?.name ?? w.drop}</span>
        )}
      </div>
      <Problem fault={task.fault} />
      {task.value?.map((note) => (
        <p key={note} class="note" lang="en">
          {note}
        </p>
      ))}
      {props.columnExample && (
        <Fold title={w.options} open={task.fault?.code === "invalid_argument"}>
          <Group>
            <TextField
              label={w.columns}
              placeholder={props.columnExample}
              value={columns}
              onChange={setColumns}
            />
            <TextField label={w.worksheet} value={worksheet} onChange={setWorksheet} />
            {props.children}
          </Group>
          {file && (
            <div class="row">
              <button type="button" onClick={() => read(file)}>
                {w.again}
              </button>
            </div>
          )}
        </Fold>
      )}
    </div>
  );
}
