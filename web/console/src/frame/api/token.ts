// The bearer token. It is asked for when a server first refuses a call, and lasts as long as the tab.

import { keep, recall } from "../state/kept";
import { Store } from "../state/store";

export const token = new Store(recall<string>("token", "sessionStorage") ?? "");
export const tokenWanted = new Store(false);

token.subscribe((value) => {
  keep("token", value, "sessionStorage");
  tokenWanted.value = false;
});

/** Resolves once there is a token to try in place of the one that was refused. */
export function replaceToken(refused: string): Promise<void> {
  if (token.value !== refused) return Promise.resolve();
  tokenWanted.value = true;
  return new Promise((resolve) => {
    const unsubscribe = token.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}
