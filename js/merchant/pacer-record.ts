// How a pacer is stored. docs/formats.md describes the format.
import { fromBase64 } from '../common/server-core.js';

const VERSION = 1;

/** Each account has a collection of its own. */
export const collectionOf = (accountId: string): string => `pacing:${accountId}`;

/** The one record in it. */
export const KEY = 'pacer';

/** The text to store for a pacer that the core has packed. */
export function toRecord(pacer: Uint8Array): string {
  return `${VERSION}:${btoa(pacer.reduce((text, byte) => text + String.fromCharCode(byte), ''))}`;
}

/** The pacer in a record, or `undefined` if that is damaged. Throws for a later format, which must not be replaced. */
export function fromRecord(value: string): Uint8Array | undefined {
  const [version, base64 = ''] = value.split(':');
  if (Number(version) > VERSION) throw new Error('tillwatch: a later release wrote the pacing record');
  try {
    return fromBase64(base64);
  } catch {
    return undefined;
  }
}
