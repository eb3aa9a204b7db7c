// js/till/error.ts
var TillError = class extends Error {
  /** Always `TillError`. */
  name = "TillError";
  /** Why the call was turned down. */
  code;
  /** Makes one, as a test of your own error handling may need to. */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
};
var hasCode = (error, code) => error instanceof TillError && error.code === code;
var messageOf = (error) => error instanceof Error ? error.message : typeof error === "object" ? "it threw no Error" : String(error);

export {
  TillError,
  hasCode,
  messageOf
};
