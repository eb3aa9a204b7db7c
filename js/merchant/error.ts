/** Why a call failed. With any code but `outcome_unknown`, the call changed nothing. */
export type ApiErrorCode =
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'too_large'
  | 'invalid'
  | 'rate_limited'
  | 'unavailable'
  | 'aborted'
  | 'bad_response'
  | 'outcome_unknown';

/** A field that the provider refused. */
export interface FieldError {
  /** Its dotted path, such as `items.0.amount`. */
  readonly field: string;
  /** What is wrong with it. */
  readonly message: string;
}

/** What an `ApiError` is made from. */
export type Failure = Pick<ApiError, 'code' | 'message'> &
  Partial<Pick<ApiError, 'status' | 'providerCode' | 'fields' | 'retryAfterMs' | 'idempotencyKey'>>;

/** A failed call. It holds no credential, so it is safe to log. */
export class ApiError extends Error {
  /** Always `ApiError`. */
  override readonly name = 'ApiError';
  /** Why it failed. `outcome_unknown` means that a write may have happened. */
  readonly code: ApiErrorCode;
  /** The HTTP status, if a reply ended the call. */
  readonly status: number | null;
  /** The provider's own name for the error, such as `daily_quota_exhausted`. */
  readonly providerCode: string | null;
  /** The fields that the provider refused. */
  readonly fields: readonly FieldError[];
  /** The least time until another call could get through, if known. */
  readonly retryAfterMs: number | null;
  /** The call's key. Use it again to repeat the call. */
  readonly idempotencyKey: string | null;

  /** Makes one, as a test of your own error handling may need to. */
  constructor(failure: Failure) {
    super(failure.message);
    this.code = failure.code;
    this.status = failure.status ?? null;
    this.providerCode = failure.providerCode ?? null;
    this.fields = failure.fields ?? [];
    this.retryAfterMs = failure.retryAfterMs ?? null;
    this.idempotencyKey = failure.idempotencyKey ?? null;
  }
}

/**
 * The errors that ended a call of any method but `GET`.
 * @internal
 */
export const failedWrites = /* @__PURE__ */ new WeakSet<ApiError>();
