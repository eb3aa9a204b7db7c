import {
  apiRoot,
  describeNetworkError,
  v1Root
} from "../chunks/chunk-S4YRHOAU.js";
import {
  isSameSecret
} from "../chunks/chunk-7KP7RTNX.js";
import {
  decimalsOf,
  difference,
  isLess,
  plain,
  roundedDown,
  roundedUp,
  shifted,
  sum
} from "../chunks/chunk-OQUIB7QC.js";
import {
  ProviderError
} from "../chunks/chunk-B7RPXKA4.js";
import {
  parseExactly
} from "../chunks/chunk-2Z4DZCBN.js";
import {
  createVerifier
} from "../chunks/chunk-MFJ7WBOO.js";
import {
  WebhookError,
  refuseBrowserPage
} from "../chunks/chunk-A4FO7MZO.js";
import {
  callable,
  checkOptions,
  flag,
  isText,
  isWholeNumber,
  refuse,
  text
} from "../chunks/chunk-XR4RZTO4.js";

// js/providers/outcome.ts
var outcomeOf = (outcomes, status) => Object.hasOwn(outcomes, status) && outcomes[status] || "unknown";

// js/providers/btcpay/invoice.ts
var OUTCOMES = {
  New: "pending",
  Processing: "checking",
  Settled: "paid",
  Expired: "expired",
  Invalid: "failed"
};
function networkOf({ paymentMethodId }) {
  const [coin, way] = paymentMethodId.split("-");
  if (way === "LN" || way === "LNURL") return "Lightning";
  if (way === "CHAIN") return coin === "BTC" ? "Bitcoin" : coin;
  return way;
}
function methodOf(methods, wanted) {
  const active = Array.isArray(methods) ? methods.filter((method) => method?.activated && method.paymentMethodId) : [];
  const name = wanted?.toUpperCase();
  const first = active.find(({ paymentMethodId, currency }) => paymentMethodId === name || currency === name) ?? active[0];
  if (!first)
    throw new Error("BTCPay gave no active payment method for the invoice. Version 2.0 or later is needed");
  const inCoin = active.filter(({ currency }) => currency === first.currency);
  return inCoin.find(({ payments }) => payments?.length) ?? inCoin.reduce((least, method) => isLess(method.amount, least.amount) ? method : least, first);
}
function receivedBy({ amount, currency, totalPaid }, methods) {
  const used = methods.filter(({ payments }) => payments?.length);
  if (currency !== "BTC" || used.some((method) => method.currency !== currency)) return totalPaid;
  const exact = sum(...used.flatMap(({ payments = [] }) => payments.map(({ value }) => value)));
  const wholeSats = roundedDown(exact, 8);
  return isLess(wholeSats, amount) || !isLess(wholeSats, totalPaid) ? totalPaid : wholeSats;
}
function paymentOf(invoice, methods, wanted) {
  const method = methodOf(methods, wanted);
  const { status, additionalStatus = "None", amount, currency } = invoice;
  const times = methods.flatMap(
    ({ payments = [] }) => payments.map(({ receivedDate }) => Number(receivedDate))
  );
  const reference = invoice.metadata?.tillwatchReference;
  return {
    id: invoice.id,
    outcome: outcomeOf(OUTCOMES, status),
    status: additionalStatus === "None" ? status : `${status} (${additionalStatus})`,
    amount: method.amount,
    currency: method.currency,
    received: receivedBy(method, methods),
    price: currency === method.currency ? void 0 : { amount, currency },
    paidAt: Math.max(0, ...times) * 1e3 || void 0,
    reference: typeof reference === "string" ? reference : null,
    network: networkOf(method),
    address: method.destination || null,
    uri: method.paymentLink || null,
    url: invoice.checkoutLink,
    expiresAt: Number(invoice.expirationTime) * 1e3
  };
}

// js/providers/btcpay/refunds.ts
var REST = "/rest";
var NAME_PREFIX = "Refund ";
var pathOf = (id) => `/pull-payments/${encodeURIComponent(id)}`;
var refundBody = ({ paymentId, amount, currency }, paidBy) => JSON.stringify({
  name: NAME_PREFIX + paymentId,
  refundVariant: "Custom",
  customAmount: plain(amount),
  customCurrency: currency.toUpperCase(),
  // Its successor, `payoutMethods`, is unknown to servers before 2.4.1.
  payoutMethodId: paidBy.paymentMethodId.replace(/-LNURL$/, "-LN")
});
function refundOf({ id, amount, startsAt, archived, viewLink }) {
  if (!id || !amount) throw new Error("BTCPay gave no pull payment");
  const at = Number(startsAt) * 1e3 || void 0;
  return { id, amount, status: "pending", at, url: archived ? void 0 : viewLink };
}
async function readRefund(call, id, signal) {
  const pullPayment = await call(pathOf(id), signal);
  const payouts = await call(`${pathOf(id)}/payouts`, signal);
  const refund = refundOf(pullPayment);
  const completed = payouts.filter(({ state }) => state === "Completed");
  const paid = sum(...completed.map(({ originalAmount }) => originalAmount));
  if (!isLess(paid, refund.amount)) return [{ ...refund, status: "succeeded", url: void 0 }];
  if (!pullPayment.archived || completed.length < payouts.length) return [refund];
  if (paid === "0") return [{ ...refund, status: "failed" }];
  return [
    { ...refund, amount: paid, status: "succeeded" },
    { ...refund, id: id + REST, amount: difference(refund.amount, paid), status: "failed" }
  ];
}
async function readRefunds(call, ids, signal) {
  const pullPaymentIds = ids.filter((id) => !id.endsWith(REST));
  return (await Promise.all(pullPaymentIds.map((id) => readRefund(call, id, signal)))).flat();
}
async function invoiceRefundedBy(call, id, signal) {
  const { name } = await call(pathOf(id), signal).catch((error) => {
    if (error.code === "refused") return { name: "" };
    throw error;
  });
  return name?.startsWith(NAME_PREFIX) ? name.slice(NAME_PREFIX.length) : null;
}

// js/providers/delivery.ts
async function ifOurs(paymentId, reference, context) {
  return paymentId && (!context || await context.isOurs(paymentId, reference)) ? paymentId : null;
}

// js/providers/exact-json.ts
function parseExactJson(text2) {
  if (typeof text2 !== "string")
    refuse("parseExactJson takes a reply's text, since parsed data has lost digits");
  try {
    JSON.parse(text2);
  } catch {
    throw new SyntaxError("the text is not JSON");
  }
  return parseExactly(text2);
}

// js/providers/http.ts
var MOST_BYTES = 1048576;
var LONGEST_QUOTE = 300;
function limitedText({ body }) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > MOST_BYTES) throw new Error("the body is larger than 1 MiB");
      controller.enqueue(chunk);
    }
  });
  return new Response(body?.pipeThrough(counter)).text();
}
function jsonOrNull(text2) {
  try {
    return parseExactJson(text2);
  } catch {
    return null;
  }
}
function jsonClient(api) {
  const { name } = api;
  const secrets = api.secrets.flatMap((secret) => secret ? [secret, encodeURIComponent(secret)] : []);
  const quote = (words) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), words).slice(0, LONGEST_QUOTE);
  async function exchange(path, signal, body, headers) {
    const { fetch = globalThis.fetch } = api;
    try {
      const response = await fetch(api.root + path, {
        method: body === void 0 ? "GET" : "POST",
        headers: {
          accept: "application/json",
          ...body !== void 0 && { "content-type": "application/json" },
          ...api.headers,
          ...headers
        },
        body,
        // Following a redirect would forward the key, and workerd does not accept 'error'.
        redirect: "manual",
        signal
      });
      return { response, json: jsonOrNull(await limitedText(response)) };
    } catch (error) {
      throw new Error(`No whole reply came from ${name}: ${quote(describeNetworkError(error))}`);
    }
  }
  function errorOf(response, failure) {
    const { status, headers } = response;
    const answered = `${name} answered ${status}`;
    if (status === 429) {
      const retryAfterMs = Number(headers.get("retry-after")) * 1e3 || null;
      return new ProviderError("busy", `${answered}: too many requests`, { retryAfterMs });
    }
    if (status >= 300 && status < 400) return new Error(`${answered}, a redirect. Check baseUrl`);
    const reason = status >= 400 && failure ? api.reason(failure) : void 0;
    if (!failure || typeof reason !== "string") return new Error(`${answered}, but not in its own JSON`);
    const code = api.code?.(status, reason, failure) ?? (status < 500 && status !== 408 ? "refused" : "in_doubt");
    const message = `${answered}: ${quote(reason)}`;
    const usual = code === "in_doubt" ? new Error(message) : new ProviderError(code, message);
    return api.error?.(message, failure, response) ?? usual;
  }
  return async (path, signal, body, headers) => {
    const { response, json } = await exchange(path, signal, body, headers);
    if (response.ok && json && typeof json === "object") return json;
    throw errorOf(response, json);
  };
}
function nothingSent(error) {
  throw error instanceof ProviderError ? error : new ProviderError("busy", `No refund was sent. ${error.message}`);
}

// js/providers/options.ts
var secretsIn = (secret) => [secret].flat().filter((entry) => entry !== void 0);
var webhookSecret = [
  (value) => isText([value].flat()[0]) && secretsIn(value).every(isText),
  "a non-empty string, or a list of them whose first is set"
];
var PRIVATE_URL = /^(https:\/\/|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?([/?]|$))/i;
var webhookUrl = [
  (value) => typeof value === "string" && PRIVATE_URL.test(value) && URL.canParse(value),
  "a whole URL that is https:, except on loopback"
];
var headerKey = [
  (value) => typeof value === "string" && /^[!-~]+$/.test(value),
  "ASCII text without spaces"
];
var commonRules = {
  baseUrl: text,
  apiKey: headerKey,
  limits: [Array.isArray, "a list of { size, windowMs, calls }"],
  fetch: callable
};
function checkProviderOptions(provider, options, rules5, required) {
  refuseBrowserPage(provider);
  checkOptions(options, { ...commonRules, ...rules5 });
  for (const name of required) if (options[name] === void 0) refuse(`options.${name} is missing`);
}

// js/providers/btcpay.ts
var rules = {
  storeId: [(value) => typeof value === "string" && /^[\w-]+$/.test(value), "the store's id"],
  webhookSecret,
  expiryMinutes: [(value) => isWholeNumber(value, 1, 2 ** 19), "a whole number from 1 to 2^19"]
};
var PASSING_TROUBLE = /Unable to get rate|Payment method unavailable \((?!Amount below)|Unexpected exception|method or rate\.\s*$/;
function refuseIfRoundedDown(price, { amount, currency }) {
  if (!isLess(amount, price)) return;
  const decimals = amount.split(".")[1]?.length ?? 0;
  throw new ProviderError(
    "refused",
    `BTCPay rounds ${price} ${currency} down to ${amount}. Give the price with ${decimals} decimals at most`
  );
}
function btcpay(options) {
  checkProviderOptions("btcpay", options, rules, ["baseUrl", "storeId", "apiKey"]);
  const { apiKey, storeId, webhookSecret: secret, expiryMinutes } = options;
  const root = apiRoot(options.baseUrl);
  const verifier = secret ? createVerifier({ scheme: "btcpay", secret }) : void 0;
  const call = jsonClient({
    name: "BTCPay",
    root,
    headers: { authorization: `token ${apiKey}` },
    fetch: options.fetch,
    secrets: [apiKey],
    reason: (failure) => Array.isArray(failure) ? failure.map((item) => `${item?.path}: ${item?.message}`).join("; ") : failure.message,
    code(status, reason, failure) {
      if ("code" in failure && failure.code === "invoice-not-found") return "not_found";
      return status === 400 && PASSING_TROUBLE.test(reason) ? "busy" : void 0;
    }
  });
  const invoices = `/stores/${storeId}/invoices`;
  const pathOf2 = (id) => `${invoices}/${encodeURIComponent(id)}`;
  const methodsOf = (id, signal) => call(`${pathOf2(id)}/payment-methods`, signal);
  async function invoiceOf(id, signal) {
    return call(`${pathOf2(id)}?includePaymentMethods=true`, signal).catch(async (error) => {
      if (error.code !== "refused" || !error.message.startsWith("BTCPay answered 403")) throw error;
      await call(`${invoices}?take=1`, signal);
      throw new ProviderError("not_found", "The BTCPay store has no such invoice");
    });
  }
  async function withMethods(invoice, method, signal) {
    if (!invoice.id) throw new Error("BTCPay gave no invoice");
    const methods = invoice.paymentMethods?.length ? invoice.paymentMethods : await methodsOf(invoice.id, signal);
    return paymentOf(invoice, methods, method);
  }
  return {
    account: `btcpay ${root}/stores/${storeId}`,
    limits: options.limits,
    async create({ order, amount, currency, method, reference, signal }) {
      const checkout = {
        paymentMethods: method ? [method.toUpperCase()] : void 0,
        // A lazy method has no address until the buyer opens BTCPay's own page.
        lazyPaymentMethods: false,
        expirationMinutes: expiryMinutes,
        redirectURL: /^https?:\/\//i.test(order.returnUrl ?? "") ? order.returnUrl : void 0
      };
      const metadata = { orderId: order.id, tillwatchReference: reference };
      const body = JSON.stringify({ amount: plain(amount), currency, metadata, checkout });
      const invoice = await call(invoices, signal, body);
      if (invoice.id) refuseIfRoundedDown(amount, invoice);
      return withMethods(invoice, method, signal).catch(({ message }) => {
        throw new Error(`An invoice may have been made, but it could not be read. ${message}`);
      });
    },
    async read(id, { method, refundIds, signal }) {
      const payment = await withMethods(await invoiceOf(id, signal), method, signal);
      return refundIds?.length ? { ...payment, refunds: await readRefunds(call, refundIds, signal) } : payment;
    },
    async refund(request) {
      const { paymentId, currency, signal } = request;
      const body = await methodsOf(paymentId, signal).then((methods) => refundBody(request, methodOf(methods, currency))).catch(nothingSent);
      return refundOf(await call(`${pathOf2(paymentId)}/refund`, signal, body));
    },
    ...verifier && {
      async webhook(request, context) {
        const delivery = await verifier.verify(request);
        const [invoiceId, pullPaymentId] = [delivery.field("invoiceId"), delivery.field("pullPaymentId")];
        if (invoiceId || !pullPaymentId)
          return ifOurs(invoiceId, delivery.field("metadata.tillwatchReference"), context);
        const signal = context?.signal ?? request.signal;
        return ifOurs(await invoiceRefundedBy(call, pullPaymentId, signal), null, context);
      }
    }
  };
}

// js/providers/lnbits/api.ts
var lnbitsClient = (root, fetch, secrets) => jsonClient({
  name: "LNbits",
  root,
  headers: {},
  fetch,
  secrets,
  reason: ({ detail, message }) => Array.isArray(detail) ? detail.map((item) => `${item?.loc?.at(-1)}: ${item?.msg}`).join("; ") : detail ?? message,
  code(status, reason, failure) {
    if (status === 404 && reason.startsWith("Payment does not exist")) return "not_found";
    if (status === 400 && reason.startsWith("Could not get exchange rate")) return "busy";
    if (status === 520 && failure.status) return failure.status === "pending" ? "busy" : "refused";
    return void 0;
  }
});
var withKey = (call, key) => (path, signal, body) => call(path, signal, body, { "x-api-key": key });
var statusOf = (call, hash, signal) => call(`/payments/${encodeURIComponent(hash)}`, signal).catch((error) => {
  if (error.code === "not_found") return null;
  throw error;
});
var timeOf = (time) => time ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`) : void 0;

// js/providers/lnbits/refunds.ts
var USUAL_LIFE_SECONDS = 3600;
var refusal = (message) => new ProviderError("refused", message);
function refundOf2({ payment_hash, amount, status, created_at, extra }) {
  return {
    id: payment_hash,
    amount: shifted(amount.replace("-", ""), -3),
    status: status === "success" ? "succeeded" : status === "failed" ? "failed" : "pending",
    at: timeOf(created_at),
    key: extra?.refund_key
  };
}
function invoiceIn(destination) {
  const invoice = (destination ?? "").replace(/[\s\p{Cf}]/gu, "").toLowerCase().replace(/^lightning:(\/\/)?/, "");
  if (/^ln(?!url)[a-z\d]{1,8000}$/.test(invoice)) return invoice;
  throw refusal(
    "A refund needs a Lightning invoice of the buyer, which begins with lnbc. An address or an LNURL will not do"
  );
}
async function examine(call, bolt11, { amount, key, signal }) {
  const invoice = await call("/payments/decode", signal, JSON.stringify({ data: bolt11 }));
  const hash = invoice.payment_hash;
  const known = (await statusOf(call, hash, signal))?.details;
  if (known?.extra?.refund_key === key) return { hash, earlier: known };
  const wanted = `Ask the buyer for a new invoice of exactly ${plain(amount)} sat`;
  if (known && !known.amount.startsWith("-")) throw refusal(`That invoice is the shop's own. ${wanted}`);
  if (known) throw refusal(`The shop has already paid that invoice, or tried to. ${wanted}`);
  const sats = shifted(invoice.amount_msat ?? "0", -3);
  if (sats !== plain(amount))
    throw refusal(`That invoice is for ${sats === "0" ? "any amount" : `${sats} sat`}. ${wanted}`);
  if ((Number(invoice.date) + Number(invoice.expiry ?? USUAL_LIFE_SECONDS)) * 1e3 < Date.now())
    throw refusal(`That invoice has expired. ${wanted}`);
  return { hash };
}
async function payRefund(call, request) {
  const { paymentId, key, signal } = request;
  const bolt11 = invoiceIn(request.destination);
  const { hash, earlier } = await examine(call, bolt11, request).catch(nothingSent);
  if (earlier) return refundOf2(earlier);
  const body = JSON.stringify({ out: true, bolt11, extra: { refund_key: key, refund_of: paymentId } });
  try {
    const sent = await call("/payments", signal, body);
    if (sent.extra?.refund_key !== key)
      throw new Error("LNbits answered with another payment than the refund");
    return refundOf2(sent);
  } catch (error) {
    const status = await statusOf(call, hash, signal).catch(() => {
      throw new Error(`The refund may have been sent. ${error.message}`);
    });
    const made = status?.details;
    if (made?.extra?.refund_key === key && made.status !== "failed") return refundOf2(made);
    throw error;
  }
}
async function readRefund2(call, id, signal) {
  const made = (await statusOf(call, id, signal))?.details;
  if (!made) throw new Error(`LNbits does not show the refund ${id}. Check that both keys are of one wallet`);
  return refundOf2(made);
}

// js/providers/lnbits.ts
var rules2 = {
  adminKey: headerKey,
  webhookUrl,
  webhookSecret,
  expirySeconds: [(value) => isWholeNumber(value, 1, 2 ** 25), "a whole number from 1 to 2^25"],
  description: callable
};
var OUTCOMES2 = { pending: "pending", success: "paid", failed: "failed" };
var LONGEST_DESCRIPTION = 150;
function amountAndUnit(amount, currency) {
  if (currency === "SAT") return { amount: roundedUp(amount, 0), unit: "sat" };
  if (currency === "BTC") return { amount: roundedUp(shifted(amount, 8), 0), unit: "sat" };
  return { amount: roundedUp(amount, 3), unit: currency };
}
function priceOf({ amount, extra = {} }) {
  const { priced_in: currency, fiat_amount, fiat_currency, wallet_fiat_amount, wallet_fiat_currency } = extra;
  if (currency === "BTC") return { amount: shifted(amount, -11), currency };
  if (fiat_amount && fiat_currency) return { amount: fiat_amount, currency: fiat_currency };
  if (wallet_fiat_amount && currency && currency === wallet_fiat_currency)
    return { amount: wallet_fiat_amount, currency };
  return void 0;
}
function paymentOf2(invoice) {
  if (!invoice?.payment_hash || !invoice.bolt11) throw new Error("LNbits gave no invoice. Check apiKey");
  if (invoice.amount.startsWith("-"))
    throw new Error("The shop's own wallet paid this invoice, so no money came. Pay from another wallet");
  const { status, bolt11 } = invoice;
  const amount = shifted(invoice.amount, -3);
  const hasExpired = status === "failed" && invoice.labels?.includes("expired");
  return {
    id: invoice.payment_hash,
    outcome: hasExpired ? "expired" : outcomeOf(OUTCOMES2, status),
    status,
    amount,
    currency: "sat",
    received: status === "success" ? amount : "0",
    price: priceOf(invoice),
    paidAt: status === "success" ? timeOf(invoice.updated_at) : void 0,
    reference: invoice.extra?.tillwatch_reference ?? null,
    network: "Lightning",
    address: bolt11,
    uri: `lightning:${bolt11}`,
    expiresAt: timeOf(invoice.expiry)
  };
}
async function paymentNamedBy(request, secrets) {
  const given = new URL(request.url).searchParams.get("secret");
  if (given === null) throw new WebhookError("missing_signature", "the delivery's URL has no secret");
  if (!(await Promise.all(secrets.map((secret) => isSameSecret(given, secret)))).includes(true))
    throw new WebhookError("signature_mismatch", "the delivery's URL has another secret");
  const body = jsonOrNull(await limitedText(request));
  const hash = (typeof body === "string" ? jsonOrNull(body) : body)?.payment_hash;
  return typeof hash === "string" ? hash : null;
}
function lnbits(options) {
  checkProviderOptions("lnbits", options, rules2, ["baseUrl", "apiKey"]);
  const { apiKey, adminKey, expirySeconds: expiry, description = ({ id }) => `Order ${id}` } = options;
  const root = apiRoot(options.baseUrl);
  const secrets = secretsIn(options.webhookSecret);
  const webhook = options.webhookUrl ? new URL(options.webhookUrl) : void 0;
  webhook?.searchParams.set(
    "secret",
    secrets[0] ?? refuse("options.webhookSecret is missing, and webhookUrl needs it")
  );
  const asAnyone = lnbitsClient(root, options.fetch, [
    apiKey,
    adminKey,
    webhook?.search.slice(1),
    ...secrets
  ]);
  const asShop = withKey(asAnyone, apiKey);
  const asPayer = withKey(asAnyone, adminKey ?? apiKey);
  async function invoiceOf(id, signal) {
    const status = await statusOf(asShop, id, signal);
    if (status) return status.details;
    if (await statusOf(asAnyone, id, signal))
      throw new Error("The invoice is in another wallet. Check apiKey");
    throw new ProviderError("not_found", "LNbits has no such invoice");
  }
  return {
    account: `lnbits ${root}`,
    // By default LNbits takes 200 requests a minute for each path, and each payment is read at a path of its own.
    limits: options.limits ?? [{ size: 200, windowMs: 6e4, calls: ["create", "refund"] }],
    reversalWindowMs: 0,
    async create({ order, amount, currency, reference, signal }) {
      const extra = { priced_in: currency.toUpperCase(), tillwatch_reference: reference };
      const memo = [...description(order)].slice(0, LONGEST_DESCRIPTION).join("");
      const body = { out: false, ...amountAndUnit(amount, extra.priced_in), memo, expiry, webhook, extra };
      return paymentOf2(await asShop("/payments", signal, JSON.stringify(body)));
    },
    async read(id, { refundIds, signal }) {
      const payment = paymentOf2(await invoiceOf(id, signal));
      if (!refundIds?.length) return payment;
      const refunds = await Promise.all(refundIds.map((refundId) => readRefund2(asPayer, refundId, signal)));
      return { ...payment, refunds };
    },
    ...adminKey && {
      refundDestination: "Lightning invoice",
      refundKeyRetentionMs: Infinity,
      refund: (request) => payRefund(asPayer, request)
    },
    ...secrets.length > 0 && { webhook: (request) => paymentNamedBy(request, secrets) }
  };
}

// js/providers/nowpayments.ts
var rules3 = {
  ipnSecret: webhookSecret,
  webhookUrl,
  fixedRate: flag,
  countRepeatDeposits: flag
};
var OUTCOMES3 = {
  waiting: "pending",
  confirming: "checking",
  confirmed: "checking",
  sending: "checking",
  finished: "paid",
  expired: "expired",
  cancelled: "cancelled",
  canceled: "cancelled",
  failed: "failed",
  refunded: "failed",
  partially_paid: "failed"
};
var MOST_REPEAT_DEPOSITS = 5;
function paymentOf3(reply) {
  const { payment_id: id, payment_status: status } = reply;
  if (!id || !reply.pay_currency || !reply.price_currency) throw new Error("NOWPayments gave no payment");
  const [currency, priceCurrency] = [reply.pay_currency.toUpperCase(), reply.price_currency.toUpperCase()];
  const [amount, received] = [plain(reply.pay_amount), plain(reply.actually_paid ?? "0")];
  const changedAt = Date.parse(reply.updated_at ?? "") || void 0;
  const deadline = reply.valid_until ?? reply.expiration_estimate_date;
  const isRefunded = status === "refunded" && received !== "0";
  return {
    id,
    outcome: isRefunded && !isLess(received, amount) ? "paid" : outcomeOf(OUTCOMES3, status),
    status,
    amount,
    currency,
    received,
    price: currency === priceCurrency ? void 0 : { amount: plain(reply.price_amount), currency: priceCurrency },
    paidAt: status === "finished" || status === "partially_paid" ? changedAt : void 0,
    refunds: isRefunded ? [{ id, amount: received, status: "succeeded", at: changedAt }] : [],
    reference: reply.order_description || null,
    network: reply.network?.toUpperCase(),
    address: reply.pay_address,
    memo: reply.payin_extra_id,
    expiresAt: deadline ? Date.parse(deadline) : void 0
  };
}
var withOtherMoney = (payment, words) => ({
  ...payment,
  otherMoney: payment.otherMoney ? `${payment.otherMoney} and ${words}` : words
});
function withDeposit(payment, id, deposit) {
  if (!deposit) return withOtherMoney(payment, `an unknown sum (deposit ${id})`);
  const { outcome, status, currency, received, refunds } = deposit;
  if (currency === payment.currency && (status === "finished" || status === "refunded"))
    return {
      ...payment,
      received: sum(payment.received, received),
      refunds: [...payment.refunds, ...refunds]
    };
  if (outcome === "pending" || outcome === "checking" || status === "refunded") return payment;
  return withOtherMoney(
    payment,
    `${received} ${currency} (${status === "finished" ? "" : `${status} `}deposit ${id})`
  );
}
function nowpayments(options) {
  checkProviderOptions("nowpayments", options, rules3, ["apiKey"]);
  const { apiKey, ipnSecret: secret, webhookUrl: webhookUrl2, fixedRate, countRepeatDeposits = true } = options;
  if (webhookUrl2 && !secret) refuse("options.ipnSecret is missing, and webhookUrl needs it");
  const root = v1Root(options.baseUrl ?? "https://api.nowpayments.io");
  const verifier = secret ? createVerifier({ scheme: "nowpayments", secret }) : void 0;
  const call = jsonClient({
    name: "NOWPayments",
    root,
    headers: { "x-api-key": apiKey },
    fetch: options.fetch,
    secrets: [apiKey],
    reason: ({ message }) => message,
    code: (status, reason) => status === 404 && /payment.* not found/i.test(reason) ? "not_found" : void 0
  });
  const get = (id, signal) => call(`/payment/${encodeURIComponent(id)}`, signal);
  const depositOf = (id, signal) => get(id, signal).then(paymentOf3, (error) => {
    if (error instanceof ProviderError && error.code !== "busy") return null;
    throw error;
  });
  return {
    account: `nowpayments ${root}`,
    limits: options.limits ?? [{ size: 3, windowMs: 1e3, calls: ["create"] }],
    async create({ order, amount, currency, method, reference, signal }) {
      if (!method)
        throw new ProviderError("refused", "NOWPayments needs the order's method, such as usdttrc20");
      const [price_currency, pay_currency] = [currency.toLowerCase(), method.toLowerCase()];
      const rest = {
        price_currency,
        pay_currency,
        order_id: order.id,
        order_description: reference,
        ipn_callback_url: webhookUrl2,
        is_fixed_rate: fixedRate
      };
      const names = price_currency === pay_currency ? ["price_amount", "pay_amount"] : ["price_amount"];
      const amounts = names.map((name) => `"${name}":${plain(amount)}`);
      return paymentOf3(await call("/payment", signal, `{${amounts},${JSON.stringify(rest).slice(1)}`));
    },
    async read(id, { method, signal }) {
      const reply = await get(id, signal).catch((error) => {
        if (error.code !== "not_found" || !method) throw error;
        throw new Error("NOWPayments shows a payment only to the key that made it. Check apiKey");
      });
      let payment = paymentOf3(reply);
      const others = countRepeatDeposits && reply.payment_extra_ids || [];
      for (const other of others.slice(0, MOST_REPEAT_DEPOSITS)) {
        payment = withDeposit(payment, other, await depositOf(other, signal));
      }
      if (others.length <= MOST_REPEAT_DEPOSITS) return payment;
      return withOtherMoney(payment, `the rest of ${others.length} further deposits`);
    },
    ...verifier && {
      async webhook(request, context) {
        const delivery = await verifier.verify(request);
        const [id, parentId] = [delivery.field("payment_id"), delivery.field("parent_payment_id")];
        return parentId ?? ifOurs(id, delivery.field("order_description"), context);
      }
    }
  };
}

// js/providers/stripe/amounts.ts
function unitsOf(currency) {
  if (/^(bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf)$/i.test(currency))
    return { places: 0, charged: 0, written: 0 };
  if (/^(isk|ugx)$/i.test(currency)) return { places: 2, charged: 0, written: 0 };
  if (/^(bhd|jod|kwd|omr|tnd)$/i.test(currency)) return { places: 3, charged: 2, written: 3 };
  return { places: 2, charged: 2, written: 2 };
}
function toStripeAmount({ amount, currency }) {
  const { places, charged } = unitsOf(currency);
  if (decimalsOf(amount) <= charged) return shifted(amount, places);
  const allowed = charged ? `${charged} decimals at most` : "no decimals";
  const message = `Stripe takes ${currency.toUpperCase()} with ${allowed}, and ${amount} has ${decimalsOf(amount)}`;
  throw new ProviderError("refused", message, { final: true });
}
function fromStripeAmount(amount, currency) {
  if (!/^\d+$/.test(amount)) throw new Error("Stripe gave an amount that is not a whole number");
  const { places, written } = unitsOf(currency);
  const [whole = "", fraction = ""] = shifted(amount, -places).split(".");
  return fraction || written ? `${whole}.${fraction.padEnd(written, "0")}` : whole;
}

// js/providers/stripe/api.ts
var VERSION = "2026-12-16.endive";
var isReplayed = ({ headers }) => headers.get("idempotent-replayed") === "true";
function reasonOf({ error }) {
  if (error?.code === "parameter_missing" && error.param === "success_url")
    return "it needs an address to send the buyer back to. Set the option shopUrl, or give the order a whole returnUrl";
  return error?.message?.replace(/\b[rs]k_[^\s']+/g, "[secret]");
}
var createError = (message, { error }, response) => response.status >= 500 && isReplayed(response) || error?.param === "expires_at" ? new ProviderError("busy", message, { final: true, clashes: true }) : void 0;
var refundError = (message, _failure, response) => [400, 402].includes(response.status) && isReplayed(response) ? new ProviderError("refused", message, { final: true }) : void 0;
function form(fields) {
  const given = Object.entries(fields).filter((field) => field[1] !== void 0);
  return String(new URLSearchParams(given));
}
function stripeApi(root, { apiKey, fetch }) {
  const client = (error) => jsonClient({
    name: "Stripe",
    root,
    headers: {
      authorization: `Bearer ${apiKey}`,
      "stripe-version": VERSION,
      "content-type": "application/x-www-form-urlencoded"
    },
    fetch,
    secrets: [apiKey],
    reason: reasonOf,
    code(status, _reason, { error: error2 }) {
      if (status === 409) return "busy";
      if (status === 424) return "in_doubt";
      return status === 404 && error2?.code === "resource_missing" ? "not_found" : void 0;
    },
    error
  });
  const [call, create, refund] = [client(), client(createError), client(refundError)];
  const pathOf2 = (id) => `/checkout/sessions/${encodeURIComponent(id)}`;
  async function listAll(path, charge, signal, known) {
    const items = [...known?.data ?? []];
    for (let hasMore = known?.has_more ?? true; hasMore; ) {
      const last = items.at(-1)?.id;
      const query = form({ charge: charge.id, limit: "100", starting_after: last });
      const page = await call(`${path}?${query}`, signal);
      items.push(...page.data);
      hasMore = page.has_more;
      if (hasMore && items.at(-1)?.id === last) throw new Error(`Stripe's list at ${path} does not move on`);
    }
    return items.reverse();
  }
  return {
    createSession: (body, key, signal) => create("/checkout/sessions", signal, body, { "idempotency-key": key }),
    createRefund: (body, key, signal) => refund("/refunds", signal, body, { "idempotency-key": key }),
    expireSession: (id, signal) => call(`${pathOf2(id)}/expire`, signal, ""),
    /** A session and its refunds. It takes one request, unless there are over ten. */
    async readSession(id, signal) {
      const query = form({ "expand[0]": "payment_intent.latest_charge.refunds" });
      const session = await call(`${pathOf2(id)}?${query}`, signal);
      if (!session.id) throw new Error("Stripe gave no Checkout Session");
      const charge = session.payment_intent?.latest_charge;
      return { session, refunds: charge ? await listAll("/refunds", charge, signal, charge.refunds) : [] };
    },
    /** It takes no request for a charge that was never disputed. */
    async disputesOf({ payment_intent }, signal) {
      const charge = payment_intent?.latest_charge;
      return charge?.disputed ? listAll("/disputes", charge, signal) : [];
    },
    /** The session that made a PaymentIntent, if one did. */
    async sessionOf(paymentIntent, signal) {
      const path = `/checkout/sessions?${form({ payment_intent: paymentIntent })}`;
      return (await call(path, signal)).data[0];
    }
  };
}

// js/providers/stripe/objects.ts
var SESSION_OUTCOMES = { open: "pending", expired: "expired" };
var DELAYED_OUTCOMES = {
  processing: "checking",
  requires_action: "checking",
  requires_capture: "checking",
  requires_payment_method: "failed",
  canceled: "failed"
};
var BANK_DEBIT = /_debit$|_bank_account$|^sofort$/;
var milliseconds = (seconds) => Number(seconds) * 1e3;
function standingOf({ status, payment_status, payment_intent: intent }) {
  if (payment_status === "paid" || intent?.status === "succeeded") return ["paid", "paid"];
  if (status === "complete" && intent) return [outcomeOf(DELAYED_OUTCOMES, intent.status), intent.status];
  return [outcomeOf(SESSION_OUTCOMES, status), status];
}
function paidAtOf(charge) {
  if (!charge || BANK_DEBIT.test(charge.payment_method_details?.type ?? "")) return null;
  return milliseconds(charge.created);
}
function refundOf3({ id, status, amount, currency, created, metadata }) {
  const hasFailed = status === "failed" || status === "canceled";
  return {
    id,
    amount: fromStripeAmount(amount, currency),
    status: status === "succeeded" ? status : hasFailed ? "failed" : "pending",
    at: milliseconds(created),
    key: metadata?.tillwatch_key
  };
}
var withdrawalOf = (dispute) => dispute.balance_transactions.find(({ amount }) => Number(amount) < 0);
var isChargeback = (dispute) => !/^(warning_|prevented$)/.test(dispute.status) || withdrawalOf(dispute) !== void 0;
function disputeOf(dispute) {
  const { id, status, amount, currency } = dispute;
  const isWon = status === "won" || status === "warning_closed";
  const isLost = status === "lost" || status === "prevented";
  return {
    id,
    amount: fromStripeAmount(amount, currency),
    status: isWon ? "won" : isLost ? "lost" : "open",
    // One that began as an inquiry was made before it took the money.
    at: milliseconds((withdrawalOf(dispute) ?? dispute).created)
  };
}
function paymentOf4(session, refunds, disputes) {
  const { currency, payment_intent: intent } = session;
  const [outcome, status] = standingOf(session);
  const isPaid = outcome === "paid";
  const chargebacks = disputes.filter(isChargeback);
  const converted = [...refunds, ...chargebacks].find((reversal) => reversal.currency !== currency);
  return {
    id: session.id,
    outcome,
    status,
    amount: fromStripeAmount(session.amount_total, currency),
    currency: currency.toUpperCase(),
    received: fromStripeAmount(isPaid ? intent?.amount_received ?? session.amount_total : "0", currency),
    paidAt: isPaid ? paidAtOf(intent?.latest_charge) : null,
    unreadable: converted && `${converted.id} takes money back in ${converted.currency.toUpperCase()}`,
    refunds: refunds.filter((refund) => refund.currency === currency).map(refundOf3),
    disputes: chargebacks.filter((dispute) => dispute.currency === currency).map(disputeOf),
    reference: session.metadata?.tillwatch_reference ?? null,
    url: session.url,
    expiresAt: milliseconds(session.expires_at)
  };
}

// js/providers/stripe.ts
var STRIPE_URL = "https://api.stripe.com";
function webAddress(address, base) {
  const href = URL.canParse(address, base) ? new URL(address, base).href : "";
  return /^https?:/.test(href) ? href : void 0;
}
var rules4 = {
  account: text,
  webhookSecret,
  shopUrl: [(value) => typeof value === "string" && !!webAddress(value), "a whole https: or http: URL"],
  // Stripe takes 30 minutes to 24 hours, by its own clock.
  expiryMinutes: [(value) => isWholeNumber(value, 35, 1435), "a whole number from 35 to 1,435"]
};
var limitsOf = (mode) => mode === "live" ? [
  { size: 20, windowMs: 1e3, calls: ["create"] },
  { size: 20, windowMs: 1e3, calls: ["read", "refund"] },
  { size: 20, windowMs: 1e3, calls: ["cancel"] }
] : [{ size: 20, windowMs: 1e3, calls: ["create", "read", "cancel", "refund"] }];
function sessionForm(request, { shopUrl, expiryMinutes }) {
  const { order, currency, method, reference } = request;
  const name = `Order ${order.id}`.slice(0, 250);
  const returnUrl = webAddress(order.returnUrl ?? "", shopUrl) ?? shopUrl;
  const now = Math.floor(Date.now() / 1e3);
  return form({
    mode: "payment",
    "line_items[0][quantity]": "1",
    "line_items[0][price_data][currency]": currency.toLowerCase(),
    "line_items[0][price_data][unit_amount]": toStripeAmount(request),
    "line_items[0][price_data][product_data][name]": name,
    "allowed_payment_method_types[0]": method?.toLowerCase(),
    success_url: returnUrl,
    cancel_url: returnUrl,
    expires_at: expiryMinutes ? String(now + expiryMinutes * 60) : void 0,
    "metadata[tillwatch_reference]": reference,
    "payment_intent_data[description]": name
  });
}
function stripe(options) {
  checkProviderOptions("stripe", options, rules4, ["apiKey", "account"]);
  const mode = /^[rs]k\w*?_(live|test)_/.exec(options.apiKey)?.[1] ?? refuse("options.apiKey must be a secret or restricted key, such as one that begins sk_live_ or rk_test_");
  const root = v1Root(options.baseUrl ?? STRIPE_URL);
  const api = stripeApi(root, options);
  const secret = secretsIn(options.webhookSecret);
  const verifier = secret.length > 0 && createVerifier({ scheme: "stripe", secret });
  async function sessionAbout(subject, signal) {
    if (subject?.object === "checkout.session") return subject;
    if (!subject?.payment_intent || !["charge", "refund", "dispute"].includes(subject.object))
      return void 0;
    return api.sessionOf(subject.payment_intent, signal);
  }
  return {
    account: `stripe ${root} ${options.account} ${mode}`,
    limits: options.limits ?? limitsOf(mode),
    keyRetentionMs: 23 * 36e5,
    checkingWindowMs: 14 * 24 * 36e5,
    rationsReads: true,
    listsRefunds: true,
    prepare: (request) => sessionForm(request, options),
    async create({ prepared, key, signal, ...request }) {
      const session = await api.createSession(prepared ?? sessionForm(request, options), key, signal);
      return paymentOf4(session, [], []);
    },
    async read(id, { signal }) {
      const { session, refunds } = await api.readSession(id, signal);
      return paymentOf4(session, refunds, await api.disputesOf(session, signal));
    },
    async cancel(id, { signal }) {
      await api.expireSession(id, signal);
    },
    async refund(request) {
      const { paymentId, currency, key, signal } = request;
      const amount = toStripeAmount(request);
      const { session, refunds } = await api.readSession(paymentId, signal).catch(nothingSent);
      const made = refunds.find(({ metadata }) => metadata?.tillwatch_key === key);
      if (made) return refundOf3(made);
      if (!session.payment_intent || session.currency !== currency.toLowerCase())
        throw new ProviderError(
          "refused",
          `Stripe has no payment in ${currency.toUpperCase()} for this session`
        );
      const body = form({
        payment_intent: session.payment_intent.id,
        amount,
        "metadata[tillwatch_key]": key
      });
      return refundOf3(await api.createRefund(body, key, signal));
    },
    ...verifier && {
      async webhook(request, context) {
        const event = (await verifier.verify(request)).json();
        const session = await sessionAbout(event.data?.object, context?.signal ?? request.signal);
        return ifOurs(session?.id ?? null, session?.metadata?.tillwatch_reference ?? null, context);
      }
    }
  };
}
export {
  btcpay,
  lnbits,
  nowpayments,
  parseExactJson,
  stripe
};
