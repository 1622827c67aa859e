// Calls in the Connect protocol. A request is plain JSON, which can be kept and put in an address;
// a response is a whole message, with its defaults filled in. Failures are thrown as a `Fault`.

import {
  type DescMessage,
  type DescMethod,
  fromJson,
  type JsonValue,
  type MessageJsonType,
  type MessageShape,
} from "@bufbuild/protobuf";
import { Fault } from "./fault";
import { arriving, post, withToken } from "./http";

/** A method of a generated service, such as `ProbabilityService.method.listPresets`. */
export type Method<Kind, In extends DescMessage, Out extends DescMessage> = Pick<
  DescMethod,
  "name" | "parent"
> & { methodKind: Kind; input: In; output: Out };

export const pathOf = (method: Pick<DescMethod, "name" | "parent">) =>
  `/${method.parent.typeName}/${method.name}`;

export const parse = <Out extends DescMessage>(schema: Out, json: unknown) =>
  fromJson(schema, json as JsonValue, { ignoreUnknownFields: true });

export function call<In extends DescMessage, Out extends DescMessage>(
  method: Method<"unary", In, Out>,
  request: MessageJsonType<In>,
  signal: AbortSignal,
): Promise<MessageShape<Out>> {
  return withToken(async () => {
    const response = await post(
      pathOf(method),
      "application/json",
      JSON.stringify(request),
      signal,
    );
    return parse(method.output, await arriving(response.json()));
  });
}

/** Passes each response to `each`, and returns the last. */
export function stream<In extends DescMessage, Out extends DescMessage>(
  method: Method<"server_streaming", In, Out>,
  request: MessageJsonType<In>,
  signal: AbortSignal,
  each: (response: MessageShape<Out>) => void = () => {},
): Promise<MessageShape<Out>> {
  return exchange(method, [request], signal, each);
}

export function upload<In extends DescMessage, Out extends DescMessage>(
  method: Method<"client_streaming", In, Out>,
  requests: MessageJsonType<In>[],
  signal: AbortSignal,
): Promise<MessageShape<Out>> {
  return exchange(method, requests, signal, () => {});
}

// An envelope is a byte of flags, a length in four bytes, and that much JSON.
const HEADER_BYTES = 5;
const END_OF_STREAM = 2;

function envelope(message: unknown): Blob {
  const json = new Blob([JSON.stringify(message)]);
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(1, json.size);
  return new Blob([header, json]);
}

async function* envelopesOf(body: ReadableStream<Uint8Array>) {
  const reader = body.getReader();
  let unread = new Uint8Array();
  const take = async (bytes: number) => {
    while (unread.length < bytes) {
      const { value } = await arriving(reader.read());
      if (!value) throw Fault.unreachable();
      const joined = new Uint8Array(unread.length + value.length);
      joined.set(unread);
      joined.set(value, unread.length);
      unread = joined;
    }
    const taken = unread.slice(0, bytes);
    unread = unread.subarray(bytes);
    return taken;
  };
  for (;;) {
    const header = new DataView((await take(HEADER_BYTES)).buffer);
    const json = JSON.parse(new TextDecoder().decode(await take(header.getUint32(1))));
    yield { last: (header.getUint8(0) & END_OF_STREAM) !== 0, json };
  }
}

function exchange<Out extends DescMessage>(
  method: Method<string, DescMessage, Out>,
  requests: unknown[],
  signal: AbortSignal,
  each: (response: MessageShape<Out>) => void,
): Promise<MessageShape<Out>> {
  const body = new Blob(requests.map(envelope));
  return withToken(async () => {
    const response = await post(pathOf(method), "application/connect+json", body, signal);
    let latest: MessageShape<Out> | undefined;
    for await (const { last, json } of envelopesOf(response.body ?? new Blob().stream())) {
      if (last && json.error) throw Fault.fromConnect(json.error);
      if (last) break;
      latest = parse(method.output, json);
      each(latest);
    }
    if (!latest) throw new Fault("the server sent no answer", "", "internal");
    return latest;
  });
}
