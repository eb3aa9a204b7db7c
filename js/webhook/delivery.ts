import { type Accepted, eventId, field } from '#core/webhook/bindings';
import { isText, refuse } from '../common/options.js';
import { type Body, bytesOf, textOf } from './body.js';

/** A webhook whose signature holds. */
export interface Delivery {
  /** The event's id, from signed data only, or `null` if there is none. */
  readonly id: string | null;
  /** When it was signed, in epoch milliseconds, or `null` in a scheme without a timestamp. */
  readonly timestamp: number | null;
  /** The place in the `secret` list of the secret that signed it. */
  readonly secretIndex: number;
  /** The body as it was signed: in a scheme that signs `{sortedJson}`, the sorted one. */
  readonly bytes: Uint8Array;
  /** The body as UTF-8 text, without a byte order mark. */
  text(): string;
  /** The body, parsed. `T` is not checked. Throws a `SyntaxError` if the body is not JSON. */
  json<T = unknown>(): T;
  /**
   * The value at a dotted path of a JSON body, as text. A number keeps the digits that were signed, where `json()`
   * would round it. It is `null` if the value is missing, `null`, empty, an object or an array.
   */
  field(path: string): string | null;
}

/**
 * Finds the id, and converts between text and bytes, only when asked.
 * @internal
 */
export class VerifiedDelivery implements Delivery {
  readonly secretIndex: number;
  readonly timestamp: number | null;
  readonly #body: Body;
  #unreadIdField: string | undefined;
  #id: string | undefined;
  #bytes: Uint8Array | undefined;

  /** No one else may hold `body`, since it is read later. */
  constructor(accepted: Accepted, body: Body, idField: string | undefined) {
    this.secretIndex = accepted.secretIndex;
    this.timestamp = accepted.timestamp ?? null;
    this.#body = accepted.sortedBody ?? body;
    this.#unreadIdField = idField;
    if (!idField) this.#id = accepted.id;
  }

  get id(): string | null {
    if (this.#unreadIdField) this.#id = eventId(this.text(), this.#unreadIdField);
    this.#unreadIdField = undefined;
    return this.#id ?? null;
  }

  get bytes(): Uint8Array {
    this.#bytes ??= bytesOf(this.#body);
    return this.#bytes;
  }

  text(): string {
    return textOf(this.#body);
  }

  json<T>(): T {
    return JSON.parse(this.text());
  }

  field(path: string): string | null {
    if (!isText(path)) refuse('field takes a dotted path');
    return field(this.text(), path) ?? null;
  }
}
