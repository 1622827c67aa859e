/** An error as the Connect protocol writes it. */
export interface ConnectError {
  code?: string;
  message?: string;
  details?: { debug?: { fieldViolations?: { field?: string; description?: string }[] } }[];
}

/** Why there is no answer: a problem in English, and the request's field at fault, if one is. */
export class Fault extends Error {
  constructor(
    readonly problem: string,
    readonly field = "",
    readonly code = "invalid_argument",
  ) {
    super(field ? `${field}: ${problem}` : problem);
  }

  static fromConnect({ code = "unknown", message = code, details = [] }: ConnectError): Fault {
    const violation = details.flatMap((detail) => detail.debug?.fieldViolations ?? [])[0];
    return new Fault(violation?.description ?? message, violation?.field, code);
  }

  static from(error: unknown): Fault {
    return error instanceof Fault ? error : new Fault(String(error), "", "internal");
  }

  static unreachable(): Fault {
    return new Fault("the server cannot be reached", "", "unavailable");
  }

  /** The same request may well succeed later. */
  get passing(): boolean {
    return this.code === "unavailable";
  }

  /** Whether the field at fault is `path`, such as "rules.bags", or lies within one so named. */
  concerns(path: string): boolean {
    return [".", "["].some((next) => `.${this.field}.`.includes(`.${path}${next}`));
  }
}
