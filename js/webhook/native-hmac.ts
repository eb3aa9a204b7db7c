// The runtime's own HMAC, which hashes a large body faster than WebAssembly can.
import { type Body, borrowBytes, concat, isWorker } from './body.js';

/**
 * Joins `parts`, and gives their MAC under each key, one after another.
 * @internal
 */
export type ComputeMacs = (parts: Body[]) => Uint8Array | Promise<Uint8Array>;

/** @internal */
export interface NativeHmac {
  /** The body length from which the runtime's native HMAC repays the cost of calling it. */
  readonly fasterFromLength: number;
  withKeys(keys: Uint8Array[], bits: number): ComputeMacs;
}

const webCrypto = (fasterFromLength: number): NativeHmac => ({
  fasterFromLength,
  withKeys(keys, bits) {
    const algorithm = { name: 'HMAC', hash: `SHA-${bits}` };
    const load = (key: Uint8Array) =>
      crypto.subtle.importKey('raw', key as BufferSource, algorithm, false, ['sign']);
    // The keys are kept, and not the promise of them: in a Worker, a promise dies with the request that made it.
    let loaded: CryptoKey[] | undefined;
    return async (parts) => {
      loaded ??= await Promise.all(keys.map(load));
      // `sign` takes its copy before it returns, so the bytes need not outlive this turn.
      const content = borrowBytes(...parts) as BufferSource;
      const signing = loaded.map((key) => crypto.subtle.sign('HMAC', key, content));
      const macs: Uint8Array[] = [];
      for (const mac of signing) macs.push(new Uint8Array(await mac));
      return concat(macs);
    };
  },
});

const nodeCrypto = (fasterFromLength: number, { createHmac }: typeof import('node:crypto')): NativeHmac => ({
  fasterFromLength,
  withKeys: (keys, bits) => (parts) =>
    concat(
      keys.map((key) =>
        parts.reduce((mac, part) => mac.update(part), createHmac(`sha${bits}`, key)).digest(),
      ),
    ),
});

function detect(): NativeHmac {
  if (isWorker()) return webCrypto(2 * 1024);
  // An import of `node:crypto` would break every bundle for a runtime without it.
  // Next.js's edge runtime has no Node version, and a `getBuiltinModule` that throws.
  const node = globalThis.process?.versions?.node && globalThis.process.getBuiltinModule?.('node:crypto');
  if (node) return nodeCrypto(5 * 1024, node);
  return globalThis.crypto?.subtle ? webCrypto(32 * 1024) : webCrypto(Number.POSITIVE_INFINITY);
}

let detected: NativeHmac | undefined;

/** @internal */
export const nativeHmac = (): NativeHmac => (detected ??= detect());
