// Some JavaScript strings and numbers do not fit in a database. This file converts them, for every SQL store.
import type { QueuePlace, Records, StoredRecord } from '../common/store.js';

/**
 * PostgreSQL refuses NUL, UTF-8 has no form for half a surrogate pair, and some drivers drop a leading
 * byte order mark. U+0001 begins an escape, so it is escaped too.
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to find
const UNSTORABLE = /[\0\x01\p{Surrogate}]|^\uFEFF/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above
const ESCAPE = /\x01([0-9a-f]{4})/g;

/**
 * Writes each character that a database would refuse or alter as U+0001 and four hex digits.
 * This is part of the stored format. What `JSON.stringify` makes has none of them, and is stored as it is.
 * @internal
 */
export const escapeText = (text: string): string =>
  text.replace(UNSTORABLE, (character) => `\x01${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

const unescapeText = (text: string): string =>
  text.replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

const unescapeRecord = (record: StoredRecord | null): StoredRecord | null =>
  record && { version: record.version, value: unescapeText(record.value) };

const unescapePlace = ({ key, at, value }: QueuePlace): QueuePlace => ({
  key: unescapeText(key),
  at,
  ...(value !== undefined && { value: unescapeText(value) }),
});

/** A bound such as `Infinity` becomes a number that fits an integer column. */
const wholeBound = (bound: number): number => Math.min(Math.floor(bound), Number.MAX_SAFE_INTEGER);

/**
 * Lets a collection that `open` keeps in a database take any text and any upper bound.
 * @internal
 */
export function portableRecords(collection: string, open: (collection: string) => Records): Records {
  const stored = open(escapeText(collection));
  const { wait } = stored;
  return {
    read: async (key) => unescapeRecord(await stored.read(escapeText(key))),
    write: async (key, { version, value, due, wakes = false }) =>
      stored.write(escapeText(key), {
        version,
        value: escapeText(value),
        due: Object.fromEntries(Object.entries(due).map(([queue, at]) => [escapeText(queue), at])),
        wakes,
      }),
    async list(queue, { until, limit, after, withValues }) {
      const places = await stored.list(escapeText(queue), {
        until: wholeBound(until),
        limit: wholeBound(limit),
        after: after && { key: escapeText(after.key), at: after.at },
        withValues,
      });
      return places.map(unescapePlace);
    },
    count: async (queue, until) => stored.count(escapeText(queue), wholeBound(until)),
    async scan({ prefix, cursor, limit }) {
      const page = await stored.scan({ prefix: escapeText(prefix), cursor, limit: wholeBound(limit) });
      return { keys: page.keys.map(unescapeText), cursor: page.cursor };
    },
    ...(wait && { wait: async (key, options) => unescapeRecord(await wait(escapeText(key), options)) }),
  };
}

/**
 * A place before every other, for a list that starts at the head of its queue.
 * @internal
 */
export const QUEUE_HEAD = { key: '', at: Number.MIN_SAFE_INTEGER };
