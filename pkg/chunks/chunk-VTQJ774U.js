import {
  fromBase64
} from "./chunk-6FP5UDMK.js";
import {
  sleep,
  within
} from "./chunk-UMFIZ6QE.js";
import {
  refuse
} from "./chunk-XR4RZTO4.js";

// js/common/per-store.ts
function perStore() {
  const stores = /* @__PURE__ */ new WeakMap();
  return (store, name, make) => {
    const values = stores.get(store) ?? /* @__PURE__ */ new Map();
    const value = values.get(name) ?? make();
    stores.set(store, values.set(name, value));
    return value;
  };
}

// js/common/update-record.ts
var GIVE_UP_MS = 1e4;
var FEWEST_TRIES = 5;
var LONGEST_PAUSE_MS = 250;
var SHORTEST_ROUND_TRIP_MS = 2;
var STALE_PAUSES_MS = [10, 50, 250, 750];
var staleReads = (key) => new Error(
  `tillwatch: the store refuses to write the record ${key}, yet keeps reading the same version of it. Its reads come from a cache or a replica: turn off the pooler's query cache (Hyperdrive has one by default), and connect to the primary`
);
async function updateRecord(records, key, revise) {
  const start = Date.now();
  let lost = { version: -1, times: 0 };
  for (let losses = 1; ; losses++) {
    const asked = Date.now();
    const stored = await records.read(key);
    const { answer, write } = revise(stored?.value ?? null);
    const version = (stored?.version ?? 0) + 1;
    if (!write || await records.write(key, { ...write, version })) return answer;
    lost = { version, times: version === lost.version ? lost.times + 1 : 1 };
    if (lost.times > 1) {
      const pauseMs = STALE_PAUSES_MS[lost.times - 2];
      if (pauseMs === void 0) throw staleReads(key);
      await sleep(pauseMs);
      continue;
    }
    if (Date.now() - start > GIVE_UP_MS && losses >= FEWEST_TRIES)
      throw new Error(`tillwatch: too many writers for the record ${key}`);
    const roundTripMs = Date.now() - asked;
    if (roundTripMs >= SHORTEST_ROUND_TRIP_MS) {
      await sleep(Math.random() * Math.min(roundTripMs * 2 ** losses, LONGEST_PAUSE_MS));
    }
  }
}

// js/common/known-record.ts
var KnownRecord = class {
  /** `undefined` until the first read, and `null` if there is no record. */
  latest;
  #records;
  #key;
  constructor(records, key, latest) {
    this.#records = records;
    this.#key = key;
    this.latest = latest;
  }
  /** As `updateRecord`, which it falls back on. */
  async update(trust, revise) {
    const known = this.latest;
    if (trust !== "never" && known !== void 0) {
      const { answer, write } = revise(known?.value ?? null);
      if (write ? await this.#write({ ...write, version: (known?.version ?? 0) + 1 }) : trust === "fully") {
        return answer;
      }
    }
    return updateRecord(
      { read: () => this.#read(), write: (_, record) => this.#write(record) },
      this.#key,
      revise
    );
  }
  async #read() {
    this.latest = await this.#records.read(this.#key);
    return this.latest;
  }
  async #write(record) {
    const isWritten = await this.#records.write(this.#key, record);
    if (isWritten) this.latest = { version: record.version, value: record.value };
    return isWritten;
  }
};

// js/common/shared-record.ts
var DOWN_AFTER_MS = 1e3;
var STAYS_DOWN_MS = 5e3;
var TAKE_OVER_MS = DOWN_AFTER_MS / 2;
var POLL_MS = 10;
var MICROTASKS = 96;
var SharedRecord = class {
  #open;
  #key;
  #codec;
  #known;
  #jobs = /* @__PURE__ */ new Set();
  /** The job whose call is now reading and writing the record for all of them. */
  #writer;
  /** Whether no other process has written it lately, so that a write need not read it first. */
  #isAlone = false;
  /** How many times the store has answered. */
  #answers = 0;
  #downUntil = 0;
  constructor(open, key, codec) {
    this.#open = open;
    this.#key = key;
    this.#codec = codec;
    const counted = (answer) => {
      this.#answers++;
      return answer;
    };
    const records = {
      read: async (key2) => counted(await open().read(key2)),
      write: async (key2, record) => counted(await open().write(key2, record))
    };
    this.#known = new KnownRecord(records, key);
  }
  /** Makes a change, however long that takes, and rejects if the store fails. After a slow store, it may be made twice. */
  async update(change) {
    const outcome = await this.#enqueue({ change, mayGuess: true }, Number.POSITIVE_INFINITY);
    if (outcome) return outcome.answer;
    const [answer] = await updateRecord(this.#open(), this.#key, (value) => this.#revise([change], value));
    return answer;
  }
  /** Makes a change. Gives `undefined` if the store fails, or takes longer than `withinMs`. */
  tryUpdate(change, withinMs) {
    return this.#enqueue({ change, mayGuess: false }, withinMs);
  }
  async #enqueue(job, withinMs) {
    if (Date.now() < this.#downUntil) return void 0;
    this.#jobs.add(job);
    let writing = this.#writer ? void 0 : this.#write(job);
    for (let count = 0; count < MICROTASKS && !job.outcome; count++) {
      await void 0;
      if (!job.outcome && !this.#writer) writing = this.#write(job);
    }
    let lastAnswer = { count: this.#answers, writer: this.#writer, atMs: 0 };
    for (let waitedMs = 0; !job.outcome && waitedMs < withinMs; waitedMs += POLL_MS) {
      if (lastAnswer.count !== this.#answers) {
        lastAnswer = { count: this.#answers, writer: this.#writer, atMs: waitedMs };
      }
      const silentMs = waitedMs - lastAnswer.atMs;
      if (silentMs >= DOWN_AFTER_MS) {
        this.#markDown();
        break;
      }
      const isSameWriter = this.#writer === lastAnswer.writer;
      const isWriterStalled = silentMs >= TAKE_OVER_MS && isSameWriter && this.#writer !== job;
      if (!this.#writer || isWriterStalled) writing = this.#write(job);
      await (this.#writer === job && writing ? within(POLL_MS, writing) : sleep(POLL_MS));
    }
    if (this.#jobs.delete(job)) this.#writer = void 0;
    return job.outcome === "failed" ? void 0 : job.outcome;
  }
  /** Makes every waiting change, and gives each job its outcome. It never rejects. */
  async #write(writer) {
    this.#writer = writer;
    const versionBefore = this.#known.latest?.version ?? 0;
    let jobs = [];
    try {
      const answers = await this.#known.update(
        this.#isAlone && writer.mayGuess ? "toWrite" : "never",
        (value) => {
          jobs = [...this.#jobs];
          return this.#revise(
            jobs.map(({ change }) => change),
            value
          );
        }
      );
      this.#isAlone = (this.#known.latest?.version ?? 0) <= versionBefore + 1;
      for (const [index, job] of jobs.entries()) this.#finish(job, { answer: answers[index] });
    } catch {
      if (this.#writer === writer) this.#failAll();
    }
    if (this.#writer === writer) this.#writer = void 0;
  }
  #revise(changes, value) {
    const stored = this.#codec.decode(value);
    let latest;
    const answers = changes.map((change) => {
      const { answer, changed } = change(latest ?? stored);
      latest = changed ?? latest;
      return answer;
    });
    return {
      answer: answers,
      write: latest === void 0 ? null : { value: this.#codec.encode(latest), due: {} }
    };
  }
  #finish(job, outcome) {
    if (this.#jobs.delete(job)) job.outcome = outcome;
  }
  #failAll() {
    for (const job of this.#jobs) this.#finish(job, "failed");
  }
  #markDown() {
    this.#downUntil = Date.now() + STAYS_DOWN_MS;
    this.#writer = void 0;
    this.#failAll();
  }
};

// js/common/pacer-record.ts
var VERSION = 1;
var pacers = perStore();
var storedPacer = (store, accountId) => pacers(
  store,
  accountId,
  () => new SharedRecord(() => store.records(`pacing:${accountId}`), "pacer", { decode, encode })
);
function encode(pacer) {
  return `${VERSION}:${btoa(pacer.reduce((text, byte) => text + String.fromCharCode(byte), ""))}`;
}
function decode(value) {
  if (value === null) return void 0;
  const [version, base64 = ""] = value.split(":");
  if (Number(version) > VERSION) throw new Error("tillwatch: a later release wrote the pacing record");
  try {
    return fromBase64(base64);
  } catch {
    return void 0;
  }
}

// js/common/lossless-json.ts
var PLAIN_KINDS = ["Object", "Array", "String", "Boolean"];
function losslessJson(subject, whole) {
  const paths = /* @__PURE__ */ new Map();
  return JSON.stringify(whole, function(name, value) {
    const parent = paths.get(this);
    const path = parent ? [...parent, name] : [];
    const fault = lostInJson(value, this[name], Array.isArray(this));
    if (fault)
      refuse(`"${name}" in ${subject} is ${fault}${path.length > 1 ? ` (at ${path.join(".")})` : ""}`);
    if (typeof value === "object") paths.set(value, path);
    return value;
  });
}
function lostInJson(value, given, isInArray) {
  const kind = Object.prototype.toString.call(value === null ? given : value).slice("[object ".length, -1);
  switch (kind) {
    case "Number":
      return Number.isFinite(Number(value)) ? void 0 : String(value);
    case "BigInt":
      return "a bigint; send it as a string";
    case "Date":
      return "an invalid Date";
    case "Promise":
      return "a promise; await it first";
  }
  if (["undefined", "function", "symbol"].includes(typeof value)) {
    return isInArray ? `of type ${typeof value}` : void 0;
  }
  const isOpaque = typeof value === "object" && value !== null && !PLAIN_KINDS.includes(kind);
  const isLost = isOpaque && (ArrayBuffer.isView(value) || Object.keys(value).length === 0);
  return isLost ? `of type ${kind}, which JSON cannot hold` : void 0;
}

export {
  perStore,
  updateRecord,
  KnownRecord,
  SharedRecord,
  storedPacer,
  losslessJson
};
