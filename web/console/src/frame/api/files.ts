// The gateway's two services besides RPCs: it reads users' files, and writes full reports.

import { type DescMessage, type Message, toJsonString } from "@bufbuild/protobuf";
import { arriving, post, withToken } from "./http";
import { token } from "./token";

/** What a file held, as the JSON of the API's messages, and what the reader has to say of it. */
export interface Reading<Json> {
  messages: Json[];
  summary: string;
  notes: string[];
}

/** `kind` and `options` are those of `oddswright read`. */
export function readFile<Json>(
  kind: string,
  file: File,
  options: [name: string, value: string][],
  signal: AbortSignal,
): Promise<Reading<Json>> {
  const query = new URLSearchParams([["name", file.name], ...options]);
  return withToken(async () => {
    const response = await post(`/read/${kind}?${query}`, "application/octet-stream", file, signal);
    return arriving(response.json());
  });
}

/** A response or the way to get one, with its schema. */
export type Reportable = [DescMessage, Message | ((signal: AbortSignal) => Promise<Message>)];

/** Opens a response's page in a new tab. A form does it, so that the page has its own policy. */
export function openReport(
  schema: DescMessage,
  response: Message,
  choices: Record<string, string>,
): void {
  const form = document.createElement("form");
  Object.assign(form, { method: "post", action: `/report/${schema.name}`, target: "_blank" });
  const fields = { ...choices, response: toJsonString(schema, response), token: token.value };
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}

/** Offers text to be saved as a file. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
