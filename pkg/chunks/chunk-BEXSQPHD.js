// js/sql/one-store.ts
function oneStoreEach(make) {
  const stores = /* @__PURE__ */ new WeakMap();
  return (database) => {
    const store = stores.get(database) ?? make(database);
    stores.set(database, store);
    return store;
  };
}

// js/sql/portable.ts
var UNSTORABLE = /[\0\x01\p{Surrogate}]|^\uFEFF/gu;
var ESCAPE = /\x01([0-9a-f]{4})/g;
var escapeText = (text) => text.replace(UNSTORABLE, (character) => `${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
var unescapeText = (text) => text.replace(ESCAPE, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
var unescapeRecord = (record) => record && { version: record.version, value: unescapeText(record.value) };
var unescapePlace = ({ key, at, value }) => ({
  key: unescapeText(key),
  at,
  ...value !== void 0 && { value: unescapeText(value) }
});
var wholeBound = (bound) => Math.min(Math.floor(bound), Number.MAX_SAFE_INTEGER);
function portableRecords(collection, open) {
  const stored = open(escapeText(collection));
  const { wait } = stored;
  return {
    read: async (key) => unescapeRecord(await stored.read(escapeText(key))),
    write: async (key, { version, value, due, wakes = false }) => stored.write(escapeText(key), {
      version,
      value: escapeText(value),
      due: Object.fromEntries(Object.entries(due).map(([queue, at]) => [escapeText(queue), at])),
      wakes
    }),
    async list(queue, { until, limit, after, withValues }) {
      const places = await stored.list(escapeText(queue), {
        until: wholeBound(until),
        limit: wholeBound(limit),
        after: after && { key: escapeText(after.key), at: after.at },
        withValues
      });
      return places.map(unescapePlace);
    },
    count: async (queue, until) => stored.count(escapeText(queue), wholeBound(until)),
    async scan({ prefix, cursor, limit }) {
      const page = await stored.scan({ prefix: escapeText(prefix), cursor, limit: wholeBound(limit) });
      return { keys: page.keys.map(unescapeText), cursor: page.cursor };
    },
    ...wait && { wait: async (key, options) => unescapeRecord(await wait(escapeText(key), options)) }
  };
}
var QUEUE_HEAD = { key: "", at: Number.MIN_SAFE_INTEGER };

export {
  oneStoreEach,
  escapeText,
  portableRecords,
  QUEUE_HEAD
};
