// js/till/provider/error.ts
var ProviderError = class extends Error {
  /** Always `ProviderError`. */
  name = "ProviderError";
  /** Why the attempt did nothing. */
  code;
  /** The least time to wait before the next attempt, if known. */
  retryAfterMs;
  /** Whether it also proves that no earlier attempt with this key made a payment or a refund. */
  final;
  /** Whether a request with another `serial` may get through. */
  clashes;
  /** `message` is stored and shown to staff, so it must hold no secret. */
  constructor(code, message, options = {}) {
    super(message, "cause" in options ? { cause: options.cause } : {});
    this.code = code;
    this.retryAfterMs = options.retryAfterMs ?? null;
    this.final = options.final ?? false;
    this.clashes = options.clashes ?? false;
  }
};

export {
  ProviderError
};
