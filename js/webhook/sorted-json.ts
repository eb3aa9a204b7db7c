import { bytesOf, textOf } from './body.js';

/**
 * A JSON body with the members of every object sorted by name, or `undefined` if it is not JSON or is too deep.
 * Senders define this form by JavaScript's `JSON`, so the core asks for it here.
 * @internal
 */
export function sortJson(
  body: Uint8Array,
  arraysAsObjects: boolean,
  maxDepth: number,
): Uint8Array | undefined {
  function sorted(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || !value) return value;
    if (depth > maxDepth) throw new RangeError();
    if (Array.isArray(value) && !arraysAsObjects) return value.map((item) => sorted(item, depth + 1));
    const members = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(members.map(([name, member]) => [name, sorted(member, depth + 1)]));
  }
  try {
    return bytesOf(JSON.stringify(sorted(JSON.parse(textOf(body)), 1)));
  } catch {
    return undefined;
  }
}
