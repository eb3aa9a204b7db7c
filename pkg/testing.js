import {
  sleep,
  within
} from "./chunks/chunk-UMFIZ6QE.js";
import {
  refuse
} from "./chunks/chunk-XSPZNJXO.js";

// js/testing/rule.ts
var show = (value) => String(
  JSON.stringify(
    value,
    (_, part) => part && typeof part === "object" && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1)) : part
  )
);
function expectEqual(what, actual, expected) {
  const [got, wanted] = [show(actual), show(expected)];
  if (got !== wanted) throw new Error(`${what} gave ${got.slice(0, 300)}, not ${wanted.slice(0, 300)}`);
}
var times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
function awkwardTexts() {
  const long = times(140, () => crypto.randomUUID()).join("");
  const lookAlikes = ["a", "A", "a ", "1", "01", "1.0", "\xE9", "e\u0301"];
  const syntax = ["%", "_", "'; --", "?x#/..", '["a","b\\"c"]', "\\", "$1", "__proto__", "null"];
  return [...lookAlikes, ...syntax, "\u{1F600}", `${long}a`, `${long}b`];
}
var UNUSUAL_TEXTS = [
  "",
  "\0",
  "a\0b",
  "a\0c",
  "0000",
  "\uD800",
  "\uDC00",
  "\uFFFD",
  "\uFEFFa",
  "\r\n"
];

// js/testing/event-rules.ts
var LONG_MS = 6e5;
var SHORT_MS = 20;
var pastShort = () => sleep(SHORT_MS * 2);
var eventRules = {
  async "a claim excludes others, and its owner may repeat it"(store, key) {
    expectEqual("the first claim", await store.claim(key, "a", LONG_MS), "claimed");
    expectEqual("another's claim", await store.claim(key, "b", LONG_MS), "busy");
    expectEqual("the owner's second claim", await store.claim(key, "a", LONG_MS), "claimed");
  },
  async "of many claims at once exactly one wins"(store, key) {
    const states = await Promise.all(times(30, (owner) => store.claim(key, `${owner}`, LONG_MS)));
    expectEqual("30 claims", states.sort(), [...times(29, () => "busy"), "claimed"]);
  },
  async "a lapsed lease goes to the next owner, and the last cannot renew or release it"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    await pastShort();
    expectEqual("the next owner's claim", await store.claim(key, "b", LONG_MS), "claimed");
    await store.release(key, "a");
    expectEqual("the last owner's claim", await store.claim(key, "a", LONG_MS), "busy");
  },
  async "a renewal extends the lease"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    await store.claim(key, "a", LONG_MS);
    await pastShort();
    expectEqual("another's claim", await store.claim(key, "b", LONG_MS), "busy");
  },
  async "a release frees the key at once"(store, key) {
    await store.claim(key, "a", LONG_MS);
    await store.release(key, "a");
    expectEqual("another's claim", await store.claim(key, "b", LONG_MS), "claimed");
  },
  async "a finished key outlasts its lease, a renewal and a release"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    await store.complete(key);
    await store.release(key, "a");
    await pastShort();
    expectEqual("the owner's claim", await store.claim(key, "a", LONG_MS), "done");
    expectEqual("another's claim", await store.claim(key, "b", LONG_MS), "done");
  },
  async "a key can be finished when nobody holds it"(store, key) {
    await store.complete(key, LONG_MS);
    expectEqual("a claim", await store.claim(key, "a", LONG_MS), "done");
  },
  async "a finished key is forgotten after its retention"(store, key) {
    await store.claim(key, "a", LONG_MS);
    await store.complete(key, SHORT_MS);
    await pastShort();
    expectEqual("a claim", await store.claim(key, "b", LONG_MS), "claimed");
  },
  async "events' keys are compared exactly, whatever they hold"(store, key) {
    for (const [owner, ending] of awkwardTexts().entries()) {
      const state = await store.claim(key + ending, `${owner}`, LONG_MS);
      expectEqual(`the first claim of a key ending in ${ending.slice(-20)}`, state, "claimed");
    }
  }
};

// js/testing/queue-rules.ts
var EVERYTHING = { until: Number.MAX_SAFE_INTEGER, limit: 1e3 };
async function fill(records, places) {
  for (const { key, at } of [...places].reverse()) {
    await records.write(key, { version: 1, value: "", due: { queue: at } });
  }
}
var queueRules = {
  async "a queue is ordered by time, and then by the character codes of its keys"(store, collection) {
    const records = store.records(collection);
    const places = [
      { key: "z", at: 0 },
      { key: "y", at: 9 },
      ...["10", "9", "B", "_", "a", "a b", "ab"].map((key) => ({ key, at: 10 })),
      { key: "x", at: Date.UTC(2100, 0) + 1 },
      { key: "w", at: Number.MAX_SAFE_INTEGER }
    ];
    await fill(records, places);
    expectEqual("a list", await records.list("queue", EVERYTHING), places);
  },
  async "a list and a count include what is due at `until`, and nothing later"(store, collection) {
    const records = store.records(collection);
    const places = [10, 20, 30].map((at) => ({ key: `at ${at}`, at }));
    await fill(records, places);
    for (const until of [9, 10, 19.5, 20, 29, Number.POSITIVE_INFINITY]) {
      const due = places.filter(({ at }) => at <= until);
      expectEqual(`a list until ${until}`, await records.list("queue", { until, limit: 9 }), due);
      expectEqual(`a count until ${until}`, await records.count("queue", until), due.length);
    }
    expectEqual("a list of an unused queue", await records.list("unused", EVERYTHING), []);
    expectEqual("a count of an unused queue", await records.count("unused", 99), 0);
  },
  async "a list stops at its limit, and goes on after a place, even one that has gone"(store, collection) {
    const records = store.records(collection);
    const [first, second, ...rest] = [
      { key: "b", at: 1 },
      { key: "c", at: 1 },
      { key: "d", at: 1 },
      { key: "a", at: 2 }
    ];
    await fill(records, [first, second, ...rest]);
    expectEqual("a list of 0", await records.list("queue", { until: 9, limit: 0 }), []);
    expectEqual("a list of 2", await records.list("queue", { until: 9, limit: 2 }), [first, second]);
    const nextPage = () => records.list("queue", { ...EVERYTHING, after: second });
    expectEqual("the next page", await nextPage(), rest);
    await records.write(second.key, { version: 2, value: "", due: {} });
    expectEqual("the page after a place that has gone", await nextPage(), rest);
  },
  async "pages list each key once, whatever it holds"(store, collection) {
    const records = store.records(collection);
    const keys = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    await fill(
      records,
      keys.map((key) => ({ key, at: 1 }))
    );
    const listed = [];
    for (let pages = 0; pages <= keys.length; pages++) {
      listed.push(...await records.list("queue", { until: 1, limit: 1, after: listed.at(-1) }));
    }
    expectEqual("the pages", listed.map(({ key }) => key).sort(), keys.sort());
  },
  async "a write moves a record in the queues that it names, and takes it out of the rest"(store, collection) {
    const records = store.records(collection);
    const queues = ["stays", "moves", "leaves", "joins"];
    const neighbour = { key: "neighbour", at: 0 };
    const due = Object.fromEntries(queues.map((queue) => [queue, neighbour.at]));
    await records.write(neighbour.key, { version: 1, value: "", due });
    const steps = [
      { stays: 1, moves: 5, leaves: 3 },
      { stays: 1, moves: 2, joins: 4 },
      {}
    ];
    for (const [step, due2] of steps.entries()) {
      await records.write("key", { version: step + 1, value: "", due: due2 });
      for (const queue of queues) {
        const expected = queue in due2 ? [neighbour, { key: "key", at: due2[queue] }] : [neighbour];
        expectEqual(`a list of "${queue}"`, await records.list(queue, EVERYTHING), expected);
      }
    }
  }
};

// js/testing/record-rules.ts
var recordRules = {
  async "a record is null until written, and then reads as its latest write"(store, collection) {
    expectEqual("a read before any write", await store.records(collection).read("key"), null);
    for (const version of [1, 2, 3]) {
      const record2 = { version, value: `value ${version}` };
      expectEqual("a write", await store.records(collection).write("key", { ...record2, due: {} }), true);
      expectEqual("a read", await store.records(collection).read("key"), record2);
    }
  },
  async "a write of any version but the next is refused, and changes nothing"(store, collection) {
    const records = store.records(collection);
    const write = (version) => records.write("key", { version, value: "lost", due: { lost: 1 } });
    expectEqual("a first write of version 2", await write(2), false);
    expectEqual("a read", await records.read("key"), null);
    for (const version of [1, 2]) await records.write("key", { version, value: "kept", due: { kept: 1 } });
    for (const version of [1, 2, 4]) expectEqual(`version ${version} over 2`, await write(version), false);
    expectEqual("a read", await records.read("key"), { version: 2, value: "kept" });
    expectEqual("the count of the record's queue", await records.count("kept", 1), 1);
    expectEqual("the count of the refused writes' queue", await records.count("lost", 1), 0);
  },
  async "of many writes at once exactly one wins, with its value and its places"(store, collection) {
    const records = store.records(collection);
    for (const version of [1, 2, 3]) {
      const write = (writer) => records.write("key", { version, value: `${writer}`, due: { shared: writer, [`own ${writer}`]: 0 } });
      const results = await Promise.all(times(12, write));
      expectEqual("the count of winners", results.filter(Boolean).length, 1);
      const winner = results.indexOf(true);
      expectEqual("a read", await records.read("key"), { version, value: `${winner}` });
      expectEqual("a list", await records.list("shared", { until: 99, limit: 99 }), [
        { key: "key", at: winner }
      ]);
      const counts = await Promise.all(times(12, (writer) => records.count(`own ${writer}`, 0)));
      expectEqual("the counts of the writers' own queues", counts, results.map(Number));
    }
  },
  async "records' keys and values may hold any text"(store, collection) {
    const records = store.records(collection);
    const texts = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    for (const text of texts) {
      const written = await records.write(text, { version: 1, value: text, due: {} });
      expectEqual(`the first write of ${JSON.stringify(text.slice(-20))}`, written, true);
    }
    for (const text of texts) expectEqual("a read", await records.read(text), { version: 1, value: text });
  },
  async "a value of 200 KB is kept whole"(store, collection) {
    const records = store.records(collection);
    const value = JSON.stringify(times(5e3, () => `\xE9${crypto.randomUUID()}`));
    await records.write("key", { version: 1, value, due: {} });
    expectEqual("the value's length", (await records.read("key"))?.value.length, value.length);
    expectEqual("a read", await records.read("key"), { version: 1, value });
  },
  async "collections share no keys and no queues, with each other or with events"(store, unique) {
    const pairs = [
      [unique, "a:b"],
      [`${unique}:a`, "b"],
      [`${unique}a`, ":b"],
      [`${unique}A`, ":b"]
    ];
    for (const [collection, key] of pairs) {
      const record2 = { version: 1, value: collection, due: { [key]: 1 } };
      expectEqual("a first write", await store.records(collection).write(key, record2), true);
    }
    for (const [collection, key] of pairs) {
      const records = store.records(collection);
      expectEqual("a read", await records.read(key), { version: 1, value: collection });
      expectEqual("a list", await records.list(key, { until: 1, limit: 9 }), [{ key, at: 1 }]);
      expectEqual("a count", await records.count(key, 1), 1);
    }
    await store.complete(unique);
    expectEqual("a read of an event's key", await store.records(unique).read(unique), null);
  }
};

// js/testing/transaction-rules.ts
var BLOCKED_AFTER_MS = 300;
var open = (store, collection) => store.records(collection);
var record = (version) => ({ version, value: `value ${version}`, due: { queue: version } });
var transactionRules = {
  async "a transaction sees its own writes, commits them, and resolves as its work does"(store, collection) {
    const records = open(store, collection);
    const seen = await records.transaction(async (_tx, inside) => {
      await inside.write("key", record(1));
      return inside.read("key");
    });
    expectEqual("the transaction", seen, { version: 1, value: "value 1" });
    expectEqual("a read afterwards", await records.read("key"), seen);
    expectEqual("a count afterwards", await records.count("queue", 1), 1);
  },
  async "a transaction whose work rejects leaves nothing, and rejects with that error"(store, collection) {
    const records = open(store, collection);
    const failure = new Error("the work failed");
    const outcome = await records.transaction(async (_tx, inside) => {
      await inside.write("key", record(1));
      throw failure;
    }).catch((error) => error);
    expectEqual("comparing the transaction's error with the work's", outcome === failure, true);
    expectEqual("a read afterwards", await records.read("key"), null);
    expectEqual("a count afterwards", await records.count("queue", 1), 0);
  },
  async "a transaction sees what others commit meanwhile, or makes them wait"(store, collection) {
    const records = open(store, collection);
    await records.write("key", record(1));
    let outside;
    await records.transaction(async (_tx, inside) => {
      await inside.read("key");
      outside = records.write("key", record(2));
      if (!await within(BLOCKED_AFTER_MS, outside)) return;
      expectEqual("a write of the other's version", await inside.write("key", record(2)), false);
      expectEqual("a second read", await inside.read("key"), { version: 2, value: "value 2" });
      expectEqual("a write of the next version", await inside.write("key", record(3)), true);
    });
    expectEqual("the other's write", await outside, true);
  }
};

// js/testing/conformance.ts
var uniqueName = () => `conformance-${crypto.randomUUID()}`;
function storeConformance(store) {
  if (typeof store?.claim !== "function") refuse("store must be a store, with claim, complete and release");
  const checks = (rules, subject) => Object.entries(rules).map(([name, rule]) => ({ name, run: () => rule(subject, uniqueName()) }));
  if (!("records" in store)) return checks(eventRules, store);
  const hasTransactions = store.records("conformance").transaction !== void 0;
  return [
    ...checks(eventRules, store),
    ...checks({ ...recordRules, ...queueRules, ...hasTransactions ? transactionRules : {} }, store)
  ];
}
export {
  storeConformance
};
