import { Fault } from "./fault";
import { replaceToken, token } from "./token";

/** Posts to the gateway. Anything but success is thrown as a `Fault`. */
export async function post(
  path: string,
  type: string,
  body: BodyInit,
  signal: AbortSignal,
): Promise<Response> {
  const headers: Record<string, string> = { "Content-Type": type };
  if (token.value) headers.Authorization = `Bearer ${token.value}`;
  const response = await arriving(fetch(path, { method: "POST", headers, body, signal }));
  if (response.ok) return response;
  // What is not JSON comes from a proxy in front of the gateway.
  const code = response.status >= 502 ? "unavailable" : "unknown";
  const message = `HTTP ${response.status} ${response.statusText}`;
  throw Fault.fromConnect(await response.json().catch(() => ({ code, message })));
}

/** Turns a failure of the network into a `Fault`. */
export function arriving<T>(transfer: Promise<T>): Promise<T> {
  return transfer.catch(() => Promise.reject(Fault.unreachable()));
}

/** Makes an attempt, and another with each new token for as long as the server wants one. */
export async function withToken<T>(attempt: () => Promise<T>): Promise<T> {
  for (;;) {
    const tried = token.value;
    try {
      return await attempt();
    } catch (error) {
      if (Fault.from(error).code !== "unauthenticated") throw error;
      await replaceToken(tried);
    }
  }
}
