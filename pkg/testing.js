import {
  blindSpots,
  faultsInUnpaid
} from "./chunks/chunk-23T3HRPQ.js";
import {
  sortedJson
} from "./chunks/chunk-3KFV2I72.js";
import {
  decimalsOf,
  difference,
  isLess,
  plain,
  roundedDown,
  shifted,
  sum
} from "./chunks/chunk-OQUIB7QC.js";
import {
  sleep,
  within
} from "./chunks/chunk-UMFIZ6QE.js";
import {
  callable,
  checkOptions,
  duration,
  hasMethods,
  isText,
  isWholeNumber,
  refuse,
  text,
  textList
} from "./chunks/chunk-XR4RZTO4.js";

// js/testing/rule.ts
var open = (store, collection) => store.records(collection);
var PATIENCE_MS = 15e3;
var outcomeOf = async (work) => await within(
  PATIENCE_MS,
  work.then(
    () => "resolved",
    () => "rejected"
  )
) ?? "pending";
function expectEqual(what, actual, expected) {
  const [got, wanted] = [sortedJson(actual), sortedJson(expected)];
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
var PAGE = 500;
var wideText = (length) => String.fromCodePoint(...times(length, () => 131072 + Math.floor(Math.random() * 40960)));
async function fill(records, places) {
  for (const { key, at, value = "" } of [...places].reverse()) {
    await records.write(key, { version: 1, value, due: { queue: at } });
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
  async "a list can start at any time, after a place that no record ever had"(store, collection) {
    const records = store.records(collection);
    const places = [10, 20, 20, 30].map((at, index) => ({ key: `key ${index}`, at }));
    await fill(records, places);
    for (const from of [0, 10, 11, 20, 30, 31]) {
      const range = { until: 29, limit: 9, after: { key: "", at: from } };
      const expected = places.filter(({ at }) => at >= from && at <= range.until);
      expectEqual(`a list from ${from}`, await records.list("queue", range), expected);
    }
  },
  async "a list gives pages of 500, and with `withValues` the latest values or none"(store, collection) {
    const records = store.records(collection);
    const values = [...awkwardTexts(), ...UNUSUAL_TEXTS];
    const places = times(PAGE + 2, (at) => ({ key: `key ${at}`, at, value: values[at] ?? `value ${at}` }));
    await fill(records, places);
    await records.write("key 501", { version: 2, value: "rewritten", due: { queue: 501 } });
    await fill(store.records(`${collection} too`), [
      { key: "key 500", at: 500, value: "of another collection" }
    ]);
    const expected = [places.slice(0, PAGE), [places[PAGE], { key: "key 501", at: 501, value: "rewritten" }]];
    let after;
    for (const wanted of expected) {
      const page = await records.list("queue", { ...EVERYTHING, limit: PAGE, after, withValues: true });
      expectEqual("a page's length", page.length, wanted.length);
      for (const [index, { key, at, value = wanted[index]?.value }] of page.entries()) {
        expectEqual("a place", { key, at, value }, wanted[index]);
      }
      after = page.at(-1);
    }
  },
  async "a queue's name may hold any text, of up to 1,100 bytes"(store, collection) {
    const records = store.records(collection);
    const [key, long] = [wideText(256), wideText(274)];
    const short = [...awkwardTexts(), ...UNUSUAL_TEXTS].filter(({ length }) => length < 100);
    const queues = [...short, `${long}\u{1F600}`, `${long}\u{1F601}`];
    const due = Object.fromEntries(queues.map((queue, at) => [queue, at]));
    await records.write(key, { version: 1, value: "", due });
    for (const [at, queue] of queues.entries()) {
      expectEqual(`a list of ${JSON.stringify(queue.slice(-20))}`, await records.list(queue, EVERYTHING), [
        { key, at }
      ]);
    }
    await records.write(key, { version: 2, value: "", due: {} });
    for (const queue of queues) expectEqual("a count once it has left", await records.count(queue, 99), 0);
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
    for (const text2 of texts) {
      const written = await records.write(text2, { version: 1, value: text2, due: {} });
      expectEqual(`the first write of ${JSON.stringify(text2.slice(-20))}`, written, true);
    }
    for (const text2 of texts) expectEqual("a read", await records.read(text2), { version: 1, value: text2 });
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

// js/testing/scan-rules.ts
var LIMIT = 3;
var MOST_PAGES = 200;
async function fill2(records, keys) {
  for (const key of keys) await records.write(key, { version: 1, value: "", due: {} });
}
async function scanAll(records, prefix, between) {
  const keys = /* @__PURE__ */ new Set();
  let cursor = null;
  for (let pages = 0; pages === 0 || cursor !== null; pages++) {
    expectEqual(`asking whether a scan ends within ${MOST_PAGES} pages`, pages < MOST_PAGES, true);
    const page = await records.scan({ prefix, cursor, limit: LIMIT });
    expectEqual("comparing the size of a page with its limit", page.keys.length <= LIMIT, true);
    for (const key of page.keys) keys.add(key);
    cursor = page.cursor;
    await between?.(pages);
  }
  return [...keys].sort();
}
var scanRules = {
  async "a scan gives its collection's keys that begin with the prefix, whatever they hold"(store, collection) {
    const records = store.records(collection);
    expectEqual("a scan of an unused collection", await scanAll(records, ""), []);
    const keys = [...awkwardTexts(), ...UNUSUAL_TEXTS, "a\u{1F600}", "a\uFFFF", "b"];
    await fill2(records, keys);
    await fill2(store.records(`${collection} too`), ["another"]);
    for (const prefix of ["", "a", "%", "_", "\\", "a\0", "unused"]) {
      const expected = keys.filter((key) => key.startsWith(prefix)).sort();
      expectEqual(`a scan for ${JSON.stringify(prefix)}`, await scanAll(records, prefix), expected);
    }
  },
  async "a scan misses no key while records are rewritten and added"(store, collection) {
    const records = store.records(collection);
    const keys = times(12, (index) => `key ${index}`).sort();
    await fill2(records, keys);
    const scanned = await scanAll(records, "key", async (page) => {
      if (page > 2) return;
      await fill2(records, [`key ${page} new`]);
      for (const key of keys.slice(0, LIMIT))
        await records.write(key, { version: page + 2, value: "", due: {} });
    });
    expectEqual(
      "the scan",
      scanned.filter((key) => !key.endsWith("new")),
      keys
    );
  }
};

// js/testing/transaction-rules.ts
var BLOCKED_AFTER_MS = 300;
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
  },
  async "an aborted transaction rejects without waiting for its work, and leaves nothing"(store, collection) {
    const records = open(store, collection);
    const stop = new AbortController();
    let resume = () => {
    };
    const hang = new Promise((resolve) => resume = resolve);
    let working = hang;
    async function work(inside) {
      await inside.write("early", record(1));
      stop.abort();
      await hang;
      await inside.write("late", record(1));
    }
    const outcome = await outcomeOf(
      records.transaction((_tx, inside) => working = work(inside), { signal: stop.signal })
    );
    resume();
    expectEqual("the transaction", outcome, "rejected");
    await outcomeOf(working);
    expectEqual("a count afterwards", await records.count("queue", 1), 0);
  }
};

// js/testing/wait-rules.ts
var LONG_MS2 = 6e5;
var SHORT_MS2 = 100;
var stored = (version) => ({ version, value: `value\0${version}` });
var waking = (version) => ({ ...stored(version), due: {}, wakes: true });
var withWaits = (rule) => async (store, collection) => {
  const stop = new AbortController();
  const wait = (key, version, ms = LONG_MS2) => within(
    PATIENCE_MS,
    open(store, collection).wait(key, { version, ms, signal: stop.signal }).catch(String)
  );
  await rule(open(store, collection), wait).finally(() => stop.abort());
};
var waitRules = {
  "a wait for any version but the stored one ends at once": withWaits(async (records, wait) => {
    expectEqual("a wait for a record that is not there", await wait("key", 1), null);
    for (const version of [1, 2]) await records.write("key", { ...stored(version), due: {} });
    for (const known of [0, 1, 3])
      expectEqual(`a wait at version ${known}`, await wait("key", known), stored(2));
  }),
  "a write that wakes ends every wait for its record, whatever the key holds": withWaits(
    async (records, wait) => {
      for (const key of ["key", "\xE9\0'", awkwardTexts().join("")]) {
        for (const version of [1, 2]) {
          const waits = Promise.all(times(3, () => wait(key, version - 1)));
          if (version === 2) await sleep(SHORT_MS2);
          await records.write(key, waking(version));
          expectEqual(
            "three waits",
            await waits,
            times(3, () => stored(version))
          );
        }
      }
    }
  ),
  "a wait with no news lasts its time, and gives the latest record": withWaits(async (records, wait) => {
    await records.write("key", waking(1));
    const start = Date.now();
    const quiet = wait("key", 1, 3 * SHORT_MS2);
    await records.write("another", waking(1));
    await records.write("key", waking(1));
    expectEqual("a wait", await quiet, stored(1));
    expectEqual("asking whether it lasted", Date.now() - start >= 2 * SHORT_MS2, true);
  }),
  async "an aborted wait rejects"(store, collection) {
    const stop = new AbortController();
    const wait = () => open(store, collection).wait("key", { version: 0, ms: 2 * PATIENCE_MS, signal: stop.signal });
    const outcome = outcomeOf(wait());
    await sleep(SHORT_MS2);
    stop.abort();
    expectEqual("a wait that was aborted", await outcome, "rejected");
    expectEqual("a wait whose signal had aborted", await outcomeOf(wait()), "rejected");
  }
};

// js/testing/conformance.ts
var uniqueName = () => `conformance-${crypto.randomUUID()}`;
function storeConformance(store) {
  if (typeof store?.claim !== "function") refuse("store must be a store, with claim, complete and release");
  const checks = (rules2, subject) => Object.entries(rules2).map(([name, rule]) => ({ name, run: () => rule(subject, uniqueName()) }));
  if (!("records" in store)) return checks(eventRules, store);
  const { transaction, wait } = store.records("conformance");
  const rules = {
    ...recordRules,
    ...queueRules,
    ...scanRules,
    ...transaction && transactionRules,
    ...wait && waitRules
  };
  return [...checks(eventRules, store), ...checks(rules, store)];
}

// js/testing/provider-forms.ts
var OUTCOMES = ["pending", "checking", "paid", "expired", "cancelled", "failed", "unknown"];
var STATUSES = { refund: ["pending", "succeeded", "failed"], dispute: ["open", "lost", "won"] };
var LONGEST_ID = 256;
var EARLIEST_TIME = 1e11;
function expect(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}
var isDecimal = (value) => typeof value === "string" && /^\d{1,40}(\.\d{1,40})?$/.test(value);
function membersOf(gave) {
  const member = (name, holds, wanted) => expect(holds, `${gave} whose ${name} is not ${wanted}`);
  return {
    member,
    id: (id) => member("id", isText(id) && id.length <= LONGEST_ID, `text of ${LONGEST_ID} characters at most`),
    oneOf: (name, value, choices) => member(name, choices.includes(value), `one of ${choices.join(", ")}`),
    time: (name, time) => member(
      name,
      time == null || Number.isFinite(time) && time > EARLIEST_TIME,
      "a time in epoch milliseconds"
    ),
    link: (url) => member("url", !url || /^https?:\/\//i.test(url), "https: or http:")
  };
}
function checkReversal(call, kind, given) {
  expect(given && typeof given === "object", `${call} gave no ${kind}`);
  const check = membersOf(`${call} gave a ${kind}`);
  check.id(given.id);
  check.member("amount", isDecimal(given.amount) && isLess("0", given.amount), "decimal text above zero");
  check.oneOf("status", given.status, STATUSES[kind]);
  check.time("at", given.at);
  if ("url" in given) check.link(given.url);
}
function checkPayment(call, payment) {
  expect(payment && typeof payment === "object", `${call} gave no payment`);
  expect(!payment.unreadable, `${call} gave a payment that is unreadable: ${payment.unreadable}`);
  const { received, price, refunds = [], disputes = [] } = payment;
  const check = membersOf(`${call} gave a payment`);
  check.id(payment.id);
  check.oneOf("outcome", payment.outcome, OUTCOMES);
  check.member("amount", isDecimal(payment.amount), "decimal text");
  check.member("currency", isText(payment.currency), "text");
  check.member("received", received === null || isDecimal(received), "decimal text or null");
  check.member(
    "price",
    !price || isDecimal(price.amount) && isText(price.currency),
    "decimal text and a currency"
  );
  check.time("expiresAt", payment.expiresAt);
  check.time("paidAt", payment.paidAt);
  for (const name of ["status", "reference", "network", "address", "memo", "uri", "url"]) {
    check.member(name, typeof (payment[name] ?? "") === "string", "text");
  }
  check.link(payment.url);
  for (const [kind, list] of [
    ["refund", refunds],
    ["dispute", disputes]
  ]) {
    check.member(`${kind}s`, Array.isArray(list), "a list");
    for (const entry of list) checkReversal(call, kind, entry);
    expect(new Set(list.map(({ id }) => id)).size === list.length, `${call} gave two ${kind}s with one id`);
  }
}

// js/testing/provider-options.ts
var money = { amount: [isDecimal, "decimal text, such as '24.90'"], currency: text };
var optionRules = {
  ...money,
  method: text,
  refused: money,
  secrets: textList,
  pay: callable,
  payPart: callable,
  expire: callable,
  delivery: callable,
  refundDestination: callable,
  settleRefund: callable,
  refundThere: callable,
  dispute: callable,
  winDispute: callable,
  onWarning: callable,
  timeoutMs: duration
};

// js/testing/provider-refund-rules.ts
var canRefund = ({ pay }, { refund }) => pay && refund;
var paidPayment = async (trial) => trial.pay(await trial.create());
function partOf({ amount }) {
  const tenth = roundedDown(shifted(amount, -1), decimalsOf(amount));
  return tenth === "0" ? amount : tenth;
}
var sumsOf = (refunds = []) => Object.fromEntries(
  refunds.filter(({ status }) => status !== "failed").map(({ id, amount }) => [id, plain(amount)])
);
function expectStillPaid(paid, now) {
  const [before, after] = [paid, now].map(({ received, amount }) => plain(received ?? amount));
  expect(
    now.outcome === "paid",
    `money went back, and the payment reads as ${now.outcome}. It must stay paid`
  );
  expect(
    after === before,
    `money went back, and received is ${after}. It must stay ${before}, all that arrived`
  );
}
async function expectListed(trial, paid, refunds) {
  const ids = refunds.map(({ id }) => id);
  const listsAll = (read) => ids.every((id) => id in sumsOf(read.refunds));
  const now = await trial.readUntil(paid.id, "each refund", listsAll, trial.provider.listsRefunds ? [] : ids);
  expectEqual("read's refunds", sumsOf(now.refunds), sumsOf(refunds));
  expectStillPaid(paid, now);
}
var refundRules = [
  {
    name: "each refund is for the sum that was asked, and is listed on its own payment",
    applies: canRefund,
    async check(trial) {
      const [paid, other] = [await paidPayment(trial), await paidPayment(trial)];
      const refunds = [];
      for (const amount of [partOf(paid), difference(paid.amount, partOf(paid))]) {
        if (amount === "0") continue;
        const refund = await (await trial.refundRequest(paid, amount))();
        expect(refund.status !== "failed", `a refund of ${amount} failed`);
        expect(plain(refund.amount) === plain(amount), `a refund of ${amount} is for ${refund.amount}`);
        expect(refund.id !== refunds[0]?.id, "two keys gave one refund");
        refunds.push(refund);
        await expectListed(trial, paid, refunds);
      }
      expectEqual("another payment's refunds", sumsOf((await trial.read(other.id)).refunds), {});
    }
  },
  {
    name: "a refund that is repeated with its key goes once",
    applies: (options, provider) => canRefund(options, provider) && (provider.refundKeyRetentionMs ?? provider.keyRetentionMs),
    async check(trial) {
      const paid = await paidPayment(trial);
      const send = await trial.refundRequest(paid, partOf(paid));
      const [first, second] = [await send(), await send()];
      expect(first.id === second.id, "one key gave two refunds");
      await expectListed(trial, paid, [first]);
    }
  },
  {
    name: "a refund that has reached the buyer reads as succeeded",
    applies: (options, provider) => canRefund(options, provider) && options.settleRefund,
    async check(trial) {
      const paid = await paidPayment(trial);
      const refund = await (await trial.refundRequest(paid, partOf(paid)))();
      await trial.options.settleRefund?.(refund, paid);
      const hasSucceeded = ({ refunds }) => refunds?.some(({ id, status }) => id === refund.id && status === "succeeded");
      await trial.readUntil(paid.id, "a refund that has succeeded", hasSucceeded, [refund.id]);
    }
  },
  {
    name: "a refund that is made at the provider is listed",
    applies: ({ refundThere }) => refundThere,
    async check(trial) {
      const paid = await paidPayment(trial);
      await trial.options.refundThere?.(paid);
      const now = await trial.readUntil(paid.id, "a refund", ({ refunds }) => refunds?.length);
      expectEqual("the sum of the refunds", sum(...Object.values(sumsOf(now.refunds))), plain(paid.amount));
      expectStillPaid(paid, now);
      expectEqual(
        "a second read's refunds",
        sumsOf((await trial.read(paid.id)).refunds),
        sumsOf(now.refunds)
      );
    }
  },
  {
    name: "a dispute is listed, and keeps its id until it is won",
    applies: ({ dispute }) => dispute,
    async check(trial) {
      const paid = await paidPayment(trial);
      await trial.options.dispute?.(paid);
      const isDisputed = ({ disputes: disputes2 }) => disputes2?.some(({ status }) => status !== "won");
      const now = await trial.readUntil(paid.id, "a dispute that is open or lost", isDisputed);
      const disputes = now.disputes ?? [];
      const disputed = sum(...disputes.map(({ amount }) => amount));
      expect(!isLess(paid.amount, disputed), `a payment of ${paid.amount} has disputes of ${disputed}`);
      expectEqual("a disputed payment's refunds", sumsOf(now.refunds), {});
      expectStillPaid(paid, now);
      if (!trial.options.winDispute) return;
      await trial.options.winDispute(paid);
      const won = await trial.readUntil(paid.id, "a dispute that is won", (read) => !isDisputed(read));
      expectEqual(
        "the won dispute's id",
        won.disputes?.map(({ id }) => id) ?? [],
        disputes.map(({ id }) => id)
      );
    }
  }
];

// js/testing/provider-trial.ts
var POLL_MS = 250;
async function errorOf(what, work) {
  const failure = await work.then(
    () => void 0,
    (error) => ({ error })
  );
  expect(failure, `${what} succeeded`);
  return Object(failure.error);
}
function queuedOrder({ amount, currency }, method) {
  return {
    ...{ id: `conformance-${crypto.randomUUID()}`, token: crypto.randomUUID().replaceAll("-", "") },
    ...{ amount, currency, provider: null, method, data: null, returnUrl: null, lookup: [] },
    ...{ state: "queued", revision: 1, cancelled: false, forgotten: false, transferSeen: false },
    ...{ createdAt: Date.now(), paidAt: null, fulfilledAt: null, forgettableAt: null },
    ...{ payment: null, paidBy: null, payments: [], ledger: [] },
    ...{ problems: [], history: [], decisions: [], refusals: {} }
  };
}
var serial = 0;
var Trial = class {
  constructor(provider, options) {
    this.provider = provider;
    this.options = options;
    this.method = options.method ?? null;
    this.#timeoutMs = options.timeoutMs ?? 3e4;
  }
  provider;
  options;
  method;
  #timeoutMs;
  #references = /* @__PURE__ */ new Map();
  /** Rejects if the call hangs, whether or not it heeds its signal. */
  async call(name, work) {
    const controller = new AbortController();
    const answer = await within(this.#timeoutMs, Promise.all([work(controller.signal)]));
    if (!answer) controller.abort();
    expect(answer, `${name} did not answer within ${this.#timeoutMs} ms`);
    return answer[0];
  }
  /** A function that sends one new request each time that it is called, with the same key. */
  async request({ amount, currency } = this.options) {
    const { provider, method } = this;
    const order = queuedOrder({ amount, currency }, method);
    const reference = `tillwatch:10:Caf\xE9 & Tea:${order.id}`;
    const request = { order, amount, currency, method, serial: ++serial, reference };
    const key = crypto.randomUUID();
    const prepared = await this.call("prepare", () => provider.prepare?.(request)) ?? null;
    return async () => {
      const made = await this.call(
        "create",
        (signal) => provider.create({ ...request, key, prepared, signal })
      );
      expect(made?.id, "create gave no payment");
      this.#references.set(made.id, request.reference);
      if (!("outcome" in made)) return this.read(made.id);
      checkPayment("create", made);
      return made;
    };
  }
  async create(price) {
    return (await this.request(price))();
  }
  /** The `reference` that a payment was made with. */
  referenceOf({ id }) {
    return this.#references.get(id);
  }
  /** Pays a payment in full, and gives it once it reads as paid. */
  async pay(payment) {
    await this.options.pay?.(payment);
    return this.readUntil(payment.id, "paid", ({ outcome }) => outcome === "paid");
  }
  /** A function that sends one attempt at a refund each time that it is called, with the same key. */
  async refundRequest(payment, amount) {
    const destination = await this.options.refundDestination?.(payment, amount) ?? null;
    const request = {
      paymentId: payment.id,
      amount,
      currency: payment.currency,
      destination,
      key: crypto.randomUUID()
    };
    return async () => {
      const refund = await this.call(
        "refund",
        (signal) => this.provider.refund?.({ ...request, signal })
      );
      checkReversal("refund", "refund", refund);
      expectEqual("the refund's key", refund.key ?? request.key, request.key);
      return refund;
    };
  }
  async read(id, refundIds = []) {
    const { provider, method } = this;
    const payment = await this.call("read", (signal) => provider.read(id, { method, refundIds, signal }));
    checkPayment("read", payment);
    return payment;
  }
  /** Reads a payment until it `is` as `wanted` says, since a provider may take a moment to notice. */
  async readUntil(id, wanted, is, refundIds) {
    for (const deadline = Date.now() + this.#timeoutMs; ; await sleep(POLL_MS)) {
      const payment = await this.read(id, refundIds);
      expectEqual("read's id", payment.id, id);
      if (is(payment)) return payment;
      expect(Date.now() < deadline, `read gave ${described(payment)}, not ${wanted}`);
    }
  }
};
function described({ outcome, received, refunds = [], disputes = [] }) {
  return [
    `${outcome} with ${received} received`,
    ...refunds.map(({ amount, status }) => `a refund of ${amount} (${status})`),
    ...disputes.map(({ amount, status }) => `a dispute of ${amount} (${status})`)
  ].join(" and ");
}

// js/testing/provider-rules.ts
var CALLS = ["create", "read", "cancel", "refund"];
var sumOf = ({ amount, currency }) => `${plain(amount)} ${currency.toUpperCase()}`;
var termsOf = (payment) => ({
  id: payment.id,
  asks: sumOf(payment),
  price: payment.price ? sumOf(payment.price) : null
});
var receivedBy = ({ received }) => plain(received ?? "0");
var unknownId = () => `conformance-${crypto.randomUUID()}`;
var paymentRules = [
  {
    name: "it names its account, and states its limits in whole numbers",
    async check({ provider: { account, limits = [], keyRetentionMs = 1 } }) {
      expect(isText(account) && account.length <= 200, "account is not text of 200 characters at most");
      expect(keyRetentionMs > 0, "keyRetentionMs is not positive");
      for (const { size, windowMs, calls } of limits) {
        expect(
          isWholeNumber(size, 1, Infinity) && isWholeNumber(windowMs, 1, Infinity),
          "a limit has no whole size or windowMs"
        );
        expect(calls?.length && calls.every((call) => CALLS.includes(call)), "a limit names no known calls");
      }
    }
  },
  {
    name: "a new payment is pending and empty, and says where to pay",
    async check(trial) {
      const payment = await trial.create();
      expectEqual("create's outcome", payment.outcome, "pending");
      expect(receivedBy(payment) === "0", `a new payment has received ${payment.received}`);
      expect(payment.address || payment.uri || payment.url, "a new payment has no address, uri or url");
      expect((payment.expiresAt ?? Infinity) > Date.now() - 6e4, "a new payment has already expired");
    }
  },
  {
    name: "a payment asks for the price, or reports the price that it was converted from",
    async check(trial) {
      const payment = await trial.create();
      const [asked, given] = [trial.options, payment.price ?? payment];
      const isSameCurrency = given.currency.toUpperCase() === asked.currency.toUpperCase();
      expect(
        isSameCurrency && !isLess(given.amount, asked.amount) && isLess(given.amount, shifted(asked.amount, 1)),
        `a payment of ${sumOf(asked)} is for ${sumOf(given)}`
      );
      expect(isLess("0", payment.amount), "the payment asks for nothing");
      expect(
        payment.price?.currency.toUpperCase() !== payment.currency.toUpperCase(),
        "a payment reports a price although nothing was converted"
      );
    }
  },
  {
    name: "each key gets a payment of its own, which reads back with the same terms",
    async check(trial) {
      const payments = [await trial.create(), await trial.create()];
      expect(payments[0]?.id !== payments[1]?.id, "two keys gave one payment");
      for (const payment of payments)
        expectEqual("read", termsOf(await trial.read(payment.id)), termsOf(payment));
    }
  },
  {
    name: "an unpaid payment gives back its reference, and has no refund or dispute",
    async check(trial) {
      const { provider, options } = trial;
      const { onWarning = (message) => console.warn(`tillwatch: ${provider.account}: ${message}`) } = options;
      const made = await trial.create();
      await trial.create();
      const payment = await trial.read(made.id);
      const faults = faultsInUnpaid(provider, payment, trial.referenceOf(made));
      expect(faults.length === 0, faults.join("; "));
      for (const warning of [...blindSpots(provider, payment), ...payment.warnings ?? []])
        onWarning(warning);
    }
  },
  {
    name: "a repeated key gives the same payment",
    applies: (_, { keyRetentionMs }) => keyRetentionMs,
    async check(trial) {
      const send = await trial.request();
      const first = await send();
      expectEqual("the repeated create", termsOf(await send()), termsOf(first));
    }
  },
  {
    name: "reading a payment that does not exist fails",
    async check(trial) {
      const context = { method: trial.method, refundIds: [] };
      await trial.call(
        "read",
        (signal) => errorOf("reading an unknown id", trial.provider.read(unknownId(), { ...context, signal }))
      );
    }
  },
  {
    name: "a refusal is a ProviderError",
    applies: ({ refused }) => refused,
    async check(trial) {
      const { name, code, message } = await errorOf(
        "a create at the refused price",
        trial.create(trial.options.refused)
      );
      expect(
        name === "ProviderError" && code === "refused",
        `the refusal is not a ProviderError that is refused: ${message}`
      );
    }
  },
  {
    name: "a paid payment reads as paid in full, and pays no other",
    applies: ({ pay }) => pay,
    async check(trial) {
      const [payment, other] = [await trial.create(), await trial.create()];
      const paid = await trial.pay(payment);
      expectEqual("read", termsOf(paid), termsOf(payment));
      expect(
        paid.received === null || receivedBy(paid) === plain(paid.amount),
        `a payment of ${sumOf(paid)} was paid in full, but has received ${paid.received}`
      );
      const unpaid = await trial.read(other.id);
      expect(
        unpaid.outcome !== "paid" && receivedBy(unpaid) === "0",
        "a payment that nobody paid has money too"
      );
    }
  },
  {
    name: "a part payment never passes for the whole",
    applies: ({ payPart }) => payPart,
    async check(trial) {
      const payment = await trial.create();
      await trial.options.payPart?.(payment);
      const short = await trial.readUntil(
        payment.id,
        "a part",
        (read) => read.received === null || receivedBy(read) !== "0"
      );
      const isWhole = short.received === null ? short.outcome === "paid" : !isLess(short.received, payment.amount);
      expect(
        !isWhole,
        `a part of ${sumOf(payment)} reads as ${short.outcome} with ${short.received} received`
      );
    }
  },
  {
    name: "an unpaid payment expires empty",
    applies: ({ expire }) => expire,
    async check(trial) {
      const payment = await trial.create();
      await trial.options.expire?.(payment);
      const expired = await trial.readUntil(payment.id, "expired", ({ outcome }) => outcome === "expired");
      expect(receivedBy(expired) === "0", `an unpaid payment has received ${expired.received}`);
    }
  },
  {
    name: "a cancelled payment has ended",
    applies: (_, { cancel }) => cancel,
    async check(trial) {
      const { id } = await trial.create();
      await trial.call("cancel", (signal) => trial.provider.cancel?.(id, { method: trial.method, signal }));
      await trial.readUntil(
        id,
        "ended",
        ({ outcome }) => ["cancelled", "expired", "failed"].includes(outcome)
      );
    }
  },
  {
    name: "no secret is in its account, its payments or its errors",
    applies: ({ secrets }) => secrets,
    async check(trial) {
      const { secrets = [], refused } = trial.options;
      const payment = await trial.create();
      const words = (error) => `${error} ${error?.cause} ${JSON.stringify(error)}`;
      const texts = {
        account: trial.provider.account,
        "a new payment": JSON.stringify(payment),
        "a payment that was read": JSON.stringify(await trial.read(payment.id)),
        "a failed read's error": await trial.read(unknownId()).then(String, words),
        "a refusal": refused ? await trial.create(refused).then(String, words) : ""
      };
      for (const [place, text2] of Object.entries(texts)) {
        const isLeaked = (secret) => text2.includes(secret) || text2.includes(encodeURIComponent(secret));
        expect(!secrets.some(isLeaked), `${place} holds a secret`);
      }
    }
  }
];

// js/testing/provider-webhook-rules.ts
async function paidDelivery(trial) {
  const payment = await trial.create();
  await trial.options.pay?.(payment);
  return [payment, await trial.options.delivery?.(payment)];
}
var deliver = (trial, delivery, knows) => trial.call(
  "webhook",
  (signal) => trial.provider.webhook?.(delivery, { signal, isOurs: async (id, reference) => knows(id, reference) })
);
function spoilt(text2) {
  const changed = text2.replace(/[a-z\d]{16,}/gi, (run) => (run[0] === "0" ? "1" : "0") + run.slice(1));
  return changed === text2 ? `${text2}0` : changed;
}
async function forgeriesOf(delivery) {
  const [body, url, headers] = [await delivery.arrayBuffer(), new URL(delivery.url), new Headers()];
  delivery.headers.forEach(
    (value, name) => void headers.set(name, name.startsWith("content-") ? value : spoilt(value))
  );
  const query = new URLSearchParams();
  url.searchParams.forEach((value, name) => void query.set(name, spoilt(value)));
  return {
    "no signature": new Request(url.origin, { method: "POST", body }),
    "a wrong signature": new Request(`${url.origin}${spoilt(url.pathname)}?${query}`, {
      method: "POST",
      headers,
      body
    })
  };
}
var webhookRules = [
  {
    name: "a true webhook names its payment, also one that the till knows only by its reference",
    applies: ({ delivery }) => delivery,
    async check(trial) {
      const [known, first] = await paidDelivery(trial);
      expectEqual("webhook", await deliver(trial, first, (id) => id === known.id), known.id);
      const [lost, second] = await paidDelivery(trial);
      const named = await deliver(trial, second, (_, reference) => reference === trial.referenceOf(lost));
      expect(
        named === lost.id,
        "webhook hides a payment that the store has lost: isOurs needs the payment's reference"
      );
    }
  },
  {
    name: "a false webhook is a WebhookError, and asks the till nothing",
    applies: ({ delivery }) => delivery,
    async check(trial) {
      const [, delivery] = await paidDelivery(trial);
      for (const [flaw, forgery] of Object.entries(await forgeriesOf(delivery))) {
        const what = `a webhook with ${flaw}`;
        let hasAsked = false;
        const { name } = await errorOf(
          what,
          deliver(trial, forgery, () => hasAsked = true)
        );
        expectEqual(what, name, "WebhookError");
        expect(!hasAsked, `${what} was passed to isOurs`);
      }
    }
  }
];

// js/testing/provider-conformance.ts
var AFTER_PAYING = ["delivery", "refundDestination", "settleRefund", "refundThere", "dispute"];
function providerConformance(provider, options) {
  if (!hasMethods(provider, "create", "read")) refuse("provider must be a provider, with create and read");
  checkOptions(options, optionRules);
  if (!options.amount || !options.currency) refuse("options.amount and options.currency are required");
  for (const name of AFTER_PAYING)
    if (options[name] && !options.pay) refuse(`options.${name} needs options.pay`);
  if (options.delivery && !provider.webhook) refuse("options.delivery needs a provider that has webhook");
  if (options.winDispute && !options.dispute) refuse("options.winDispute needs options.dispute");
  if (options.pay && provider.refundDestination && !options.refundDestination)
    refuse(`options.refundDestination is missing, and a refund needs a ${provider.refundDestination}`);
  return [...paymentRules, ...webhookRules, ...refundRules].filter(({ applies }) => !applies || applies(options, provider)).map(({ name, check }) => ({ name, run: () => check(new Trial(provider, options)) }));
}
export {
  providerConformance,
  storeConformance
};
