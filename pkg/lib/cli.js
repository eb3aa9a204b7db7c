import {
  blindSpots,
  faultsInUnpaid
} from "../chunks/chunk-23T3HRPQ.js";
import {
  memoryStore
} from "../chunks/chunk-QIDC6GWT.js";
import {
  diagnoseCapture
} from "../chunks/chunk-WQ3RNZ7R.js";
import {
  createTill
} from "../chunks/chunk-N3THSANQ.js";
import {
  describeNetworkError
} from "../chunks/chunk-S4YRHOAU.js";
import {
  createSandbox
} from "../chunks/chunk-FHFHXXUH.js";
import {
  createVerifier
} from "../chunks/chunk-MFJ7WBOO.js";
import {
  schemes
} from "../chunks/chunk-7WF7STYG.js";
import {
  hasMethods
} from "../chunks/chunk-XR4RZTO4.js";
import {
  __export
} from "../chunks/chunk-WSFCRVEQ.js";

// js/cli/diagnose.ts
var diagnose_exports = {};
__export(diagnose_exports, {
  run: () => run,
  usage: () => usage
});
import { parseArgs } from "node:util";

// js/cli/capture.ts
var REQUEST_LINE = /^[A-Z]+ (\S+)( HTTP\/[\d.]+)?$/;
var HEADER = /^([\w!#$%&'*+.^`|~-]+):([^\0\r]*)$/;
function withoutTrailingSpaces(body) {
  const text = Buffer.from(body).toString("latin1");
  return Buffer.from(text.replace(/(?<![ \t])[ \t]+$/gm, ""), "latin1");
}
function parseCapture(file) {
  const text = file.toString("latin1");
  const start = text.match(/^(\xef\xbb\xbf)?\s*/)?.[0].length ?? 0;
  if (start === text.length) throw new Error("the capture is empty");
  const [blank] = text.slice(start).matchAll(/\n[ \t\r]*\n/g);
  const end = blank ? start + blank.index : text.length;
  const lines = text.slice(start, end).trimEnd().split("\n");
  const target = lines[0]?.trimEnd().match(REQUEST_LINE)?.[1];
  const headers = new Headers();
  for (const [at, line] of lines.entries()) {
    const [, name, value = ""] = line.trimEnd().match(HEADER) ?? [];
    if (name) headers.append(name, value);
    else if (!(at === 0 && target) && !line.startsWith(":")) {
      const number = text.slice(0, start).split("\n").length + at;
      throw new Error(
        `line ${number} is not a header. A capture is UTF-8 text (not UTF-16): one "Name: value" on each line (ended by LF or CRLF, not a lone CR), an empty line, then the body`
      );
    }
  }
  const body = file.subarray(end + (blank?.[0].length ?? 0));
  const host = headers.get("host");
  const url = target?.startsWith("/") ? host ? `https://${host}${target}` : void 0 : target;
  return { headers, body, url };
}

// js/cli/input.ts
import { createReadStream } from "node:fs";
function requireSecret() {
  const secret = process.env.TILLWATCH_SECRET;
  if (!secret) throw new Error("set the environment variable TILLWATCH_SECRET to the webhook secret");
  return secret;
}
function parseScheme(argument) {
  try {
    return argument.trimStart().startsWith("{") ? JSON.parse(argument) : argument;
  } catch (error) {
    throw new Error(`--scheme must be a preset's name or JSON: ${error.message}`);
  }
}
function parseHttpUrl(name, argument) {
  if (/^https?:\/\//i.test(argument) && URL.canParse(argument)) return argument;
  throw new Error(`${name} must be a URL that begins with http:// or https://`);
}
var MOST_MEBIBYTES = 3;
async function readInput(path) {
  const chunks = [];
  let length = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    length += chunk.length;
    if (length > MOST_MEBIBYTES * 2 ** 20) throw new Error(`the input is larger than ${MOST_MEBIBYTES} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
var printable = (text) => text.replace(/\p{Cc}+/gu, " ").trim();

// js/cli/diagnose.ts
var usage = `Usage: TILLWATCH_SECRET=\u2026 tillwatch diagnose [FILE] [--url URL]

Reads a captured HTTP request (its headers, an empty line, then its body) from FILE or standard input,
and prints the createVerifier options that verify it. Exits with 1 if none do.

  --url URL   The URL that you registered, in case it is signed (default: from the capture)`;
function asCode(found, url) {
  const { content, idField, idHeader } = typeof found === "string" ? schemes[found] : found;
  const lines = [
    `scheme: ${JSON.stringify(found, null, 2).replaceAll("\n", "\n  ")},`,
    "secret: env.WEBHOOK_SECRET,",
    ...content?.includes("{url}") ? [`url: ${JSON.stringify(url)},`] : [],
    ...idField || idHeader ? [] : ["// To act once, add idField: the path of the event's own id in the body."]
  ];
  return `createVerifier({
${lines.map((line) => `  ${line}
`).join("")}});`;
}
async function run(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { url: { type: "string" } },
    allowPositionals: true
  });
  if (positionals.length > 1 || positionals.length === 0 && process.stdin.isTTY) {
    throw new Error(`give one file

${usage}`);
  }
  const secret = requireSecret();
  const capture = parseCapture(await readInput(positionals[0] ?? "-"));
  const url = values.url ?? capture.url;
  const diagnose = (body) => diagnoseCapture({ ...capture, body, secret, url }, true);
  const { scheme: asSaved, hints } = diagnose(capture.body);
  const tidied = withoutTrailingSpaces(capture.body);
  const scheme = asSaved ?? (tidied.length < capture.body.length ? diagnose(tidied).scheme : null);
  if (scheme) console.log(asCode(scheme, url));
  else console.log(["No scheme verifies this delivery.", ...hints.map(printable)].join("\n- "));
  return scheme !== null;
}

// js/cli/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  run: () => run2,
  usage: () => usage2
});
import { createInterface } from "node:readline/promises";
import { parseArgs as parseArgs2 } from "node:util";

// js/cli/doctor/show.ts
var MOST_PATHS = 60;
var sum = (amount, currency) => amount && `${amount} ${currency ?? "(no currency)"}`;
function showPayment(report, title, payment) {
  if (!payment) return;
  const { id, status, outcome, amount, currency, received, required, expiresAt } = payment;
  report.table(title, {
    id,
    status: `${status}, which is ${outcome}`,
    amount: sum(amount, currency) ?? "(none)",
    received: sum(received, currency),
    required: sum(required?.amount, required?.currency),
    expires: expiresAt ? new Date(expiresAt).toISOString() : "(never said)",
    network: payment.network,
    address: payment.address,
    memo: payment.memo,
    uri: payment.uri,
    url: payment.url
  });
}
async function showBuyersView(report, till, { token }) {
  const reply = await (await till.status(new Request(`https://shop.invalid/${token}`))).json();
  const { status, amount, currency, price, priceCurrency, network, address, memo, uri, paymentUrl } = reply;
  const isPayable = status === "pending" && Boolean(address || uri || paymentUrl);
  report.table("The buyer would see", {
    status: isPayable ? status : `${status}, and no way to pay`,
    send: isPayable ? sum(amount, currency) : null,
    price: sum(price, priceCurrency),
    network,
    address,
    memo,
    wallet: uri,
    page: paymentUrl
  });
  if (!isPayable) report.fault("The buyer would be shown no address, wallet link or page to pay on.");
}
function showRefunds(report, provider, payment) {
  const needs = provider.refundDestination ? `, given the buyer's ${provider.refundDestination}` : "";
  const seen = (isSeen) => isSeen ? "the till sees those made at the provider" : "none made at the provider is reported";
  report.table("Money that goes back", {
    sending: provider.refund ? `till.refund sends it${needs}` : "by other means, recorded with outside",
    refunds: seen(payment.refunds),
    disputes: seen(payment.disputes)
  });
}
function pathsIn(value, depth = 0) {
  if (typeof value !== "object" || value === null || depth > 8) return [];
  return Object.entries(value).flatMap(([name, part]) => {
    const below = pathsIn(part, depth + 1);
    return below.length > 0 ? below.map((path) => `${name}.${path}`) : name;
  });
}
function showReplyPaths(report, payment) {
  const paths = pathsIn(payment?.body).slice(0, MOST_PATHS);
  if (paths.length > 0) report.note(`The provider's reply has these paths: ${paths.join(", ")}`);
}

// js/cli/doctor/witness.ts
function witnessed(provider, seen) {
  const noting = {
    async create(request) {
      seen.reference = request.reference;
      const made = await provider.create(request);
      seen.paymentId = made?.id;
      return made;
    },
    async read(id, context) {
      const payment = await provider.read(id, context);
      seen.read ??= payment;
      return payment;
    }
  };
  return new Proxy(
    { ...provider, ...noting },
    {
      get(_, name) {
        const member = Reflect.get(Object.hasOwn(noting, name) ? noting : provider, name);
        return typeof member === "function" ? member.bind(provider) : member;
      }
    }
  );
}

// js/cli/doctor/examine.ts
var ONE_ONLY = new Error("the doctor makes only one payment");
function harmless(options, report, seen) {
  const { quote = (order) => order } = options;
  return {
    ...options,
    store: memoryStore(),
    namespace: "doctor",
    onPaid() {
    },
    onEnded: void 0,
    onRefund: void 0,
    onTrace: void 0,
    onProblem: (_, { kind, message }) => report.fault(`${message} (the problem ${kind})`),
    onError: (error) => error === ONE_ONLY || report.fault(error),
    // The till asks for a quote before each payment.
    quote(order) {
      if (seen.paymentId || report.hasFaults) throw ONE_ONLY;
      return quote(order);
    }
  };
}
async function examine(shopOptions, terms, report, agrees) {
  const [name, seen] = [terms.provider, {}];
  const options = harmless(shopOptions, report, seen);
  createTill(options);
  const provider = name ? options.providers?.[name] : options.provider;
  const inItsPlace = witnessed(provider, seen);
  const till = createTill({
    ...options,
    ...name ? { providers: { ...options.providers, [name]: inItsPlace } } : { provider: inItsPlace }
  });
  const id = `doctor-${crypto.randomUUID().slice(0, 8)}`;
  async function orderAfter(call) {
    const unfinished = [];
    await call({ ctx: { waitUntil: (work) => void unfinished.push(work) } }).catch(async (error) => {
      if (!await till.find(id)) throw error;
      if (error !== ONE_ONLY) report.fault(error);
    });
    await Promise.all(unfinished);
    return await till.find(id);
  }
  const subject = `a payment of ${terms.amount} ${terms.currency} at ${name ? `${name}, ` : ""}${provider.account}`;
  if (!await agrees(`Make ${subject}?`)) throw new Error("no payment was made; answer y, or give --yes");
  report.note(`Making ${subject}.`);
  const made = await orderAfter((context) => till.checkout({ id, ...terms }, context));
  const { paymentId, reference } = seen;
  if (!paymentId || !reference) {
    if (!report.hasFaults) report.fault("The provider made no payment. It may be busy, so try again.");
    return;
  }
  showPayment(report, "As made", made.payment);
  const read = await orderAfter((context) => till.settle(paymentId, { ...context, provider: name }));
  showPayment(report, "As read", read.payment);
  if (read.payment) await showBuyersView(report, till, read);
  else report.note(`The till would not show the payment ${paymentId} to the buyer.`);
  if (seen.read) {
    showRefunds(report, provider, seen.read);
    for (const fault of faultsInUnpaid(provider, seen.read, reference)) report.fault(fault);
    for (const warning of blindSpots(provider, seen.read)) report.note(warning);
  }
  if (report.hasFaults) showReplyPaths(report, read.payment);
  const { payment } = provider.cancel ? await orderAfter((context) => till.cancel(id, context)) : read;
  if (provider.cancel) showPayment(report, "After cancelling", payment);
  if (provider.cancel && payment?.outcome === "pending")
    report.fault("The payment is still pending after it was cancelled.");
  if (["pending", "unknown"].includes(payment?.outcome ?? "unknown")) {
    report.note(
      `The payment ${paymentId} may stay open until it expires. Do not pay it: no till is watching it.`
    );
  }
}

// js/cli/doctor/load.ts
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
var isProvider = (value) => hasMethods(value, "create", "read");
var isOptions = (value) => !hasMethods(value, "checkout") && ["provider", "providers"].some((name) => typeof Object(value)[name] === "object");
async function loadOptions(path) {
  const { default: first, ...named } = await import(pathToFileURL(resolve(path)).href);
  for (const exports of [
    { default: typeof first === "function" ? await first(process.env) : first },
    named
  ]) {
    for (const fits of [isOptions, isProvider]) {
      const [found, another] = Object.entries(exports).filter(([, value]) => fits(value));
      if (!found) continue;
      if (another)
        throw new Error(`${path} exports both ${found[0]} and ${another[0]}; make one the default export`);
      return isProvider(found[1]) ? { provider: found[1] } : found[1];
    }
  }
  throw new Error(
    `${path} exports neither a provider nor a till's options, with provider or providers. For Dedyx or xh, export api.provider(\u2026)`
  );
}
function namesToExamine({ providers }, wanted) {
  const names = Object.keys(providers ?? {});
  if (wanted === void 0) return names.length > 0 ? names : [void 0];
  if (names.includes(wanted)) return [wanted];
  throw new Error(
    names.length > 0 ? `--provider must be one of ${names.join(", ")}` : "the module has one provider, so leave out --provider"
  );
}

// js/cli/doctor/report.ts
var SECRET_NAME = /KEY|SECRET|TOKEN|PASSWORD/i;
var SHORTEST_SECRET = 8;
function safe(text) {
  const secrets = Object.entries(process.env).flatMap(
    ([name, value = ""]) => SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? value : []
  );
  const hidden = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);
  return printable(hidden.replace(/\p{Cf}/gu, ""));
}
function describe(error) {
  const { name, code, message = String(error), cause } = Object(error);
  const isNews = cause instanceof Error && !message.includes(cause.message);
  const hasCode = name === "ProviderError" || name === "TillError";
  const words = [message, isNews && `(${cause.message})`, hasCode && `(${code})`].filter(Boolean).join(" ");
  return safe(words.replace(/^tillwatch: /, ""));
}
var Report = class {
  #faults = /* @__PURE__ */ new Set();
  get hasFaults() {
    return this.#faults.size > 0;
  }
  note(text) {
    console.log(`
${safe(text)}`);
  }
  /** Rows with no value are left out. */
  table(title, rows) {
    this.note(title);
    for (const [name, value] of Object.entries(rows))
      if (value) console.log(`  ${name.padEnd(10)}${safe(value)}`);
  }
  fault(error) {
    this.#faults.add(describe(error));
  }
  /** Prints the faults, and returns whether there were none. */
  conclude() {
    this.note(
      this.hasFaults ? "Faults" : "No fault found. Nothing was paid, so the paid status, the webhook and refunds are untested."
    );
    for (const fault of this.#faults) console.log(`  - ${fault}`);
    return !this.hasFaults;
  }
};

// js/cli/doctor.ts
var usage2 = `Usage: tillwatch doctor MODULE --currency CODE [options]

Makes one payment at each provider, reads it, and cancels it if it can. Prints what the till understood and what
the buyer would see. Exits with 1 on a fault. Your store and your hooks are not used.

MODULE exports your provider or your till's options, or by default a function that makes them from process.env.

  --currency CODE    The price's currency
  --amount AMOUNT    The price (default: 1)
  --provider NAME    Only this one of several providers
  --method METHOD    The buyer's choice of coin or network
  --data JSON        The order's data, if your body or quote needs it
  --return-url URL   The order's returnUrl
  --yes              Do not ask first`;
function parseData(json) {
  try {
    return json === void 0 ? void 0 : JSON.parse(json);
  } catch {
    throw new Error("--data must be JSON");
  }
}
function asker() {
  let answers;
  return async (question) => {
    process.stdout.write(`${question} [y/N] `);
    answers ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const { value = "" } = await answers.next();
    return /^y(es)?$/i.test(value.trim());
  };
}
async function run2(args) {
  const string = { type: "string" };
  const flags = { currency: string, amount: string, method: string, data: string, "return-url": string };
  const { values, positionals } = parseArgs2({
    args,
    options: { ...flags, provider: string, yes: { type: "boolean" } },
    allowPositionals: true
  });
  if (positionals.length !== 1) throw new Error(`give one module

${usage2}`);
  const { amount = "1", currency, method, "return-url": returnUrl } = values;
  if (!currency) throw new Error("give the price's --currency");
  const terms = { amount, currency, method, returnUrl, data: parseData(values.data) };
  const agrees = asker();
  let isSound = true;
  try {
    const options = await loadOptions(positionals[0]);
    for (const provider of namesToExamine(options, values.provider)) {
      const report = new Report();
      await examine(
        options,
        { ...terms, provider },
        report,
        (question) => values.yes || agrees(safe(question))
      );
      isSound = report.conclude() && isSound;
    }
  } catch (error) {
    throw new Error(describe(error));
  }
  return isSound;
}

// js/cli/sandbox.ts
var sandbox_exports = {};
__export(sandbox_exports, {
  run: () => run3,
  usage: () => usage3
});
import { randomUUID } from "node:crypto";
import { once as once2 } from "node:events";
import { createServer } from "node:http";
import { parseArgs as parseArgs3 } from "node:util";

// node_modules/@remix-run/node-fetch-server/dist/lib/request-listener.js
import * as net from "node:net";

// node_modules/@remix-run/node-fetch-server/dist/lib/request-abort.js
var requestAbortReasons = /* @__PURE__ */ new WeakSet();
var RequestLifecycle = class {
  #controller = new AbortController();
  #finished = false;
  #closed = false;
  responseReader;
  get signal() {
    return this.#controller.signal;
  }
  get closed() {
    return this.#closed;
  }
  abort(reason) {
    if (!this.#finished)
      this.#controller.abort(reason);
  }
  close() {
    if (this.#closed)
      return;
    this.#closed = true;
    if (!this.#finished)
      this.#controller.abort();
    if (this.responseReader !== void 0) {
      void this.responseReader.cancel().catch(() => void 0);
    }
  }
  finish() {
    this.#finished = true;
  }
};
function observeResponseForRequestLifecycle(res, lifecycle) {
  res.on("close", () => lifecycle.close());
  res.on("finish", () => lifecycle.finish());
}
function isRequestAlreadyAborted(req) {
  if ("aborted" in req && req.aborted === true)
    return true;
  if ("readableAborted" in req && req.readableAborted === true)
    return true;
  return req.destroyed && !isRequestComplete(req);
}
function isRequestComplete(req) {
  if ("complete" in req && req.complete === true)
    return true;
  return req.readableEnded;
}
function createRequestAbortError() {
  let error = new DOMException("The request was aborted.", "AbortError");
  markRequestAbortReason(error);
  return error;
}
function markRequestAbortReason(error) {
  if (error != null && (typeof error === "object" || typeof error === "function")) {
    requestAbortReasons.add(error);
  }
}
function isRequestAbortReason(error) {
  return error != null && (typeof error === "object" || typeof error === "function") && requestAbortReasons.has(error);
}

// node_modules/@remix-run/node-fetch-server/dist/lib/request-listener.js
var http2ConnectionSpecificHeaders = [
  "connection",
  "http2-settings",
  "keep-alive",
  "proxy-connection",
  "te",
  "transfer-encoding",
  "upgrade"
];
function createRequestListener(handler, options) {
  let onError = options?.onError ?? defaultErrorHandler;
  let expectsClient = handler.length >= 2;
  return (req, res) => {
    let lifecycle = new RequestLifecycle();
    observeResponseForRequestLifecycle(res, lifecycle);
    let request;
    try {
      request = createRequestWithLifecycle(req, options, lifecycle);
    } catch (error) {
      return sendErrorResponse(res, onError, error, lifecycle);
    }
    let response;
    try {
      response = expectsClient ? handler(request, createClientAddress(req, options)) : handler(request);
    } catch (error) {
      if (isRequestAbortError(request, error))
        return Promise.resolve();
      return sendErrorResponse(res, onError, error, lifecycle, request);
    }
    if (isPromiseLike(response)) {
      return response.then((response2) => sendResponseForRequest(res, response2, request, onError, lifecycle), (error) => {
        if (isRequestAbortError(request, error))
          return;
        return sendErrorResponse(res, onError, error, lifecycle, request);
      });
    }
    return sendResponseForRequest(res, response, request, onError, lifecycle);
  };
}
function isResponseClosed(res, lifecycle) {
  return lifecycle.closed || res.destroyed;
}
async function sendErrorResponse(res, onError, error, lifecycle, request) {
  let response = await createErrorResponse(onError, error);
  if (isResponseClosed(res, lifecycle) || request?.signal.aborted || hasResponseStarted(res))
    return;
  try {
    await writeResponse(res, response, lifecycle);
  } catch (error2) {
    if (isResponseClosed(res, lifecycle) || request && isRequestAbortError(request, error2))
      return;
    res.destroy();
    console.error("Failed to write the error response", error2);
  }
}
function sendResponseForRequest(res, response, request, onError, lifecycle) {
  if (isResponseClosed(res, lifecycle) || request.signal.aborted)
    return;
  let contentLength;
  try {
    contentLength = writeResponseHead(res, response);
    if (response.body == null || res.req.method === "HEAD") {
      res.end();
      return;
    }
  } catch (error) {
    return handleResponseSendError(res, request, onError, error, lifecycle);
  }
  return writeResponseBody(res, response.body, lifecycle, contentLength).then(void 0, (error) => handleResponseSendError(res, request, onError, error, lifecycle));
}
async function handleResponseSendError(res, request, onError, error, lifecycle) {
  if (isResponseClosed(res, lifecycle))
    return;
  if (isRequestAbortError(request, error))
    return;
  if (hasResponseStarted(res)) {
    destroyResponse(res, error);
    void createErrorResponse(onError, error);
    return;
  }
  await sendErrorResponse(res, onError, error, lifecycle, request);
}
async function createErrorResponse(onError, error) {
  try {
    let response = await onError(error);
    if (response != null)
      return response;
    return error instanceof RequestAuthorityError || error instanceof RequestTargetError ? new Response("Bad Request", { status: 400 }) : internalServerError();
  } catch (error2) {
    console.error(`There was an error in the error handler: ${error2}`);
    return internalServerError();
  }
}
function defaultErrorHandler(error) {
  console.error(error);
}
function internalServerError() {
  return new Response("Internal Server Error", {
    status: 500,
    headers: {
      "Content-Type": "text/plain"
    }
  });
}
function isPromiseLike(value) {
  return typeof value.then === "function";
}
function isRequestAbortError(request, error) {
  return isRequestAbortReason(error) || request.signal.aborted && error === request.signal.reason;
}
function hasResponseStarted(res) {
  return res.headersSent;
}
function destroyResponse(res, error) {
  if (res.destroyed)
    return;
  if (error instanceof Error) {
    res.destroy(error);
  } else {
    res.destroy();
  }
}
var RequestBodySource = class {
  #req;
  #lifecycle;
  #controller;
  #requestEnded = false;
  #bodyClosed = false;
  constructor(req, lifecycle) {
    this.#req = req;
    this.#lifecycle = lifecycle;
  }
  start(controller) {
    this.#controller = controller;
    this.#req.on("error", this.#onError);
    if (isRequestAlreadyAborted(this.#req)) {
      this.#abort(createRequestAbortError(), true);
      return;
    }
    this.#req.on("data", this.#onData);
    this.#req.on("end", this.#onEnd);
    this.#req.on("aborted", this.#onAborted);
    this.#req.on("close", this.#onClose);
    if (isRequestAlreadyAborted(this.#req)) {
      this.#abort(createRequestAbortError(), true);
    }
  }
  pull() {
    this.#req.resume();
  }
  cancel() {
    if (this.#bodyClosed)
      return;
    this.#bodyClosed = true;
    this.#cleanup(false);
  }
  #cleanup(keepErrorListener) {
    this.#req.removeListener("data", this.#onData);
    this.#req.removeListener("end", this.#onEnd);
    if (!keepErrorListener)
      this.#req.removeListener("error", this.#onError);
    this.#req.removeListener("aborted", this.#onAborted);
    this.#req.removeListener("close", this.#onClose);
  }
  #close() {
    if (this.#bodyClosed)
      return;
    this.#bodyClosed = true;
    this.#cleanup(false);
    this.#controller?.close();
  }
  #abort(error, keepErrorListener) {
    if (this.#bodyClosed)
      return;
    this.#bodyClosed = true;
    this.#cleanup(keepErrorListener);
    this.#lifecycle.abort(error);
    this.#controller?.error(error);
  }
  #onData = (chunk) => {
    if (this.#controller == null)
      return;
    this.#controller.enqueue(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
    if (this.#controller.desiredSize != null && this.#controller.desiredSize <= 0) {
      this.#req.pause();
    }
  };
  #onEnd = () => {
    this.#requestEnded = true;
    this.#close();
  };
  #onError = (error) => {
    markRequestAbortReason(error);
    this.#abort(error, false);
  };
  #onAborted = () => {
    this.#abort(createRequestAbortError(), true);
  };
  #onClose = () => {
    if (!this.#requestEnded)
      this.#abort(createRequestAbortError(), true);
  };
};
function hasRequestBody(req, method) {
  if (method === "GET" || method === "HEAD")
    return false;
  if (req.httpVersionMajor === 1 && req.headers["transfer-encoding"] === void 0) {
    let contentLength = req.headers["content-length"];
    if (contentLength === void 0 || contentLength === "0") {
      return false;
    }
  }
  return true;
}
function createRequestWithLifecycle(req, options, lifecycle) {
  validateRequestTarget(req);
  let method = req.method ?? "GET";
  let protocol = getRequestProtocol(req, options);
  let host = getRequestHost(req, options);
  let url = `${protocol}//${host}${req.url}`;
  let init = {
    method,
    headers: createHeadersInit(req),
    signal: lifecycle.signal
  };
  if (hasRequestBody(req, method)) {
    init.body = new ReadableStream(new RequestBodySource(req, lifecycle));
    init.duplex = "half";
  }
  return new Request(url, init);
}
var RequestTargetError = class extends Error {
};
function validateRequestTarget(req) {
  let url = req.url;
  if (url === void 0)
    return;
  let backslashIndex = url.indexOf("\\");
  if (backslashIndex === -1)
    return;
  let queryIndex = url.indexOf("?");
  if (queryIndex === -1 || backslashIndex < queryIndex) {
    throw new RequestTargetError("Invalid request target: backslash in path");
  }
}
function getRequestProtocol(req, options) {
  return options?.protocol ?? (options?.trustProxy ? getForwardedProtocol(req.headers) : void 0) ?? ("encrypted" in req.socket && req.socket.encrypted ? "https:" : "http:");
}
function createClientAddress(req, options) {
  let forwardedClient = options?.trustProxy ? getForwardedClientAddress(req.headers) : void 0;
  return {
    address: forwardedClient?.address ?? req.socket.remoteAddress ?? "",
    family: forwardedClient?.family ?? req.socket.remoteFamily,
    port: forwardedClient?.port ?? req.socket.remotePort
  };
}
function getRequestHost(req, options) {
  let authority = getRequestAuthority(req);
  let host = options?.host ?? (options?.trustProxy ? getForwardedHost(req.headers) : void 0) ?? authority ?? getHeaderValue(req.headers, "host") ?? "localhost";
  validateRequestAuthority(host);
  return host;
}
var RequestAuthorityError = class extends Error {
};
var lastValidAuthority;
function validateRequestAuthority(authority) {
  if (authority === lastValidAuthority)
    return;
  if (isValidSimpleAuthority(authority)) {
    lastValidAuthority = authority;
    return;
  }
  parseRequestAuthority(authority);
}
function isValidSimpleAuthority(authority) {
  let len = authority.length;
  if (len === 0 || len > 259)
    return false;
  let hostEnd = len;
  let colonIndex = authority.lastIndexOf(":");
  if (colonIndex !== -1) {
    if (authority.indexOf(":") !== colonIndex || colonIndex === 0 || colonIndex === len - 1) {
      return false;
    }
    let port = 0;
    for (let i = colonIndex + 1; i < len; i++) {
      let digit = authority.charCodeAt(i) - 48;
      if (digit < 0 || digit > 9)
        return false;
      port = port * 10 + digit;
    }
    if (port > 65535)
      return false;
    hostEnd = colonIndex;
  }
  let labelStart = 0;
  let hasAlpha = false;
  let lastLabelHasAlphaOrHyphen = false;
  let dotCount = 0;
  for (let i = 0; i < hostEnd; i++) {
    let code = authority.charCodeAt(i);
    if (code === 46) {
      if (i === labelStart)
        return false;
      dotCount++;
      labelStart = i + 1;
      lastLabelHasAlphaOrHyphen = false;
    } else if (code >= 97 && code <= 122 || code >= 65 && code <= 90) {
      hasAlpha = true;
      lastLabelHasAlphaOrHyphen = true;
    } else if (code >= 48 && code <= 57) {
    } else if (code === 45) {
      if (i === labelStart || i + 1 === hostEnd || authority.charCodeAt(i + 1) === 46) {
        return false;
      }
      if (i - labelStart === 2 && authority.charCodeAt(i + 1) === 45) {
        return false;
      }
      lastLabelHasAlphaOrHyphen = true;
    } else {
      return false;
    }
  }
  if (labelStart === hostEnd)
    return false;
  if (hasAlpha) {
    if (!lastLabelHasAlphaOrHyphen)
      return false;
    if (authority.charCodeAt(labelStart) === 48 && labelStart + 1 < hostEnd) {
      let second = authority.charCodeAt(labelStart + 1);
      if (second === 120 || second === 88)
        return false;
    }
    return true;
  }
  if (dotCount !== 3)
    return false;
  let octet = 0;
  let octetLen = 0;
  for (let i = 0; i <= hostEnd; i++) {
    if (i === hostEnd || authority.charCodeAt(i) === 46) {
      if (octetLen === 0 || octet > 255)
        return false;
      octet = 0;
      octetLen = 0;
    } else {
      let digit = authority.charCodeAt(i) - 48;
      if (digit < 0 || digit > 9)
        return false;
      if (octetLen === 1 && octet === 0)
        return false;
      octet = octet * 10 + digit;
      octetLen++;
    }
  }
  return true;
}
function parseRequestAuthority(authority, protocol = "http:") {
  if (/[/\\?#@\s\p{Cc}]/u.test(authority)) {
    throw new RequestAuthorityError("Invalid request authority");
  }
  let url = URL.parse(`${protocol}//${authority}`);
  if (url == null || url.hostname === "") {
    throw new RequestAuthorityError("Invalid request authority");
  }
  return url;
}
function getRequestAuthority(req) {
  let value = req.headers[":authority"];
  let authority = Array.isArray(value) ? value[0] : value;
  let host = req.headers.host;
  if (authority != null && host != null) {
    let scheme = req.headers[":scheme"];
    let protocol = (Array.isArray(scheme) ? scheme[0] : scheme) ?? ("encrypted" in req.socket && req.socket.encrypted ? "https" : "http");
    let authorityUrl = parseRequestAuthority(authority, `${protocol}:`);
    let hostUrl = parseRequestAuthority(host, `${protocol}:`);
    if (authorityUrl.host !== hostUrl.host) {
      throw new RequestAuthorityError("Host header does not match :authority");
    }
  }
  return authority;
}
function getHeaderValue(headers, name) {
  let value = headers[name];
  if (value == null)
    return void 0;
  return Array.isArray(value) ? value.join(", ") : value;
}
function getForwardedProtocol(headers) {
  return normalizeForwardedProtocol(getForwardedHeaderParameter(getHeaderValue(headers, "forwarded"), "proto")) ?? getXForwardedProtoHeaderProtocol(getHeaderValue(headers, "x-forwarded-proto"));
}
function getForwardedHost(headers) {
  return normalizeForwardedHost(getForwardedHeaderParameter(getHeaderValue(headers, "forwarded"), "host")) ?? normalizeForwardedHost(getFirstHeaderValue(getHeaderValue(headers, "x-forwarded-host")));
}
function getForwardedClientAddress(headers) {
  return normalizeForwardedClientAddress(getForwardedHeaderParameter(getHeaderValue(headers, "forwarded"), "for")) ?? normalizeForwardedClientAddress(getFirstHeaderValue(getHeaderValue(headers, "x-forwarded-for")));
}
function getForwardedHeaderParameter(value, parameterName) {
  if (value == null)
    return void 0;
  for (let element of splitHeaderValue(value, ",")) {
    for (let parameter of splitHeaderValue(element, ";")) {
      let index = parameter.indexOf("=");
      if (index === -1)
        continue;
      let name = parameter.slice(0, index).trim().toLowerCase();
      if (name !== parameterName)
        continue;
      return unquoteHeaderValue(parameter.slice(index + 1).trim());
    }
  }
  return void 0;
}
function getXForwardedProtoHeaderProtocol(value) {
  return normalizeForwardedProtocol(getFirstHeaderValue(value));
}
function getFirstHeaderValue(value) {
  if (value == null)
    return void 0;
  let firstValue = splitHeaderValue(value, ",")[0];
  return firstValue == null ? void 0 : unquoteHeaderValue(firstValue.trim());
}
function normalizeForwardedProtocol(value) {
  if (value == null)
    return void 0;
  let protocol = value.trim().toLowerCase();
  if (protocol.endsWith(":"))
    protocol = protocol.slice(0, -1);
  return protocol === "http" || protocol === "https" ? `${protocol}:` : void 0;
}
function normalizeForwardedHost(value) {
  if (value == null)
    return void 0;
  let host = value.trim();
  return host === "" ? void 0 : host;
}
function normalizeForwardedClientAddress(value) {
  if (value == null)
    return void 0;
  let input = value.trim();
  if (input === "" || input.toLowerCase() === "unknown" || input.startsWith("_")) {
    return void 0;
  }
  let address = input;
  let port;
  if (address.startsWith("[")) {
    let end = address.indexOf("]");
    if (end === -1)
      return void 0;
    let portInput = address.slice(end + 1);
    address = address.slice(1, end);
    port = parseForwardedPort(portInput);
  } else {
    let colonIndex = address.lastIndexOf(":");
    if (colonIndex !== -1 && address.indexOf(":") === colonIndex) {
      port = parseForwardedPort(address.slice(colonIndex));
      if (port !== void 0)
        address = address.slice(0, colonIndex);
    }
  }
  let version = net.isIP(address);
  if (version === 4)
    return { address, family: "IPv4", port };
  if (version === 6)
    return { address, family: "IPv6", port };
  return void 0;
}
function parseForwardedPort(value) {
  if (!value.startsWith(":"))
    return void 0;
  let port = Number(value.slice(1));
  return Number.isInteger(port) && port > 0 && port <= 65535 ? port : void 0;
}
function splitHeaderValue(value, delimiter) {
  let parts = [];
  let start = 0;
  let quoted = false;
  let escaped = false;
  for (let index = 0; index < value.length; index++) {
    let char = value[index];
    if (escaped) {
      escaped = false;
      continue;
    }
    if (quoted && char === "\\") {
      escaped = true;
      continue;
    }
    if (char === '"') {
      quoted = !quoted;
      continue;
    }
    if (!quoted && char === delimiter) {
      parts.push(value.slice(start, index));
      start = index + 1;
    }
  }
  parts.push(value.slice(start));
  return parts;
}
function unquoteHeaderValue(value) {
  if (!value.startsWith('"') || !value.endsWith('"'))
    return value;
  let unquoted = "";
  for (let index = 1; index < value.length - 1; index++) {
    let char = value[index];
    if (char === "\\" && index + 1 < value.length - 1) {
      index++;
      unquoted += value[index];
    } else {
      unquoted += char;
    }
  }
  return unquoted;
}
function createHeadersInit(req) {
  let raw = req.headers;
  if (req.httpVersionMajor === 1) {
    let canReuse = true;
    for (let key in raw) {
      if (!Object.hasOwn(raw, key))
        continue;
      if (typeof raw[key] !== "string" || key.charCodeAt(0) === 58) {
        canReuse = false;
        break;
      }
    }
    if (canReuse)
      return raw;
  }
  let headers = /* @__PURE__ */ Object.create(null);
  for (let key in raw) {
    if (!Object.hasOwn(raw, key) || key.charCodeAt(0) === 58)
      continue;
    let value = raw[key];
    if (value == null)
      continue;
    headers[key] = Array.isArray(value) ? value.join(", ") : value;
  }
  return headers;
}
async function writeResponse(res, response, lifecycle) {
  let contentLength = writeResponseHead(res, response);
  if (response.body != null && res.req.method !== "HEAD") {
    await writeResponseBody(res, response.body, lifecycle, contentLength);
  } else {
    res.end();
  }
}
function parseContentLength(value) {
  if (typeof value !== "string" || !/^\d+$/.test(value))
    return void 0;
  let parsed = Number(value);
  return Number.isSafeInteger(parsed) ? parsed : void 0;
}
function writeResponseHead(res, response) {
  let headers = {};
  for (let [key, value] of response.headers) {
    if (Object.hasOwn(headers, key)) {
      let existing = headers[key];
      if (Array.isArray(existing)) {
        existing.push(value);
      } else {
        headers[key] = [existing, value];
      }
    } else {
      headers[key] = value;
    }
  }
  if (res.req.httpVersionMajor === 1) {
    ;
    res.writeHead(response.status, response.statusText, headers);
  } else {
    removeConnectionSpecificHeaders(headers.connection, (name) => {
      delete headers[name];
    });
    removeConnectionSpecificHeaders(res.getHeader("connection"), (name) => res.removeHeader(name));
    res.writeHead(response.status, headers);
  }
  return parseContentLength(headers["content-length"]);
}
function removeConnectionSpecificHeaders(connection, removeHeader) {
  if (Array.isArray(connection))
    connection = connection.join(",");
  if (typeof connection === "string") {
    for (let name of connection.split(",")) {
      let headerName = name.trim().toLowerCase();
      if (headerName !== "")
        removeHeader(headerName);
    }
  }
  for (let name of http2ConnectionSpecificHeaders) {
    removeHeader(name);
  }
}
async function writeResponseBody(res, body, lifecycle, contentLength) {
  let reader = body.getReader();
  let responseClosed = lifecycle?.closed ?? false;
  let cancelBody;
  if (lifecycle !== void 0) {
    if (lifecycle.closed) {
      void reader.cancel().catch(() => void 0);
      return;
    }
    lifecycle.responseReader = reader;
  } else {
    cancelBody = () => {
      responseClosed = true;
      void reader.cancel().catch(() => void 0);
    };
    res.once("close", cancelBody);
  }
  try {
    if (lifecycle?.closed ?? responseClosed)
      return;
    let result = await reader.read();
    if (result.done) {
      if (!(lifecycle?.closed ?? responseClosed))
        res.end();
      return;
    }
    if (contentLength !== void 0 && result.value.byteLength === contentLength) {
      if (!(lifecycle?.closed ?? responseClosed))
        res.end(result.value);
      void reader.cancel().catch(() => void 0);
      return;
    }
    while (!(lifecycle?.closed ?? responseClosed)) {
      if (res.write(result.value) === false) {
        await waitForDrainOrClose(res);
        if ((lifecycle?.closed ?? responseClosed) || res.destroyed) {
          void reader.cancel().catch(() => void 0);
          return;
        }
      }
      result = await reader.read();
      if (result.done)
        break;
    }
  } finally {
    if (lifecycle !== void 0) {
      lifecycle.responseReader = void 0;
    } else if (cancelBody !== void 0) {
      res.removeListener("close", cancelBody);
    }
  }
  if (lifecycle?.closed ?? responseClosed)
    return;
  res.end();
}
async function waitForDrainOrClose(res) {
  if (res.destroyed)
    return;
  await new Promise((resolve2) => {
    function cleanup() {
      res.removeListener("close", onClose);
      res.removeListener("drain", onDrain);
    }
    function onClose() {
      cleanup();
      resolve2();
    }
    function onDrain() {
      cleanup();
      resolve2();
    }
    res.once("close", onClose);
    res.once("drain", onDrain);
  });
}

// js/cli/sandbox-controls.ts
var ROUTES = `  POST /sandbox/payments/ID/check
  POST /sandbox/payments/ID/pay[?amount=1.50][&currency=BTC][&late]
  POST /sandbox/payments/ID/receive?total=1.50[&currency=BTC]
  POST /sandbox/payments/ID/expire
  POST /sandbox/payments/ID/reverse
  POST /sandbox/faults/NAME[?times=2]
  GET  /sandbox/payments[/ID]
  GET  /sandbox/events`;
var changes = /* @__PURE__ */ new Map([
  ["check", (sandbox, id) => sandbox.check(id)],
  [
    "pay",
    (sandbox, id, { amount, currency, late }) => sandbox.pay(id, { amount, currency, late: late !== void 0 && late !== "false" })
  ],
  [
    "receive",
    (sandbox, id, { total, currency }) => sandbox.receive(id, { total, currency })
  ],
  ["expire", (sandbox, id) => sandbox.expire(id)],
  ["reverse", (sandbox, id) => sandbox.reverse(id)]
]);
function find(sandbox, id) {
  const payment = id === "latest" ? sandbox.payments().at(-1) : sandbox.resource(id);
  if (!payment) throw new Error(id === "latest" ? "there is no payment yet" : "no payment has this id");
  return payment;
}
async function changeLatest(sandbox, verb, query) {
  await changes.get(verb)?.(sandbox, find(sandbox, "latest").id, query);
  return changes.has(verb);
}
async function control(sandbox, method, { pathname, searchParams }) {
  const [noun, name, verb] = pathname.split("/").slice(2);
  if (method === "GET" && !name && (noun === "payments" || noun === "events")) {
    return Response.json(sandbox[noun]());
  }
  if (method === "GET" && noun === "payments" && name && !verb) return Response.json(find(sandbox, name));
  if (method === "POST" && noun === "faults" && name) {
    sandbox.failNext(name, Number(searchParams.get("times") ?? 1));
    return Response.json({ queued: name });
  }
  const change = verb && changes.get(verb);
  if (method === "POST" && noun === "payments" && name && change) {
    const { id } = find(sandbox, name);
    await change(sandbox, id, Object.fromEntries(searchParams));
    return Response.json(sandbox.resource(id));
  }
  return Response.json(
    { error: `The routes are ${ROUTES.trim().split(/\n +/).join(", ")}` },
    { status: 404 }
  );
}
var withControls = (sandbox) => (request) => {
  const url = new URL(request.url);
  if (!url.pathname.startsWith("/sandbox/")) return sandbox.fetch(request).catch(() => void 0);
  return control(sandbox, request.method, url).catch(
    ({ message }) => Response.json({ error: message }, { status: 400 })
  );
};

// js/cli/sandbox-shop.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface as createInterface2 } from "node:readline";
var WORDS = "pay, pay AMOUNT, receive AMOUNT, check, expire or reverse";
async function obey(sandbox, line) {
  const [verb = "", amount, ...more] = line.trim().toLowerCase().split(/\s+/);
  if (!verb) return;
  if (more.length > 0 || (amount ? !/^\d+(\.\d+)?$/.test(amount) : verb === "receive")) {
    throw new Error(`Type ${WORDS}. An amount looks like 1.50.`);
  }
  const wasKnown = await changeLatest(sandbox, verb, amount ? { amount, total: amount } : {});
  if (!wasKnown) throw new Error(`Type ${WORDS}.`);
}
async function runShop([command = "", ...args], sandbox, { origin, port, stopped }) {
  const { credentials } = sandbox;
  const env = {
    ...process.env,
    PORT: port,
    PROVIDER_URL: origin,
    API_KEY: credentials.apiKey,
    API_SECRET: "apiSecret" in credentials ? credentials.apiSecret : void 0,
    WEBHOOK_SECRET: sandbox.secrets().webhookSecret
  };
  const shop = spawn(command, args, { env, stdio: ["ignore", "inherit", "inherit"] });
  await once(shop, "spawn").catch(({ message }) => {
    throw new Error(`cannot run "${command}": ${message}`);
  });
  console.log(`The sandbox is at ${origin}. To play the latest payment's buyer, type ${WORDS}.`);
  const keyboard = createInterface2({ input: process.stdin }).on(
    "line",
    (line) => obey(sandbox, line).catch(({ message }) => console.error(message))
  );
  stopped.then(() => shop.kill());
  const [code, signal] = await once(shop, "exit");
  keyboard.close();
  return code === 0 || signal === "SIGINT" || shop.killed;
}

// js/cli/sandbox.ts
var usage3 = `Usage: tillwatch sandbox [options] [-- COMMAND]

Serves a stand-in for a provider on loopback, and prints its keys and a log of requests.

  --provider NAME   dedyx (the default) or xh
  --port PORT       Default: 8790, or any free port if that is busy
  --webhook URL     Where to post webhooks, signed with TILLWATCH_SECRET if that is set
  --scheme SCHEME   A preset's name, or a custom scheme as JSON (default: standard)
  --address TEXT    Put every payment on this one address
  --memo            Give each payment a memo
  --uri TEMPLATE    Give each payment a wallet link, such as 'tron:{address}?amount={amount}'
  --hide-received   Leave paid_amount out of Dedyx's public status

COMMAND is your shop. It is run with PORT, PROVIDER_URL, API_KEY, WEBHOOK_SECRET and, for xh,
API_SECRET in its environment. Webhooks then go to /webhook on that port, and you play the
buyer by typing ${WORDS}.

These routes play the buyer and the network. ID is a payment's id, or "latest".

${ROUTES}`;
var USUAL_PORT = 8790;
var log = (line) => console.log(`${(/* @__PURE__ */ new Date()).toISOString().slice(11, 19)} ${line}`);
async function listen(port) {
  if (port !== void 0 && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new Error("--port must be a number from 0 to 65535");
  }
  const server = createServer();
  const listenOn = (number) => once2(server.listen(number, "127.0.0.1"), "listening");
  await (port === void 0 ? listenOn(USUAL_PORT).catch(() => listenOn(0)) : listenOn(Number(port)));
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}
async function shopPort() {
  if (process.env.PORT) return process.env.PORT;
  const { server, origin } = await listen("0");
  await once2(server.close(), "close");
  return new URL(origin).port;
}
var deliverTo = (chosen) => async (request) => {
  const { href, hostname, origin } = new URL(request.url);
  const allowed = ["127.0.0.1", "localhost"].includes(hostname) || chosen && href === new URL(chosen).href;
  const response = allowed ? await fetch(request).catch(() => void 0) : void 0;
  log(`webhook to ${origin}: ${allowed ? response?.status ?? "no reply" : "not sent; see --webhook"}`);
  if (!response) throw new Error("The webhook was not delivered");
  return response;
};
function createCommand({ credentials }, origin) {
  const headers = [
    `X-Api-Key: ${credentials.apiKey}`,
    ..."apiSecret" in credentials ? [`X-Api-Secret: ${credentials.apiSecret}`] : [],
    `Idempotency-Key: ${randomUUID()}`,
    "Content-Type: application/json"
  ];
  return [
    `curl ${origin}/api/v1/payments`,
    ...headers.map((header) => `-H '${header}'`),
    `-d '{"amount": "12.50", "currency": "USDT"}'`
  ].join(" \\\n    ");
}
function introduce(provider, sandbox, origin, ownSecret) {
  const { webhookSecret, rotation, live } = sandbox.secrets();
  const settings = {
    ...sandbox.credentials,
    baseUrl: origin,
    ...provider === "xh" ? { liveApiKey: live.apiKey, liveApiSecret: live.apiSecret } : rotation,
    webhookSecret: ownSecret ? webhookSecret : "(from TILLWATCH_SECRET)"
  };
  const lines = Object.entries(settings).map(([name, value]) => `  ${name.padEnd(16)}${value}`);
  console.log(
    [
      `A sandbox for ${provider}. Nothing in it is real, and Ctrl-C forgets it all.
`,
      ...lines,
      `
To create a payment:
${createCommand(sandbox, origin)}`,
      `
To pay a payment, by its id or as the latest:
curl -X POST ${origin}/sandbox/payments/latest/pay
`
    ].join("\n")
  );
}
async function run3(args) {
  const string = { type: "string" };
  const boolean = { type: "boolean" };
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const command = args.slice(end + 1);
  const { values } = parseArgs3({
    args: args.slice(0, end),
    options: {
      provider: string,
      port: string,
      webhook: string,
      scheme: string,
      address: string,
      memo: boolean,
      uri: string,
      "hide-received": boolean
    }
  });
  const provider = values.provider ?? "dedyx";
  const port = command.length > 0 ? await shopPort() : void 0;
  const target = values.webhook ?? (port && `http://127.0.0.1:${port}/webhook`);
  const url = target === void 0 ? void 0 : parseHttpUrl("--webhook", target);
  const secret = process.env.TILLWATCH_SECRET || void 0;
  const webhook = { url, secret, scheme: parseScheme(values.scheme ?? "standard"), deliver: deliverTo(url) };
  const { address, memo, uri } = values;
  const wallet = { address, memo, uri, showReceived: !values["hide-received"] };
  const { server, origin } = await listen(values.port);
  try {
    const sandbox = createSandbox({ provider, webhook, wallet, paymentUrl: `${origin}/pay/{token}` });
    const answer = withControls(sandbox);
    const logged = async (request) => {
      const response = await answer(request);
      if (port && request.method === "GET" && response?.ok) return response;
      log(`${request.method} ${new URL(request.url).pathname} ${response?.status ?? "dropped"}`);
      return response;
    };
    server.on("request", (incoming, outgoing) => {
      const drop = () => {
        outgoing.destroy();
        return new Response();
      };
      createRequestListener(async (request) => await logged(request) ?? drop())(incoming, outgoing);
    });
    const stopped = Promise.race([once2(process, "SIGINT"), once2(process, "SIGTERM")]);
    if (port) return await runShop(command, sandbox, { origin, port, stopped }).finally(sandbox.close);
    introduce(provider, sandbox, origin, !secret);
    await stopped;
    sandbox.close();
    return true;
  } finally {
    server.close().closeAllConnections();
  }
}

// js/cli/send.ts
var send_exports = {};
__export(send_exports, {
  run: () => run4,
  usage: () => usage4
});
import { randomUUID as randomUUID2 } from "node:crypto";
import { parseArgs as parseArgs4 } from "node:util";
var usage4 = `Usage: TILLWATCH_SECRET=\u2026 tillwatch send URL [options]

Signs a test event, posts it to URL and prints the reply. Exits with 1 unless that is a 2xx.

  --scheme SCHEME   A preset's name, or a custom scheme as JSON (default: standard)
  --id ID           The event's id. Repeat one to test duplicates (default: a new one)
  --body TEXT       The body, in place of the test event
  --file FILE       The body, from a file, or - for standard input
  --header HEADER   Another header, as "Name: value". Repeat it for each one that the scheme signs`;
var TIMEOUT_MS = 3e4;
function testEvent({ idField = "id" }, id) {
  const idPart = idField.split(".").reduceRight((inner, name) => ({ [name]: inner }), id);
  return JSON.stringify({ id, type: "tillwatch.test", ...idPart });
}
function parseHeader(argument) {
  const [, name, value = ""] = argument.match(/^([^:\s]+):(.*)$/) ?? [];
  if (!name) throw new Error('--header must be "Name: value"');
  return [name.toLowerCase(), value.trim()];
}
async function run4(args) {
  const string = { type: "string" };
  const options = {
    scheme: string,
    id: string,
    body: string,
    file: string,
    header: { ...string, multiple: true }
  };
  const { values, positionals } = parseArgs4({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(`give one URL

${usage4}`);
  if (values.body !== void 0 && values.file !== void 0)
    throw new Error("give --body or --file, not both");
  const url = parseHttpUrl("URL", positionals[0]);
  const scheme = parseScheme(values.scheme ?? "standard");
  const verifier = createVerifier({ scheme, secret: requireSecret(), url });
  const { id = `evt_${randomUUID2()}`, file } = values;
  const body = values.body ?? (file ? new Uint8Array(await readInput(file)) : testEvent(typeof scheme === "string" ? schemes[scheme] : scheme, id));
  const others = {
    "content-type": "application/json",
    ...Object.fromEntries((values.header ?? []).map(parseHeader))
  };
  const headers = { ...others, ...verifier.sign({ body, id, headers: others }) };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal });
    console.log(`${response.status} ${printable((await response.text()).slice(0, 500))}`);
    return response.ok;
  } catch (error) {
    console.error(`No reply from ${new URL(url).origin}: ${describeNetworkError(error)}`);
    return false;
  }
}

// js/cli.ts
var commands = new Map(Object.entries({ doctor: doctor_exports, sandbox: sandbox_exports, send: send_exports, diagnose: diagnose_exports }));
var usage5 = `Usage: tillwatch COMMAND [--help]

  doctor MODULE   Try your provider with one unpaid payment
  sandbox         Serve a stand-in for a provider on loopback
  send URL        Sign a test event and post it
  diagnose FILE   Find the scheme that verifies a captured webhook

Webhook secrets come from the environment variable TILLWATCH_SECRET.`;
async function main([name = "", ...args]) {
  const command = commands.get(name);
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (name === "help" || [name, ...own].some((arg) => arg === "--help" || arg === "-h")) {
    console.log(command?.usage ?? usage5);
    return 0;
  }
  if (!command) throw new Error(`${name ? `there is no command "${name}"` : "give a command"}

${usage5}`);
  if (own.some((arg) => /^--secret(=|$)/.test(arg))) {
    throw new Error("set TILLWATCH_SECRET instead: other users of this machine can read your arguments");
  }
  return await command.run(args) ? 0 : 1;
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
process.exitCode = await main(process.argv.slice(2)).catch(({ message }) => {
  console.error(`tillwatch: ${message.replace(/^tillwatch: /, "")}`);
  return 2;
});
if (process.argv[2] === "doctor") process.stdout.write("", () => process.exit());
