import { refuse } from '../common/options.js';
import { type Body, borrowBytes } from './body.js';
import { core } from './core.js';
import { type Delivery, VerifiedDelivery } from './delivery.js';
import { WebhookError } from './error.js';
import { findHeader, type HeaderSource } from './headers.js';
import { type HostMac, host } from './host-mac.js';
import type { Scheme } from './schemes.js';

/** @internal */
export interface Setup {
  scheme: Scheme | string;
  secrets: Body[];
  toleranceMs: number | undefined;
  url: string;
  idField: string | undefined;
}

type Shape = [
  names: [signature: string[], timestamp: string[], id: string[]],
  idField: string,
  macBytes: number,
];

/** The core holds this many verifiers, however many are made and dropped. */
const SLOTS = 64;
const tenants: Setup[] = [];
let made = 0;

function accepted<T>(result: unknown[]): T {
  if (result[0] === null) throw new WebhookError(result[1] as WebhookError['code'], result[2] as string);
  return result as T;
}

/**
 * One verifier in the core.
 * @internal
 */
export class Engine {
  readonly #setup: Setup;
  readonly #home = made++ % SLOTS;
  readonly #names: Shape[0];
  readonly #idField: string;
  readonly #bits: number;
  #hostMac: HostMac | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    const [names, idField, macBytes] = this.#load();
    this.#names = names;
    this.#idField = setup.idField ?? idField;
    this.#bits = macBytes * 8;
  }

  get hasEventId(): boolean {
    return this.#idField !== '' || this.#names[2].length > 0;
  }

  verify(headers: HeaderSource, body: Body, now: number): Delivery {
    const [signature, timestamp, id] = this.#fields(headers);
    const bytes = typeof body === 'string' ? borrowBytes(body) : body;
    return this.#deliver(core().verify(this.#slot(), signature, timestamp, id, bytes, now), body, id);
  }

  /** The host computes the MACs, and the core still parses, compares and decides. */
  async verifyOnHost(headers: HeaderSource, body: Body, now: number): Promise<Delivery> {
    const [signature, timestamp, id] = this.#fields(headers);
    const [before, after] = accepted<[string, string]>(
      core().aroundBody(this.#slot(), signature, timestamp, id),
    );
    this.#hostMac ??= host().withKeys(core().keys(this.#slot()), this.#bits);
    const macs = await this.#hostMac([before, body, after]);
    return this.#deliver(core().verifyMacs(this.#slot(), signature, timestamp, id, macs, now), body, id);
  }

  sign(body: Body, id: string | undefined, now: number): Record<string, string> {
    const signedId = id ?? (this.#names[2].length > 0 ? crypto.randomUUID() : '');
    return Object.fromEntries(core().sign(this.#slot(), borrowBytes(body), signedId, now));
  }

  #fields(headers: HeaderSource): [signature: string, timestamp: string, id: string] {
    const names = this.#names;
    return [findHeader(headers, names[0]), findHeader(headers, names[1]), findHeader(headers, names[2])];
  }

  #deliver(verdict: unknown[], body: Body, id: string): Delivery {
    const [secretIndex, timestamp] = accepted<[number, number | null]>(verdict);
    return new VerifiedDelivery(secretIndex, timestamp, body, this.#idField, id);
  }

  /** Good until the next `await`, when another verifier may move in. */
  #slot(): number {
    if (tenants[this.#home] !== this.#setup) this.#load();
    return this.#home;
  }

  #load(): Shape {
    const { scheme, secrets, toleranceMs, url } = this.#setup;
    const shape: Shape | string = core().load(this.#home, scheme, secrets, toleranceMs, url);
    if (typeof shape === 'string') refuse(shape);
    tenants[this.#home] = this.#setup;
    return shape;
  }
}
