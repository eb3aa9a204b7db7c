// Field functions in a shared watch.
//
// An inline function is a new one on every render, so watches are shared by its source text. But one text can
// mean two things: `(reply) => reply[coin].address` depends on `coin`. Showing one coin's address for another
// would lose money, so each user's functions are also compared by what they make of the latest reply.
import type { Field, FieldFunction, FieldName, Fields } from '../common/payment.js';

/** The fields of a watch that has several users, whose functions may be replaced at any time. */
export interface SharedFields {
  /** For the watch itself. Each function passes the reply to the newest version of itself. */
  readonly fields: Fields;
  /** Whether `other` would have read the latest reply as the watch did. */
  agreeWith(other: Fields | undefined): boolean;
}

/** A function with another source text belongs to another watch, which its user is about to move to. */
const newVersion = (old: FieldFunction, field: Field | undefined): FieldFunction =>
  typeof field === 'function' && String(field) === String(old) ? field : old;

/** `undefined` if the function throws. */
function resultOf(read: FieldFunction, json: string): string | undefined {
  try {
    return String(read(JSON.parse(json)));
  } catch {
    return undefined;
  }
}

/** Whether two functions make the same of the reply `json`. */
function agree(used: FieldFunction, other: FieldFunction, json: string): boolean {
  if (used === other) return true;
  const [before, others, after] = [used, other, used].map((read) => resultOf(read, json));
  // A function that reads the clock disagrees even with itself, which says nothing about the other.
  return before === others || before !== after;
}

/** `newest` gives the fields whose functions are to read the next reply. */
export function shareFields(first: Fields | undefined, newest: () => Fields | undefined): SharedFields {
  const lastCalls = new Map<FieldName, { read: FieldFunction; json: string }>();
  const fields = { ...first };
  for (const [name, field] of Object.entries(fields) as [FieldName, Field][]) {
    if (typeof field !== 'function') continue;
    fields[name] = (reply) => {
      const read = newVersion(field, newest()?.[name]);
      lastCalls.set(name, { read, json: JSON.stringify(reply) });
      return read(reply);
    };
  }
  return {
    fields,
    agreeWith: (other) =>
      [...lastCalls].every(([name, { read, json }]) => agree(read, newVersion(read, other?.[name]), json)),
  };
}
