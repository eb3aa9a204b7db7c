import {
  DEFAULT_MAX_BODY_BYTES,
  LARGEST_BODY_BYTES,
  check,
  checkVerifierOptions,
  eventId,
  field,
  keys,
  lookupIn,
  readClaims,
  sign,
  signRules,
  startCore,
  timeOf,
  toSecrets,
  verify,
  verifyMacs
} from "./chunk-7WF7STYG.js";
import {
  borrowBytes,
  bytesOf,
  concat,
  isWorker,
  rawBody,
  readBody,
  textOf
} from "./chunk-V7ASL4D7.js";
import {
  WebhookError,
  refuseBrowserPage
} from "./chunk-A4FO7MZO.js";
import {
  checkOptions,
  isText,
  refuse
} from "./chunk-XR4RZTO4.js";

// js/webhook/delivery.ts
var VerifiedDelivery = class {
  secretIndex;
  timestamp;
  #body;
  #unreadIdField;
  #id;
  #bytes;
  /** No one else may hold `body`, since it is read later. */
  constructor(accepted, body, idField) {
    this.secretIndex = accepted.secretIndex;
    this.timestamp = accepted.timestamp ?? null;
    this.#body = accepted.sortedBody ?? body;
    this.#unreadIdField = idField;
    if (!idField) this.#id = accepted.id;
  }
  get id() {
    if (this.#unreadIdField) this.#id = eventId(this.text(), this.#unreadIdField);
    this.#unreadIdField = void 0;
    return this.#id ?? null;
  }
  get bytes() {
    this.#bytes ??= bytesOf(this.#body);
    return this.#bytes;
  }
  text() {
    return textOf(this.#body);
  }
  json() {
    return JSON.parse(this.text());
  }
  field(path) {
    if (!isText(path)) refuse("field takes a dotted path");
    return field(this.text(), path) ?? null;
  }
};

// js/webhook/native-hmac.ts
var webCrypto = (fasterFromLength) => ({
  fasterFromLength,
  withKeys(keys2, bits) {
    const algorithm = { name: "HMAC", hash: `SHA-${bits}` };
    const load = (key) => crypto.subtle.importKey("raw", key, algorithm, false, ["sign"]);
    let loaded;
    return async (parts) => {
      loaded ??= await Promise.all(keys2.map(load));
      const content = borrowBytes(...parts);
      const signing = loaded.map((key) => crypto.subtle.sign("HMAC", key, content));
      const macs = [];
      for (const mac of signing) macs.push(new Uint8Array(await mac));
      return concat(macs);
    };
  }
});
var nodeCrypto = (fasterFromLength, { createHmac }) => ({
  fasterFromLength,
  withKeys: (keys2, bits) => (parts) => concat(
    keys2.map(
      (key) => parts.reduce((mac, part) => mac.update(part), createHmac(`sha${bits}`, key)).digest()
    )
  )
});
function detect() {
  if (isWorker()) return webCrypto(2 * 1024);
  const node = globalThis.process?.versions?.node && globalThis.process.getBuiltinModule?.("node:crypto");
  if (node) return nodeCrypto(5 * 1024, node);
  return globalThis.crypto?.subtle ? webCrypto(32 * 1024) : webCrypto(Number.POSITIVE_INFINITY);
}
var detected;
var nativeHmac = () => detected ??= detect();

// js/webhook/core-verifier.ts
function unlessRefused(result) {
  const { code, message } = result;
  if (code) throw new WebhookError(code, message);
  return result;
}
var unlessMisused = (result) => typeof result === "string" ? refuse(result) : result;
var CoreVerifier = class {
  #setup;
  #summary;
  #idField;
  #computeMacs;
  constructor(setup) {
    startCore();
    this.#setup = setup;
    this.#summary = unlessMisused(check(setup));
    this.#idField = setup.idField ?? this.#summary.idField;
  }
  get hasEventId() {
    return this.#idField !== void 0 || this.#summary.hasIdHeader;
  }
  verify(headers, body, now) {
    const verdict = verify(this.#setup, lookupIn(headers), borrowBytes(body), now);
    return new VerifiedDelivery(unlessRefused(verdict), body, this.#idField);
  }
  /** As `verify`, but a large body is hashed by the runtime. The core still parses, compares and decides. */
  verifyFastest(headers, body, now) {
    const bits = this.#summary.hostHashBits;
    if (bits === void 0 || body.length < nativeHmac().fasterFromLength)
      return this.verify(headers, body, now);
    this.#computeMacs ??= nativeHmac().withKeys(keys(this.#setup), bits);
    return this.#verifyWith(this.#computeMacs, headers, body, now);
  }
  sign(headers, body, id, now) {
    const signedId = this.#summary.hasIdHeader ? id ?? crypto.randomUUID() : "";
    return unlessMisused(sign(this.#setup, lookupIn(headers), borrowBytes(body), signedId, now));
  }
  async #verifyWith(computeMacs, headers, body, now) {
    const {
      before = "",
      after = "",
      signatures,
      timestamp,
      id
    } = unlessRefused(readClaims(this.#setup, lookupIn(headers)));
    const macs = await computeMacs([before, body, after]);
    const secretIndex = unlessRefused(verifyMacs(this.#setup, signatures, timestamp, macs, now));
    return new VerifiedDelivery({ secretIndex, timestamp, id, sortedBody: void 0 }, body, this.#idField);
  }
};

// js/webhook/same-options.ts
var isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
function copyToCompare(value) {
  if (typeof value !== "object") return value;
  if (!isPlain(value)) return /* @__PURE__ */ Symbol();
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, copyToCompare(member)]));
}
function isSame(value, earlier) {
  if (value === earlier) return true;
  if (!isPlain(value) || !isPlain(earlier)) return false;
  for (const name in value) if (!(name in earlier && isSame(value[name], earlier[name]))) return false;
  for (const name in earlier) if (!(name in value)) return false;
  return true;
}

// js/webhook/sorted-json.ts
function sortJson(body, arraysAsObjects, maxDepth) {
  function sorted(value, depth) {
    if (typeof value !== "object" || !value) return value;
    if (depth > maxDepth) throw new RangeError();
    if (Array.isArray(value) && !arraysAsObjects) return value.map((item) => sorted(item, depth + 1));
    const members = Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1);
    return Object.fromEntries(members.map(([name, member]) => [name, sorted(member, depth + 1)]));
  }
  try {
    return bytesOf(JSON.stringify(sorted(JSON.parse(textOf(body)), 1)));
  } catch {
    return void 0;
  }
}

// js/webhook/verifier.ts
var latest;
function createVerifier(options) {
  refuseBrowserPage("createVerifier");
  if (!latest || !isSame(options, latest.options)) {
    latest = { verifier: newVerifier(options), options: copyToCompare(options) };
  }
  return { ...latest.verifier };
}
var verifiersMade = 0;
function newVerifier(options) {
  checkVerifierOptions(options);
  const { scheme, toleranceSeconds, maxBodyBytes = DEFAULT_MAX_BODY_BYTES, url, idField } = options;
  const core = new CoreVerifier({
    serial: verifiersMade++,
    scheme: typeof scheme === "object" ? Object.assign(/* @__PURE__ */ Object.create(null), scheme) : scheme,
    secrets: toSecrets(options.secret),
    toleranceSeconds,
    url,
    idField,
    sortJson
  });
  return {
    hasEventId: core.hasEventId,
    async verify(input, options2) {
      const now = timeOf(options2);
      const body = "bodyUsed" in input ? await readBody(input, maxBodyBytes) : rawBody(input.body, maxBodyBytes);
      return core.verifyFastest(input.headers ?? {}, body, now);
    },
    verifySync: (input, options2) => core.verify(input.headers ?? {}, rawBody(input.body, maxBodyBytes), timeOf(options2)),
    sign(options2) {
      checkOptions(options2, signRules);
      const { body = refuse("options.body is required"), id, headers = {}, now = Date.now() } = options2;
      return core.sign(headers, rawBody(body, LARGEST_BODY_BYTES), id, now);
    }
  };
}

export {
  createVerifier
};
