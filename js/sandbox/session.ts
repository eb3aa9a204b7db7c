import * as bindings from '#core/sandbox/bindings';
import { lazyCore } from '../common/server-core.js';

/** The sandbox's WebAssembly, instantiated on the first call. */
export const core = lazyCore('sandbox', bindings);

/** Sandboxes made under one frozen clock still get different ids. */
let sessions = 0;

/** One gateway in the core, and everything that waits on it, until it is closed. */
export class Session {
  #gateway: bindings.Gateway | undefined;
  readonly #waiting = new Set<() => void>();

  constructor(provider: bindings.Provider, config: bindings.Config, wallet: bindings.Wallet) {
    this.#gateway = new (core().Gateway)(provider, { ...config, seed: sessions++ }, wallet);
  }

  get isOpen(): boolean {
    return this.#gateway !== undefined;
  }

  get gateway(): bindings.Gateway {
    if (!this.#gateway) throw new Error('tillwatch: the sandbox is closed');
    return this.#gateway;
  }

  /** Resolves after `ms`, or sooner if `signal` aborts or the sandbox is closed. */
  wait(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        this.#waiting.delete(end);
        resolve();
      };
      const timer = Number.isFinite(ms) ? setTimeout(end, ms) : undefined;
      signal.addEventListener('abort', end);
      this.#waiting.add(end);
    });
  }

  close(): void {
    this.#gateway?.free();
    this.#gateway = undefined;
    for (const end of this.#waiting) end();
  }
}
