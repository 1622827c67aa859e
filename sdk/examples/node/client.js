// A strict client: a misspelt field or enum value is an error, never the odds of another game.
//
// @grpc/proto-loader drops both before the server can refuse them. So requests are built by
// @bufbuild/protobuf's fromJson, which throws instead, and gRPC only carries the bytes.
//
// Usage: node client.js DESCRIPTORS ADDRESS SERVICE/RPC [REQUEST...]

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { createFileRegistry, fromBinary, fromJson, toBinary, toJsonString } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import grpc from "@grpc/grpc-js";

export class Client {
  #api;
  #channel;

  /**
   * @param {string} descriptors The file that protoc's --descriptor_set_out wrote.
   * @param {string} address HOST:PORT.
   */
  constructor(descriptors, address, credentials = grpc.credentials.createInsecure()) {
    this.#api = createFileRegistry(fromBinary(FileDescriptorSetSchema, readFileSync(descriptors)));
    this.#channel = new grpc.Client(address, credentials, {
      "grpc.max_receive_message_length": -1, // An answer may be well over the default 4 MiB.
      "grpc.enable_http_proxy": 0,
    });
  }

  /**
   * Calls an RPC of any shape, and yields its responses, in which 64-bit counts are BigInts.
   *
   * @param {string} name Such as "ProbabilityService/CalculateBaccaratOdds".
   * @param {...object} requests As proto JSON.
   */
  async *call(name, ...requests) {
    const { input, output } = this.method(name);
    const messages = requests.map((request) => fromJson(input, request));
    const stream = this.#channel.makeBidiStreamRequest(
      `/oddswright.v1.${name}`,
      (message) => Buffer.from(toBinary(input, message)),
      (bytes) => fromBinary(output, bytes),
    );
    for (const message of messages) stream.write(message);
    stream.end();
    try {
      yield* stream;
    } finally {
      stream.on("error", () => {}).cancel(); // For a caller that leaves early.
    }
  }

  /** @param {string} name As for call. */
  method(name) {
    const [service, rpc] = name.split("/");
    const methods = this.#api.getService(`oddswright.v1.${service}`)?.methods;
    const method = methods?.find((each) => each.name === rpc);
    if (!method) throw new Error(`there is no RPC ${name}`);
    return method;
  }

  close() {
    this.#channel.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [descriptors, address, name, ...texts] = process.argv.slice(2);
  const client = new Client(descriptors, address);
  try {
    const requests = texts.length > 0 ? texts.map((text) => JSON.parse(text)) : [{}];
    for await (const response of client.call(name, ...requests)) {
      console.log(toJsonString(client.method(name).output, response, { alwaysEmitImplicit: true }));
    }
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    client.close();
  }
}
