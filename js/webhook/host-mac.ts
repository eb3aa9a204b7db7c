import { type Body, borrowBytes, concat, isWorker } from './body.js';

/**
 * The MAC of `parts` in a row under each key in turn.
 * @internal
 */
export type HostMac = (parts: Body[]) => Uint8Array | Promise<Uint8Array>;

/** @internal */
export interface Host {
  /** The body length from which the runtime's native HMAC repays the cost of calling it. */
  readonly fromLength: number;
  withKeys(keys: Uint8Array[], bits: number): HostMac;
}

const webCrypto = (fromLength: number): Host => ({
  fromLength,
  withKeys(keys, bits) {
    const algorithm = { name: 'HMAC', hash: `SHA-${bits}` };
    const load = (key: Uint8Array) =>
      crypto.subtle.importKey('raw', key as BufferSource, algorithm, false, ['sign']);
    // Keys are kept, never their promise: in a Worker that dies with the request that made it.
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

const nodeCrypto = (fromLength: number, { createHmac }: typeof import('node:crypto')): Host => ({
  fromLength,
  withKeys: (keys, bits) => (parts) =>
    concat(
      keys.map((key) =>
        parts.reduce((mac, part) => mac.update(part), createHmac(`sha${bits}`, key)).digest(),
      ),
    ),
});

function detect(): Host {
  if (isWorker()) return webCrypto(5 * 1024);
  // An import of `node:crypto` would break every bundle for a runtime without it.
  // Next.js's edge runtime has no Node version, and a `getBuiltinModule` that throws.
  const node = globalThis.process?.versions?.node && globalThis.process.getBuiltinModule?.('node:crypto');
  if (node) return nodeCrypto(5 * 1024, node);
  return globalThis.crypto?.subtle ? webCrypto(32 * 1024) : webCrypto(Number.POSITIVE_INFINITY);
}

let detected: Host | undefined;

/** @internal */
export const host = (): Host => (detected ??= detect());
