// How a pacer is stored. docs/formats.md describes the format.
import { perStore } from './per-store.js';
import { SharedRecord } from './shared-record.js';
import type { Store } from './store.js';
import { fromBase64 } from './wasm-modules.js';

const VERSION = 1;

/** A pacer as a core has packed it, or `undefined` for an empty one. */
export type PackedPacer = Uint8Array | undefined;

const pacers = perStore<SharedRecord<PackedPacer>>();

/** The pacer of one account in `store`. Within a process, every client and till of that account gets the same object. */
export const storedPacer = (store: Store<unknown>, accountId: string): SharedRecord<PackedPacer> =>
  pacers(
    store,
    accountId,
    () => new SharedRecord(() => store.records(`pacing:${accountId}`), 'pacer', { decode, encode }),
  );

function encode(pacer: Uint8Array): string {
  return `${VERSION}:${btoa(pacer.reduce((text, byte) => text + String.fromCharCode(byte), ''))}`;
}

/** A damaged record counts as empty. This throws for a later format, which must not be replaced. */
function decode(value: string | null): PackedPacer {
  if (value === null) return undefined;
  const [version, base64 = ''] = value.split(':');
  if (Number(version) > VERSION) throw new Error('tillwatch: a later release wrote the pacing record');
  try {
    return fromBase64(base64);
  } catch {
    return undefined;
  }
}
