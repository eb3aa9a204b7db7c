import { type Body, bytesOf } from './body.js';
import { core } from './core.js';

/** A webhook whose signature holds. */
export interface Delivery {
  /** The event's id, from signed data only, or `null` if there is none. */
  readonly id: string | null;
  /** When it was signed, in epoch milliseconds, or `null` in a scheme without a timestamp. */
  readonly timestamp: number | null;
  /** The place in the `secret` list of the secret that signed it. */
  readonly secretIndex: number;
  /** The body as it was signed. */
  readonly bytes: Uint8Array;
  /** The body as UTF-8 text, without a byte order mark. */
  text(): string;
  /** The body, parsed. `T` is not checked. Throws a `SyntaxError` if the body is not JSON. */
  json<T = unknown>(): T;
}

const decoder = new TextDecoder();

/**
 * Finds the id, and converts between text and bytes, only when asked.
 * @internal
 */
export class VerifiedDelivery implements Delivery {
  readonly secretIndex: number;
  readonly timestamp: number | null;
  readonly #body: Body;
  readonly #idField: string;
  #id: string | null | undefined;
  #bytes: Uint8Array | undefined;

  constructor(secretIndex: number, timestamp: number | null, body: Body, idField: string, idHeader: string) {
    this.secretIndex = secretIndex;
    this.timestamp = timestamp;
    this.#body = body;
    this.#idField = idField;
    this.#id = idField ? undefined : idHeader || null;
  }

  get id(): string | null {
    if (this.#id === undefined) this.#id = core().eventId(this.bytes, this.#idField) ?? null;
    return this.#id;
  }

  get bytes(): Uint8Array {
    this.#bytes ??= bytesOf(this.#body);
    return this.#bytes;
  }

  text(): string {
    const body = this.#body;
    if (typeof body !== 'string') return decoder.decode(body);
    return body.startsWith('\ufeff') ? body.slice(1) : body;
  }

  json<T>(): T {
    return JSON.parse(this.text());
  }
}
