import {
  shareWatch,
  watchKey
} from "./chunks/chunk-P2K7C3UP.js";
import {
  LOADING,
  checkOptions,
  checkSomeOptions,
  checkWatchOptions,
  refuse,
  text,
  tillReplyOf
} from "./chunks/chunk-6AXFATAI.js";

// js/element/attributes.ts
var asText = (text2) => text2 || void 0;
var asNumber = (text2) => text2 ? Number(text2) : void 0;
var asFlag = (text2) => text2 !== void 0 && text2 !== "false";
var asJson = (text2, name) => {
  try {
    return text2 ? JSON.parse(text2) : void 0;
  } catch (error) {
    refuse(`the ${name} attribute must be JSON (${error})`);
  }
};
var READERS = {
  baseUrl: asText,
  token: asText,
  url: asText,
  fields: asJson,
  statuses: asJson,
  decimals: asNumber,
  topUp: asFlag,
  returnUrl: asText,
  returnTarget: asText,
  supportUrl: asText,
  theme: asText
};
var attributeOf = (property) => property.replace(/[A-Z]/g, "-$&").toLowerCase();
var PROPERTY_NAMES = Object.keys(READERS);
var ATTRIBUTE_NAMES = PROPERTY_NAMES.map(attributeOf);
function accessors(property, read) {
  const name = attributeOf(property);
  const assigned = /* @__PURE__ */ new WeakMap();
  return {
    configurable: true,
    get() {
      const text2 = this.getAttribute(name);
      const kept = assigned.get(this);
      return kept?.json === text2 ? kept.object : read(text2?.trim(), name);
    },
    set(value) {
      assigned.delete(this);
      if (value === void 0 || value === null || value === false) return this.removeAttribute(name);
      if (read !== asJson || typeof value !== "object") {
        return this.setAttribute(name, value === true ? "" : String(value));
      }
      checkSomeOptions({ [property]: value });
      const json = JSON.stringify(value);
      assigned.set(this, { object: value, json });
      this.setAttribute(name, json);
    }
  };
}
var ElementWithAttributes = class extends (globalThis.HTMLElement ?? Object) {
};
for (const [property, read] of Object.entries(READERS)) {
  Object.defineProperty(ElementWithAttributes.prototype, property, accessors(property, read));
}

// js/element/messages/en.ts
var en = {
  loadingTitle: "Loading your payment",
  waitingTitle: "Waiting for payment",
  waitingText: "This page will update once you have paid.",
  overdueTitle: "Time is up",
  overdueText: "Do not send anything now. If you have already paid, stay on this page: we are still checking.",
  checkingTitle: "Checking your payment",
  checkingText: "Do not send it again. This page will update when the check is done.",
  paidTitle: "Payment received",
  paidText: "Thank you. You can follow your order in the shop.",
  expiredTitle: "Payment expired",
  expiredText: "The time to pay has run out. You can start a new payment in the shop.",
  cancelledTitle: "Payment cancelled",
  cancelledText: "Do not send any money. You can start a new payment in the shop.",
  failedTitle: "Payment failed",
  failedText: "It could not be completed. You can start a new payment in the shop.",
  unknownTitle: "Waiting for an update",
  unknownText: "There is no final result yet, and we are still checking. If you have paid, do not pay again.",
  notFoundTitle: "Payment not found",
  notFoundText: "Check that you opened the whole link, or contact the shop.",
  unavailableTitle: "We can\u2019t show this payment",
  unavailableText: "If you have paid, do not pay again. Reload the page, or contact the shop.",
  alreadySentTitle: "Already sent the money?",
  alreadySentText: "Do not pay again. Contact the shop and give them the transaction ID from your wallet.",
  amountDue: "Send exactly",
  amount: "Amount",
  currency: "Currency",
  address: "Address",
  network: "Network",
  status: "Status",
  networkWarning: "Use only the {network} network. Money sent on any other may be lost.",
  qrCode: "QR code of the payment address",
  timeLeft: "Time left",
  copyAmount: "Copy amount",
  copyAddress: "Copy address",
  copied: "Copied",
  copyFailed: "Copy the selected text",
  connectionTrouble: "Can\u2019t update the status",
  connectionBusy: "The payment service is busy",
  connectionRestored: "The status is up to date again",
  nextCheck: "Next check {when}",
  checkingNow: "Checking\u2026",
  checkNow: "Check now",
  tryAgain: "Try again",
  returnLink: "Return to the shop",
  preparingTitle: "Preparing your payment",
  preparingText: "Do not send anything yet. The details will appear on this page.",
  reviewTitle: "The shop is checking your payment",
  reviewText: "Do not send any money for now. If you have paid, do not pay again. Contact the shop if this takes long.",
  underpaidTitle: "Part of the amount is missing",
  underpaidText: "Do not send more for now. Contact the shop and give them the transaction ID from your wallet.",
  restDue: "Send the remaining",
  restWarning: "If you have sent the rest, do not send it again.",
  overpaidText: "More than the amount arrived. Contact the shop about the difference.",
  arrivedText: "Money has arrived, but the payment was not completed.",
  clockTitle: "Time may be up",
  clockText: "This device\u2019s clock may be wrong. Go on only if you have just started this payment and have not paid yet.",
  showDetails: "Show payment details",
  clockWarning: "If the time has run out, money sent now may be lost.",
  doNotPayAgain: "If you have paid, do not pay again.",
  received: "Received",
  missing: "Missing",
  memo: "Memo (tag or comment)",
  copyMemo: "Copy memo",
  memoWarning: "Include the memo. Money sent without it may be lost.",
  uri: "Payment link",
  copyUri: "Copy payment link",
  openWallet: "Open in wallet",
  openPaymentPage: "Go to the payment page",
  qrTooLong: "The payment details are too long for a QR code.",
  supportLink: "Contact the shop",
  price: "Price",
  justPaid: "Just paid? Do not pay again.",
  changedWarning: "The payment details have changed. If you paid with the earlier ones, contact the shop before you pay again.",
  inLineTitle: "You are in line",
  inLineText: "Other buyers are ahead of you. Keep this page open: the details will appear here.",
  wait: "Estimated wait",
  orderCancelledTitle: "Order cancelled",
  orderCancelledText: "Do not send any money. This order can no longer be paid.",
  dismissedText: "The shop has dealt with the money that you sent, and it does not count. You can start a new payment for the full amount in the shop.",
  transferSeenText: "A transfer was on its way, but the payment was not completed.",
  mismatchTitle: "The amount received may differ",
  contactTitle: "Please contact the shop",
  contactText: "There is a problem with this order. Do not send any money for now. If you have paid, do not pay again.",
  freeTitle: "Order confirmed",
  freeText: "There is nothing to pay. You can follow your order in the shop.",
  refundedTitle: "Payment refunded",
  refundedText: "Money has been returned. It may take some time to reach you.",
  refundPendingTitle: "Refund in progress",
  refundPendingText: "A refund has been started, but is not complete yet.",
  refundClaimText: "Claim your refund, if you have not done so yet.",
  claimRefund: "Claim your refund",
  disputedTitle: "Payment disputed",
  disputedText: "It was disputed through the bank, and no longer counts. Contact the shop if you did not expect this.",
  returned: "Money back",
  extra: "Paid extra",
  owed: "To be refunded",
  paidCancelledText: "Money has arrived, but the order stays cancelled and will not be delivered. Contact the shop to get your money back.",
  stillOpenText: "Do not pay it, even if the payment details still work.",
  erasedTitle: "Order closed",
  erasedText: "The shop has erased this order. Do not send any money.",
  earlierTransferWarning: "A transfer was on its way for an earlier payment. If you sent it, contact the shop before you pay again."
};

// js/element/language.ts
var NAMES = Object.keys(en);
var DOWNLOADS = {
  ar: () => import("./chunks/ar-5FW6YQLF.js"),
  de: () => import("./chunks/de-7QX3UM6N.js"),
  es: () => import("./chunks/es-I37EZXQ5.js"),
  fr: () => import("./chunks/fr-BOUTOTEL.js"),
  id: () => import("./chunks/id-VK7J33JE.js"),
  ja: () => import("./chunks/ja-ONX3V5IR.js"),
  pt: () => import("./chunks/pt-VXFNXEPT.js"),
  ru: () => import("./chunks/ru-3ARGCTRE.js"),
  tr: () => import("./chunks/tr-EVJR4LIY.js"),
  uk: () => import("./chunks/uk-DUA4TCKA.js"),
  zh: () => import("./chunks/zh-WBFXA2P7.js")
};
var RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)$/;
var ENGLISH_AFTER_MS = 3e3;
var NO_WORDS_YET = { ...en, loadingTitle: "\u2026", language: "en", direction: "ltr" };
var settled = /* @__PURE__ */ new Map();
var listeners = /* @__PURE__ */ new Map();
function download(language, load) {
  const waiting = /* @__PURE__ */ new Set();
  const settle = (module) => {
    clearTimeout(timer);
    settled.set(language, module?.default);
    for (const notify of waiting) notify();
  };
  const timer = setTimeout(settle, ENGLISH_AFTER_MS);
  listeners.set(language, waiting);
  load().then(settle, () => settle());
  return waiting;
}
function checkMessages(messages) {
  const rules = Object.fromEntries(NAMES.map((name) => [name, text]));
  checkOptions(messages, rules, "messages");
  return messages;
}
function declaredTag(element) {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  const { host } = element.getRootNode();
  return declared ?? (host ? declaredTag(host) : "");
}
function wordsFor(element, replacements, onLoaded) {
  const declared = /^[a-z]{2,3}(?![a-z])/.exec(declaredTag(element).trim().toLowerCase())?.[0] ?? "en";
  const load = DOWNLOADS[declared];
  if (load && !settled.has(declared)) {
    (listeners.get(declared) ?? download(declared, load)).add(onLoaded);
    return void 0;
  }
  const replaced = Object.entries(replacements).filter(([, message]) => message !== void 0);
  const translated = settled.get(declared)?.map((text2, index) => [NAMES[index], text2]);
  const language = translated || !load && replaced.length > 0 ? declared : "en";
  const direction = RIGHT_TO_LEFT.test(language) ? "rtl" : "ltr";
  return { ...en, ...Object.fromEntries([...translated ?? [], ...replaced]), language, direction };
}

// js/element/dom.ts
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== void 0) element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => Boolean(child)));
  return element;
}
var html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
var svg = (tag, attributes, ...children) => build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}
var verbatim = (part, text2) => html("bdi", { part, translate: "no", dir: "ltr" }, text2);
function setText(element, text2) {
  if (element.textContent !== text2) element.textContent = text2;
}

// js/element/announcer.ts
var Announcer = class {
  element = html("div", { class: "unseen", role: "status" });
  #sameTick = false;
  /** Replaces what was said before, except in the same tick, when that has not been read yet. */
  announce = (text2) => {
    if (!this.#sameTick) this.element.replaceChildren();
    this.element.append(html("p", {}, text2));
    this.#sameTick = true;
    void Promise.resolve().then(() => {
      this.#sameTick = false;
    });
  };
};

// js/element/icons.ts
var RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
var PATHS = {
  spinner: "M12 3a9 9 0 1 0 9 9",
  clock: `${RING}M12 7.5V12l3 2`,
  hourglass: "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  barred: `${RING}M5.7 5.7l12.6 12.6`,
  dots: `${RING}M8 12h.01M12 12h.01M16 12h.01`,
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.8 11.3L20 20",
  warning: "M12 3.5 2.5 20h19zM12 10v4m0 3h.01",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  wallet: "M17 9V5H6a2 2 0 0 0 0 4h14v10H6a2 2 0 0 1-2-2V7m12 7h.01",
  back: "M9 5 4 10l5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-3",
  retry: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5"
};
var icon = (name) => svg(
  "svg",
  { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
  svg("path", { d: PATHS[name] })
);

// js/element/card/copy.ts
function copySelected(source) {
  let handedOver = false;
  const handOver = (event) => {
    event.clipboardData?.setData("text/plain", source.textContent);
    event.preventDefault();
    event.stopImmediatePropagation();
    handedOver = Boolean(event.clipboardData);
  };
  getSelection()?.selectAllChildren(source);
  addEventListener("copy", handOver, true);
  const allowed = document.execCommand("copy");
  removeEventListener("copy", handOver, true);
  return allowed && handedOver;
}
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    return copySelected(source);
  }
}
function copyButton(source, label, words, announce) {
  const element = button({ part: "copy", "aria-label": label, title: label }, onClick, icon("copy"));
  async function onClick() {
    const copied = await copy(source);
    const result = copied ? words.copied : words.copyFailed;
    const tip = html("span", { class: "tip", "aria-hidden": "true" }, result);
    tip.addEventListener("animationend", () => element.replaceChildren(icon("copy")));
    element.replaceChildren(icon(copied ? "tick" : "copy"), tip);
    announce(result);
  }
  return element;
}

// js/element/card/pieces.ts
var heading = ({ title }) => html("h2", { part: "title", tabindex: "-1" }, title);
function row(layout, label, ...value) {
  return html("div", { class: layout }, html("dt", { part: "label" }, label), html("dd", {}, ...value));
}
function details(...rows) {
  return rows.some(Boolean) && html("dl", { part: "details" }, ...rows);
}
function withCurrency(amount, currency) {
  const figure = html(
    "span",
    { dir: "ltr" },
    amount,
    currency && " ",
    currency && verbatim("currency", currency)
  );
  figure.style.setProperty("--_till-digits", String(amount.textContent.length));
  figure.style.setProperty("--_till-length", String(figure.textContent.length));
  return figure;
}
function textRow(name, content) {
  const text2 = content[name];
  return text2 && row("inline", content.words[name], verbatim(name, text2));
}
function amountRow(name, content) {
  const sum = content[name];
  return sum && row("inline", content.words[name], withCurrency(verbatim(name, sum.amount), sum.currency));
}
function priceRow({ price, words }) {
  return price && row("inline price", words.price, verbatim("price", `${price.amount} ${price.currency}`));
}
var reminder = (content) => content.reminder && html("p", { part: "reminder" }, content.reminder);
function warning(part, ...text2) {
  return html("div", { part, class: "callout" }, icon("warning"), html("p", {}, ...text2));
}

// node_modules/lean-qr/index.mjs
var t = [0.2, 3 / 8, 5 / 9, 2 / 3];
var o = (o2, e2) => (r2) => {
  const n2 = 4 * o2 + r2 - 4, s2 = "*-04-39?2$%%$%%'$%''%'''%')(%'))%(++'(++'(+.'+-.',/3',33)-/5)-43).36)058*18<+37<+4:<,4:E,5<A-7>C/8@F/:EH/<EK0=FM1?IP2@KS3BNV4DPY5FS\\6HV_6IXb7K[e8N^i9Pam;Rdp<Tgt".charCodeAt(n2) - 35, f2 = n2 > 8 ? s2 : 1, c2 = e2 / f2 | 0, i2 = e2 % f2, l2 = f2 - i2, a2 = n2 > 8 ? c2 * t[r2] + (o2 > 5) & -2 : s2, _2 = c2 - a2;
  return { t: l2 * _2 + i2 * _2 + i2, o: [[l2, _2], [i2, _2 + 1]], i: a2 };
};
var e = { min: 0, L: 0, M: 1, Q: 2, H: 3, max: 3 };
var r = (t2) => new Uint8Array(t2);
var n = (t2) => {
  const o2 = new Error(`lean-qr error ${t2}`);
  throw o2.code = t2, o2;
};
var s = (t2) => "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:".indexOf(t2);
var f = (t2) => t2.charCodeAt(0);
var c = (...t2) => (o2, e2) => t2.forEach((t3) => t3(o2, e2));
var i = (t2) => (o2) => {
  o2.eci !== t2 && (o2.push(7, 4), t2 < 128 ? o2.push(t2, 8) : t2 < 16384 ? o2.push(32768 | t2, 16) : o2.push(12582912 | t2, 24), o2.eci = t2);
};
var l = (t2) => (o2, e2) => {
  o2.push(4, 4), o2.push(t2.length, 8 + 8 * (e2 > 9)), t2.forEach((t3) => o2.push(t3, 8));
};
var a = (t2, o2, e2, r2, n2 = (t3, o3) => e2(t3.length, o3), s2 = r2 ? (o3) => c(i(r2), t2(o3)) : t2) => (s2.test = o2, s2.l = e2, s2.est = n2, s2.eci = r2 && [r2], s2);
var _ = a((t2) => (o2, e2) => {
  o2.push(1, 4), o2.push(t2.length, 10 + 2 * (e2 > 26) + 2 * (e2 > 9));
  let r2 = 0;
  for (; r2 < t2.length - 2; r2 += 3) o2.push(+t2.slice(r2, r2 + 3), 10);
  r2 < t2.length - 1 ? o2.push(+t2.slice(r2), 7) : r2 < t2.length && o2.push(+t2[r2], 4);
}, (t2) => /[0-9]/.test(t2), (t2, o2) => 14 + 2 * (o2 > 26) + 2 * (o2 > 9) + 10 * t2 / 3);
var u = a((t2) => (o2, e2) => {
  o2.push(2, 4), o2.push(t2.length, 9 + 2 * (e2 > 26) + 2 * (e2 > 9));
  let r2 = 0;
  for (; r2 < t2.length - 1; r2 += 2) o2.push(45 * s(t2[r2]) + s(t2[r2 + 1]), 11);
  r2 < t2.length && o2.push(s(t2[r2]), 6);
}, (t2) => s(t2) >= 0, (t2, o2) => 13 + 2 * (o2 > 26) + 2 * (o2 > 9) + 5.5 * t2);
var d = a((t2) => l([...t2].map(f)), (t2) => f(t2) < 128, (t2, o2) => 12 + 8 * (o2 > 9) + 8 * t2);
d._ = true, d.u = true;
var p = a(d, (t2) => f(t2) < 256, d.l, 3);
p._ = true;
var m = new TextEncoder();
var h = a((t2) => l(m.encode(t2)), () => 1, 0, 26, (t2, o2) => 12 + 8 * (o2 > 9) + 8 * m.encode(t2).length);
h._ = true;
var w = () => {
  const t2 = /* @__PURE__ */ new Map(), o2 = new TextDecoder("sjis"), e2 = r(2);
  for (let r2 = 0; r2 < 7973; ++r2) e2[0] = r2 / 192 + 129 + 64 * (r2 > 5951), e2[1] = r2 % 192 + 64, t2.set(o2.decode(e2), r2);
  return t2.delete("\uFFFD"), w = () => t2, t2;
};
var y = a((t2) => (o2, e2) => {
  o2.push(8, 4), o2.push(t2.length, 8 + 2 * (e2 > 26) + 2 * (e2 > 9));
  for (const e3 of t2) o2.push(w().get(e3), 13);
}, (t2) => w().has(t2), (t2, o2) => 12 + 2 * (o2 > 26) + 2 * (o2 > 9) + 13 * t2);
y._ = true;
var g = [_, u, d, p, y, h];
var b = { auto: (t2, { modes: o2 = g } = {}) => (e2, r2) => {
  const s2 = o2.map((o3, e3) => {
    const n2 = /* @__PURE__ */ new Map(), s3 = (t3, o4) => (n2.has(t3) || n2.set(t3, o4(t3, r2)), n2.get(t3));
    return { m: o3, h: 1 << e3, C: o3.est("", r2), S: o3.l ? (t3, e4) => s3(e4 - t3, o3.l) : (e4, r3) => s3(t2.slice(e4, r3), o3.est) };
  });
  let f2 = [{ v: 0 }], c2 = 0, i2 = 0, l2 = -1;
  for (const o3 of [...t2, ""]) {
    let t3 = 0;
    if (o3) for (const e3 of s2) e3.m.test(o3) && (t3 |= e3.h);
    if (!o3 || t3 !== l2) {
      if (-1 !== l2) {
        const t4 = new Set(f2.map((t5) => t5.D)), o4 = [];
        for (const { m: e3, C: r3, S: n2, h: a3 } of s2) if (l2 & a3) {
          const s3 = n2(c2, i2);
          for (const l3 of e3.eci ?? t4) if (!e3.u || !l3) {
            let t5;
            for (const o5 of f2) if (o5.D === l3 || e3.eci) {
              const f3 = o5.m === e3 && o5.D === l3, a4 = f3 ? o5.V : o5, _2 = e3._ && f3 ? o5.v + s3 - r3 : a4.v + 12 * (a4.D !== l3) + (f3 ? n2(f3 ? o5.$ : c2, i2) : s3);
              (!t5 || _2 < t5.v) && (t5 = { $: f3 ? o5.$ : c2, V: a4, m: e3, D: l3, A: i2, v: _2 });
            }
            t5 && o4.push(t5);
          }
        }
        f2 = o4;
      }
      l2 = t3, c2 = i2;
    }
    i2 += o3.length;
  }
  f2.length || n(5);
  const a2 = [];
  for (let o3 = f2.reduce((t3, o4) => o4.v < t3.v ? o4 : t3); o3.m; o3 = o3.V) a2.push(o3.m(t2.slice(o3.$, o3.A)));
  a2.reverse().forEach((t3) => t3(e2, r2));
}, multi: c, eci: i, bytes: l, numeric: _, alphaNumeric: u, ascii: d, iso8859_1: p, shift_jis: y, utf8: h };
var C = () => ({ F: r(2956), I: 0, push(t2, o2) {
  for (let e2 = o2, r2 = 8 - (7 & this.I); e2 > 0; e2 -= r2, r2 = 8) this.F[this.I >> 3] |= t2 << r2 >> e2, this.I += e2 < r2 ? e2 : r2;
} });
var x = (t2, o2 = t2 * t2, e2 = r(o2)) => ({ size: t2, K: e2, get: (o3, r2) => o3 >= 0 && o3 < t2 && !!(1 & e2[r2 * t2 + o3]) });
var z = [(t2, o2) => 1 & (t2 ^ o2), (t2, o2) => 1 & o2, (t2) => t2 % 3, (t2, o2) => (t2 + o2) % 3, (t2, o2) => 1 & (t2 / 3 ^ o2 >> 1), (t2, o2) => (t2 & o2 & 1) + t2 * o2 % 3, (t2, o2) => (t2 & o2) + t2 * o2 % 3 & 1, (t2, o2) => (t2 ^ o2) + t2 * o2 % 3 & 1];
var E = r(511);
for (let t2 = 0, o2 = 1; t2 < 255; o2 = 2 * o2 ^ 285 * (o2 > 127)) E[E[o2 + 255] = t2++] = o2;
var M = (t2) => E[t2 % 255];
var S = (t2) => E[t2 + 255];
var v = (t2, o2) => {
  const e2 = r(t2.length + o2.length - 1);
  for (let r2 = 0; r2 < t2.length; ++r2) for (let n2 = 0; n2 < o2.length; ++n2) e2[r2 + n2] ^= M(t2[r2] + o2[n2]);
  return e2.map(S);
};
var D = (t2, o2) => {
  const e2 = r(t2.length + o2.length - 1);
  e2.set(t2, 0);
  for (let r2 = 0; r2 < t2.length; ++r2) if (e2[r2]) {
    const t3 = S(e2[r2]);
    for (let n2 = 0; n2 < o2.length; ++n2) e2[r2 + n2] ^= M(o2[n2] + t3);
  }
  return e2.slice(t2.length);
};
var L = [[0], [0, 0]];
for (let t2 = 1; t2 < 30; ++t2) L.push(v(L[t2], [0, t2]));
var V = (t2, o2) => {
  const e2 = [[], []];
  let n2 = 0, s2 = 0;
  for (const [r2, f3] of o2.o) for (let c2 = 0; c2 < r2; ++c2, n2 += f3) {
    const r3 = t2.slice(n2, n2 + f3);
    e2[0].push(r3), e2[1].push(D(r3, L[o2.i])), s2 += f3 + o2.i;
  }
  const f2 = r(s2);
  s2 = 0;
  for (const t3 of e2) for (let o3 = 0, e3 = -1; e3 < s2; ++o3) {
    e3 = s2;
    for (const e4 of t3) o3 < e4.length && (f2[s2++] = e4[o3]);
  }
  return f2;
};
var $ = (t2, o2, e2) => {
  let r2 = t2 <<= e2;
  for (let t3 = 134217728; t3 >>= 1; ) r2 & t3 && (r2 ^= o2 * (t3 >> e2));
  return r2 | t2;
};
var A = ({ size: t2, K: o2 }, e2) => {
  const r2 = (e3, r3, n3, s3) => {
    for (; n3-- > 0; e3 += t2) o2.fill(s3, e3, e3 + r3);
  }, n2 = (o3, e3, n3) => {
    for (let s3 = 0; s3++ < 3; n3 -= 2) r2(e3 * t2 + o3 - (n3 >> 1) * (t2 + 1), n3, n3, 2 | s3);
  }, s2 = 2 * ((t2 - 13) / (1 + (e2 / 7 | 0)) / 2 + 0.75 | 0);
  if (e2 > 1) for (let o3 = t2 - 7; o3 > 8; o3 -= s2) {
    for (let t3 = o3; t3 > 8; t3 -= s2) n2(o3, t3, 5);
    o3 < t2 - 7 && n2(o3, 6, 5);
  }
  if (e2 > 6) for (let r3 = $(e2, 7973, 12), n3 = 1; n3 < 7; ++n3) for (let e3 = 12; e3-- > 9; r3 >>= 1) o2[n3 * t2 - e3] = 2 | 1 & r3;
  r2(7, 2, 9, 2), r2(t2 - 8, 8, 9, 2);
  for (let e3 = 0; e3 < t2; ++e3) o2[6 * t2 + e3] = 3 ^ 1 & e3;
  n2(3, 3, 7), n2(t2 - 4, 3, 7);
  for (let e3 = 0; e3 < t2; ++e3) for (let r3 = e3; r3 < t2; ++r3) o2[r3 * t2 + e3] = o2[e3 * t2 + r3];
  o2[(t2 - 8) * t2 + 8] = 3;
};
var F = ({ size: t2, K: o2 }) => {
  const e2 = [];
  for (let r2 = t2 - 2, n2 = t2, s2 = -1; r2 >= 0; r2 -= 2) {
    for (5 === r2 && (r2 = 4); n2 += s2, -1 !== n2 && n2 !== t2; ) {
      const s3 = n2 * t2 + r2;
      o2[s3 + 1] || e2.push(s3 + 1), o2[s3] || e2.push(s3);
    }
    s2 *= -1;
  }
  return e2;
};
var H = ({ K: t2 }, o2, e2) => o2.forEach((o3, r2) => t2[o3] = e2[r2 >> 3] >> (7 & ~r2) & 1);
var I = ({ size: t2, K: o2 }, e2, r2, n2) => {
  for (let r3 = 0; r3 < t2; ++r3) for (let n3 = 0; n3 < t2; ++n3) {
    const s3 = r3 * t2 + n3;
    o2[s3] ^= !(e2(n3, r3) || 2 & o2[s3]);
  }
  let s2 = 21522 ^ $((1 ^ n2) << 3 | r2, 1335, 10);
  for (let e3 = 0; e3++ < 8; s2 >>= 1) o2[(e3 - (e3 < 7)) * t2 + 8] = 1 & s2, o2[9 * t2 - e3] = 1 & s2;
  for (let e3 = 8; --e3, s2; s2 >>= 1) o2[8 * t2 + e3 - (e3 < 7)] = 1 & s2, o2[(t2 - e3) * t2 + 8] = 1 & s2;
};
var K = ({ size: t2, K: o2 }, e2 = 0, r2 = 0) => {
  for (let n2 = 0; n2 < t2; ++n2) {
    for (let s2 = 0; s2 < 2; ++s2) for (let f2, c2 = 0, i2 = 0, l2 = 2; c2 < t2; ++c2) {
      const a2 = 1 & o2[s2 ? n2 * t2 + c2 : c2 * t2 + n2];
      r2 += a2, i2 = (i2 >> 1 | 2098176) & (3047517 ^ a2 - 1), 2049 & i2 && (e2 += 40), a2 ^ l2 && (f2 = 0), l2 = a2, e2 += 5 === ++f2 ? 3 : f2 > 5;
    }
    if (n2) for (let r3 = t2 + n2, s2 = 5 * o2[n2 - 1] ^ o2[n2]; r3 < t2 * t2; r3 += t2) {
      const t3 = 5 * o2[r3 - 1] ^ o2[r3];
      e2 += 3 * !(1 & (s2 | t3) | 4 & (s2 ^ t3)), s2 = t3;
    }
  }
  return e2 + 10 * (10 * Math.abs(r2 / (t2 * t2) - 1) | 0);
};
var N = [];
var P = (t2 = n(1), { minCorrectionLevel: e2 = 0, maxCorrectionLevel: r2 = 3, minVersion: s2 = 1, maxVersion: f2 = 40, mask: c2, trailer: i2 = 60433, ...l2 } = {}) => {
  r2 < e2 && n(3), f2 < s2 && n(2), "string" == typeof t2 && (t2 = b.auto(t2, l2));
  for (let n2 = s2, l3 = 0; n2 <= f2; ++n2) {
    let s3 = N[n2];
    s3 || (N[n2] = s3 = x(4 * n2 + 17), A(s3, n2), s3.p = F(s3));
    const f3 = o(n2, s3.p.length >> 3);
    if (8 * f3(e2).t < l3) continue;
    const a2 = C();
    t2(a2, n2), l3 = a2.I;
    for (let t3 = r2; t3 >= e2; --t3) {
      const o2 = f3(t3);
      if (8 * o2.t < l3) continue;
      for (a2.I = l3 + 11 & -8; a2.I < 8 * o2.t; ) a2.push(i2, 16);
      const e3 = x(s3.size, s3.K);
      return H(e3, s3.p, V(a2.F, o2)), (z[c2] ? [z[c2]] : z).map((o3, r3) => {
        const n3 = x(e3.size, e3.K);
        return I(n3, o3, c2 ?? r3, t3), n3.s = z[c2] ? 0 : K(n3), n3;
      }).reduce((t4, o3) => o3.s < t4.s ? o3 : t4);
    }
  }
  n(4);
};
P.with = (...t2) => (o2, e2) => P(o2, { modes: [...g, ...t2], ...e2 });

// js/element/card/qr.ts
var QUIET_ZONE = 4;
var MAX_LENGTH = 1500;
var LONG = 200;
var modes = [b.numeric, b.alphaNumeric, b.ascii, b.utf8];
function encode(text2) {
  try {
    return P(text2, { modes, minCorrectionLevel: text2.length > LONG ? e.L : e.M });
  } catch {
    return void 0;
  }
}
function qrCode(text2, label) {
  const code = text2.length <= MAX_LENGTH && encode(text2);
  if (!code) return void 0;
  let squares = "";
  for (let y2 = 0; y2 < code.size; y2++) {
    for (let x2 = 0; x2 < code.size; x2++) {
      if (code.get(x2, y2)) squares += `M${x2 + QUIET_ZONE} ${y2 + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET_ZONE;
  const image = svg(
    "svg",
    { part: "qr", role: "img", "aria-label": label, viewBox: `0 0 ${side} ${side}` },
    svg("rect", { width: "100%", height: "100%", fill: "#fff" }),
    svg("path", { d: squares, fill: "#000" })
  );
  image.classList.toggle("dense", text2.length > LONG);
  image.style.setProperty("--_till-modules", String(side));
  return image;
}

// js/element/scrolling.ts
var isFramed = () => window !== top;
var isOutsideFrame = () => isFramed() && !document.hasFocus();
function isTyping(active = document.activeElement) {
  const inner = active?.shadowRoot?.activeElement;
  return inner ? isTyping(inner) : active?.matches("input, textarea, select, [contenteditable], iframe");
}
function revealNews(card) {
  if (isOutsideFrame()) scrollBy(0, Math.min(0, card.getBoundingClientRect().top));
  else if (!isTyping()) card.scrollIntoView({ block: "nearest" });
}
function uncover(control, notice2) {
  const { bottom, height } = notice2.getBoundingClientRect();
  if (!height || control.matches(":hover") || notice2.contains(control) || control.getBoundingClientRect().top >= bottom)
    return;
  const { style } = control;
  const before = style.scrollMarginTop;
  style.scrollMarginTop = `calc(${height}px + 1em)`;
  control.scrollIntoView();
  style.scrollMarginTop = before;
}

// js/element/card/ways-onward.ts
var ACTION_PARTS = { tryAgain: "try-again", checkNow: "check-now", showDetails: "show-details" };
var RETURN_IS_PRIMARY = ["paid", "refunded", "expired", "cancelled", "failed"];
function outwardLink(part, href, ...label) {
  const target = isFramed() || /^\s*http/i.test(href) ? "_blank" : void 0;
  return html("a", { part, href, target, rel: "noreferrer" }, ...label);
}
function waysOnward(content, { refresh, overruleClock }) {
  const { view, action, paymentUrl, refundUrl, returnUrl, returnTarget, supportUrl, words } = content;
  const onClick = action === "showDetails" ? overruleClock : refresh;
  const returnPart = RETURN_IS_PRIMARY.includes(view) && !refundUrl ? "button primary return" : "button return";
  const buttons = [
    paymentUrl && outwardLink("button primary payment-page", paymentUrl, words.openPaymentPage),
    refundUrl && outwardLink("button primary claim-refund", refundUrl, words.claimRefund),
    action && button({ part: `button primary ${ACTION_PARTS[action]}` }, onClick, words[action]),
    returnUrl && html("a", { part: returnPart, href: returnUrl, target: returnTarget }, words.returnLink)
  ];
  return [
    buttons.some(Boolean) && html("div", { class: "actions" }, ...buttons),
    supportUrl && outwardLink("support", supportUrl, words.supportLink)
  ];
}

// js/element/card/instructions.ts
var LONGEST_SHOWN_WHOLE = 200;
var LONGEST_BESIDE_BUTTON = 18;
var COPY_LABELS = { address: "copyAddress", memo: "copyMemo", uri: "copyUri" };
function amountDue(content, { announce }) {
  const { missing, words } = content;
  const due = missing || content.amount;
  if (!due) return null;
  const amount = verbatim(missing ? "amount missing" : "amount", due.amount);
  const copy2 = copyButton(amount, words.copyAmount, words, announce);
  const label = missing ? words.restDue : words.amountDue;
  const list = html("dl", {}, row("due", label, withCurrency(amount, due.currency), copy2), priceRow(content));
  list.classList.toggle("long", due.amount.length > LONGEST_BESIDE_BUTTON);
  return list;
}
function copyableRow(name, content, { announce }) {
  const { [name]: text2, words } = content;
  if (!text2) return null;
  const value = verbatim(name, text2);
  value.classList.toggle("shortened", text2.length > LONGEST_SHOWN_WHOLE);
  return row("stacked", words[name], value, copyButton(value, words[COPY_LABELS[name]], words, announce));
}
function qrCodeOrNote({ wallet, address, memo, words }) {
  const text2 = wallet || !memo && address;
  return text2 && (qrCode(text2, words.qrCode) ?? html("p", { part: "no-qr", class: "footnote" }, words.qrTooLong));
}
function networkWarning({ network, words }) {
  if (!network) return null;
  const pieces = words.networkWarning.split("{network}");
  return warning(
    "warning",
    ...pieces.flatMap((piece, index) => [index > 0 && verbatim(void 0, network), piece])
  );
}
function instructions(content, services) {
  const { amount, address, memo, wallet, caution, words } = content;
  return [
    html(
      "div",
      { part: "header" },
      heading(content),
      content.hasCountdown && services.countdown,
      reminder(content)
    ),
    content.missing && details(amountRow("amount", content), amountRow("received", content)),
    caution && warning("caution", caution),
    amountDue(content, services),
    memo && warning("memo-warning", words.memoWarning),
    details(copyableRow("memo", content, services)),
    qrCodeOrNote(content),
    wallet && outwardLink("button primary wallet", wallet, icon("wallet"), words.openWallet),
    details(
      copyableRow(address ? "address" : "uri", content, services),
      !amount && textRow("currency", content),
      textRow("network", content)
    ),
    networkWarning(content),
    html("p", { part: "text", class: "footnote" }, content.text),
    ...waysOnward(content, services)
  ];
}

// js/element/card/notice.ts
var BADGES = {
  loading: ["spinner", "neutral"],
  preparing: ["spinner", "accent"],
  waiting: ["hourglass", "accent"],
  topUp: ["hourglass", "warning"],
  overdue: ["hourglass", "warning"],
  checking: ["spinner", "accent"],
  review: ["search", "accent"],
  unknown: ["dots", "accent"],
  paid: ["tick", "success"],
  underpaid: ["warning", "warning"],
  mismatch: ["warning", "warning"],
  refunded: ["back", "neutral"],
  expired: ["clock", "warning"],
  cancelled: ["barred", "neutral"],
  failed: ["cross", "danger"],
  notFound: ["search", "neutral"],
  unavailable: ["warning", "neutral"]
};
var SUMS = ["amount", "received", "missing", "returned", "extra", "owed"];
function notice(content, services) {
  const { view, text: text2, refundText, caution, words } = content;
  const [badge, colour] = BADGES[view];
  return [
    html(
      "div",
      { class: "summary" },
      html("div", { part: "badge", class: colour }, icon(badge)),
      heading(content),
      ...[text2, refundText].map((line) => line && html("p", { part: "text" }, line)),
      reminder(content),
      content.hasCountdown && services.countdown
    ),
    caution && warning("caution", caution),
    details(
      content.wait && row("inline", words.wait, html("span", { part: "wait" }, content.wait)),
      priceRow(content),
      ...SUMS.map((name) => amountRow(name, content)),
      textRow("network", content),
      textRow("status", content)
    ),
    content.advisesSender && html("p", { part: "advice" }, html("strong", {}, words.alreadySentTitle), " ", words.alreadySentText),
    ...waysOnward(content, services)
  ];
}

// js/element/card/card.ts
var Card = class {
  constructor(services) {
    this.services = services;
  }
  services;
  #body = html("div");
  element = html(
    "div",
    {},
    html("slot", { name: "logo" }),
    html("slot", { name: "summary" }),
    this.#body,
    html("slot", { name: "footer" })
  );
  /** Replaces all but the slots. */
  show(content) {
    const { view, amount, network, address, uri, paymentUrl } = content;
    const saysHowToPay = address || uri || view === "waiting" && !paymentUrl && (amount || network);
    const layout = saysHowToPay ? instructions : notice;
    const body = html(
      "div",
      { class: saysHowToPay ? "body" : "body notice" },
      ...layout(content, this.services)
    );
    this.element.setAttribute("part", `card ${view}`);
    this.#body.replaceWith(body);
    this.#body = body;
  }
};

// js/element/colour-probe.ts
var MIDDLE = 0.179;
var READABLE = 4.5;
function luminanceOf(colour) {
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/\d[\d.e-]*/g)?.map(Number) ?? [0, 0, 0, 0];
  const light = (channel) => (channel / (colour.startsWith("rgb") ? 255 : 1)) ** 2.2;
  return alpha < 0.5 ? NaN : 0.21 * light(red) + 0.72 * light(green) + 0.07 * light(blue);
}
var contrastOf = (a2, b2) => (Math.max(a2, b2) + 0.05) / (Math.min(a2, b2) + 0.05);
var ColourProbe = class {
  constructor(frame) {
    this.frame = frame;
    this.element.addEventListener("transitionend", () => this.update());
  }
  frame;
  element = html("div", { class: "unseen probe" });
  /** Reads the colours now. */
  update() {
    const style = getComputedStyle(this.element);
    const [background, text2] = [luminanceOf(style.backgroundColor), luminanceOf(style.color)];
    const { classList } = this.frame;
    classList.toggle("light", background > MIDDLE || Number.isNaN(background) && text2 <= MIDDLE);
    classList.toggle("dark", background <= MIDDLE || Number.isNaN(background) && text2 > MIDDLE);
    const [accent, card] = [luminanceOf(style.borderTopColor), luminanceOf(style.borderBottomColor)];
    classList.toggle("light-accent", accent > MIDDLE);
    classList.toggle("faint-accent", contrastOf(accent, card) < READABLE);
  }
};

// js/element/connection.ts
var isPaid = ({ view }) => view === "paid";
function nextCheckText(ms, words) {
  if (ms <= 0) return words.checkingNow;
  const seconds = Math.ceil(ms / 1e3);
  const format = new Intl.RelativeTimeFormat(words.language);
  const when = seconds > 90 ? format.format(Math.round(seconds / 60), "minute") : format.format(seconds, "second");
  return words.nextCheck.split("{when}").join(when);
}
var Connection = class {
  constructor(announce, checkNow) {
    this.announce = announce;
    this.#button = button({ part: "button check-now" }, checkNow);
    const message = html("div", {}, this.#problem, this.#caution, this.#next);
    this.element = html("div", { part: "connection", hidden: "" }, icon("retry"), message, this.#button);
  }
  announce;
  #problem = html("strong");
  #caution = html("p");
  #next = html("span");
  #button;
  element;
  /** Shows the notice while checks are failing, whether the panel's own or those of its till. */
  update({ snapshot: { phase, payment, error, retryAt }, seen, words }, now) {
    if (phase === "paused") return;
    const wasShown = !this.element.hidden;
    const isFailing = Boolean(error || tillReplyOf(payment)?.stale);
    const isShown = isFailing && phase !== "error" && phase !== "stopped" && !isPaid(seen);
    this.element.hidden = !isShown;
    if (wasShown && payment && !isFailing) this.announce(words.connectionRestored);
    if (!isShown) return;
    const problem = error?.code === "rate_limited" ? words.connectionBusy : words.connectionTrouble;
    setText(this.#problem, problem);
    setText(this.#caution, words.doNotPayAgain);
    setText(this.#next, retryAt === null ? "" : nextCheckText(retryAt - now, words));
    setText(this.#button, words.checkNow);
    this.#button.hidden = Boolean(error?.serverAskedToWait);
    if (!wasShown) this.announce(problem);
  }
};
var Recheck = class {
  #title = html("strong");
  #caution = html("span");
  element = html(
    "div",
    { part: "recheck", hidden: "" },
    icon("spinner"),
    html("p", {}, this.#title, this.#caution)
  );
  /** A watch that is loading or retrying already says that it is checking. */
  update({ rechecking, snapshot, seen, words }) {
    const shown = rechecking && !snapshot.error && seen.view !== "loading" && !isPaid(seen);
    this.element.hidden = !shown;
    setText(this.#title, shown ? words.checkingNow : "");
    setText(this.#caution, shown ? words.doNotPayAgain : "");
  }
};

// js/element/balance.ts
var DECIMAL = /^(\d{1,200})(?:\.(\d{1,200}))?$/;
var isAboveZero = (amount) => /[1-9]/.test(amount ?? "");
function balanceOf(payment) {
  const { amount, received } = payment ?? {};
  const arrived = isAboveZero(received);
  const [, dueWhole, dueFraction = ""] = DECIMAL.exec(amount ?? "") ?? [];
  const [, sentWhole, sentFraction = ""] = DECIMAL.exec(received ?? "") ?? [];
  if (!received) return { arrived };
  if (!dueWhole || !sentWhole) return { arrived, mayDiffer: amount ? amount !== received : !arrived };
  const places = Math.max(dueFraction.length, sentFraction.length);
  const rest = BigInt(dueWhole + dueFraction.padEnd(places, "0")) - BigInt(sentWhole + sentFraction.padEnd(places, "0"));
  if (rest <= 0) return { arrived, overpaid: rest < 0 };
  const digits = String(rest).padStart(places + 1, "0");
  return { arrived, missing: places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits };
}

// js/element/countdown.ts
var ANNOUNCED_MINUTES = [1, 5, 10, 30];
var URGENT_SECONDS = 60;
var DAY_SECONDS = 86400;
var inUnit = (count, unit, language) => count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
function clockText(seconds, language) {
  if (seconds >= 2 * DAY_SECONDS) return inUnit(Math.floor(seconds / DAY_SECONDS), "day", language);
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1e3).toISOString().slice(14, 19);
  return hours > 0 ? `${hours}:${rest}` : rest;
}
var Countdown = class {
  constructor(announce) {
    this.announce = announce;
  }
  announce;
  #label = html("span", { class: "unseen" });
  #digits = html("bdi");
  element = html(
    "p",
    { part: "countdown", role: "timer" },
    icon("clock"),
    this.#label,
    this.#digits
  );
  #minutes = 0;
  /** `null` is for a view with no countdown. */
  update(msLeft, words) {
    const before = this.#minutes;
    const seconds = Math.ceil((msLeft ?? 0) / 1e3);
    this.#minutes = Math.ceil(seconds / 60);
    if (msLeft === null) return;
    setText(this.#label, `${words.timeLeft} `);
    setText(this.#digits, clockText(seconds, words.language));
    this.element.title = words.timeLeft;
    this.element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    if (ANNOUNCED_MINUTES.some((mark) => before > mark && this.#minutes <= mark)) {
      this.announce(`${words.timeLeft}: ${inUnit(this.#minutes, "minute", words.language)}`);
    }
  }
};

// js/element/links.ts
function parse(url, base) {
  try {
    return url && typeof url === "string" ? new URL(url, base) : void 0;
  } catch {
    return void 0;
  }
}
function withScheme(schemes, url) {
  const parsed = parse(url, document.baseURI);
  return parsed && schemes.test(parsed.protocol) ? parsed.href : void 0;
}
var pageLink = (url) => withScheme(/^https?:$/, url);
var contactLink = (url) => withScheme(/^(https?|mailto|tel):$/, url);
var BROWSER_SCHEMES = /^(javascript|vbscript|data|blob|file|filesystem|about):$/;
function walletLink(uri) {
  const parsed = parse(uri);
  return uri && parsed && !BROWSER_SCHEMES.test(parsed.protocol) ? uri : void 0;
}
var MEMO_PARAMETER = /^dt$|memo$|tag$|text$|note$|comment$/i;
var carriesMemo = (uri, memo) => [...new URL(uri).searchParams].some(([name, value]) => value === memo && MEMO_PARAMETER.test(name));

// js/element/sum.ts
var isSameCurrency = (a2, b2) => `${a2}`.toLowerCase() === `${b2}`.toLowerCase();
var isNationalCurrency = (code) => /^[a-z]{3}$/i.test(code) && new Intl.DisplayNames("en", { type: "currency", fallback: "none" }).of(code);
function sumOf(amount, currency) {
  if (!amount) return void 0;
  if (!currency || !isNationalCurrency(currency)) return { amount, currency };
  const usual = new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions();
  const padded = amount.replace(/^(\d+)\.?(\d*)$/, (_2, whole, fraction) => {
    const decimals = fraction.padEnd(usual.minimumFractionDigits ?? 0, "0");
    return decimals ? `${whole}.${decimals}` : whole;
  });
  return { amount: padded, currency: usual.currency };
}

// js/element/wording.ts
var ENDED_UNPAID = ["expired", "cancelled", "failed"];
function paidHeadline({ words }, till, { overpaid }) {
  if (till?.price && !isAboveZero(till.price)) return [words.freeTitle, words.freeText];
  if (till ? till.extra : overpaid) return [words.paidTitle, words.overpaidText];
  return [words.paidTitle, !till?.refunded && words.paidText];
}
function endedHeadline([title, usualText], { seen, words }, till, { arrived }) {
  if (till?.ending === "cancelled") {
    if (till.extra) return [words.orderCancelledTitle, words.paidCancelledText];
    return [words.orderCancelledTitle, till.stillOpen ? words.stillOpenText : words.orderCancelledText];
  }
  if (till?.ending === "erased") return [words.erasedTitle, words.erasedText];
  if (till?.ending === "dismissed") return [title, words.dismissedText];
  if (arrived) return [title, words.arrivedText];
  const sawTransfer = till ? till.ending === "transferSeen" : seen.sawTransfer;
  return [title, sawTransfer ? words.transferSeenText : usualText];
}
function headlineOf(view, state, till, balance) {
  const { snapshot, words } = state;
  if (view === "loading") return [words.loadingTitle];
  if (view === "preparing" && till?.inLine) return [words.inLineTitle, words.inLineText];
  if (view === "review" && !balance.arrived) return [words.contactTitle, words.contactText];
  if (view === "mismatch") return [words.mismatchTitle, words.underpaidText];
  if (view === "topUp") return [words.underpaidTitle, words.waitingText];
  if (view === "underpaid" && snapshot.payment?.outcome === "checking") {
    return [words.underpaidTitle, words.checkingText];
  }
  if (view === "paid") return paidHeadline(state, till, balance);
  if (view === "refunded") {
    if (till?.ending === "disputed") return [words.disputedTitle, words.disputedText];
    return [till?.refundPending ? words.refundPendingTitle : words.refundedTitle];
  }
  const usual = [words[`${view}Title`], words[`${view}Text`]];
  return ENDED_UNPAID.includes(view) ? endedHeadline(usual, state, till, balance) : usual;
}
function refundTextOf(till, canClaim, words) {
  if (canClaim) return words.refundClaimText;
  if (till?.refundPending) return words.refundPendingText;
  return till?.refunded && till.ending !== "disputed" && words.refundedText;
}
function cautionOf(view, { seen, words }, till) {
  if (view === "topUp") return words.restWarning;
  if (till?.earlierTransfer && (view === "waiting" || view === "preparing"))
    return words.earlierTransferWarning;
  if (view === "notFound" || view === "preparing" && seen.details) return words.doNotPayAgain;
  if (view !== "waiting") return null;
  if (seen.sawTransfer) return words.doNotPayAgain;
  return seen.sawOtherDetails ? words.changedWarning : seen.overruledClock && words.clockWarning;
}

// js/element/content.ts
function priceOf(payment) {
  const { price, priceCurrency } = tillReplyOf(payment) ?? {};
  if (!payment || !price) return null;
  const { missing, overpaid } = balanceOf({ amount: price, received: payment.amount });
  return (missing || overpaid || !isSameCurrency(priceCurrency, payment.currency)) && price;
}
function actionOf(view, { snapshot: { phase, error }, fault }) {
  if (view === "notFound" && !fault || phase === "error") return "tryAgain";
  return view === "unknown" && !error ? "checkNow" : void 0;
}
function contentOf(view, state, now) {
  const { snapshot, seen, links, words } = state;
  const { payment } = snapshot;
  const till = tillReplyOf(payment);
  const balance = balanceOf(payment);
  const payable = view === "waiting" || view === "topUp";
  const showsReceived = balance.arrived || payment?.outcome === "paid";
  const received = showsReceived && !till?.refunded && payment?.received;
  const hidesAmount = view === "paid" && !received || view === "preparing";
  const address = payable && payment?.address;
  const uri = view === "waiting" && walletLink(payment?.uri);
  const memo = payable && payment?.memo;
  const justOpened = view === "loading" && !snapshot.error;
  const paysHere = (address || uri) && !seen.sawOtherDetails && !till?.earlierTransfer;
  const currency = payment?.currency;
  const spelt = (other) => isSameCurrency(other, currency) ? currency : other;
  const extra = sumOf(till?.extra, spelt(till?.extraCurrency));
  const refundUrl = pageLink(till?.refundUrl);
  const [title, text2] = headlineOf(view, state, till, balance);
  const content = {
    view,
    title,
    text: text2,
    refundText: refundTextOf(till, Boolean(refundUrl), words),
    caution: cautionOf(view, state, till),
    reminder: view === "waiting" && !seen.sawTransfer && words.justPaid,
    advisesSender: ENDED_UNPAID.includes(view) && till?.ending !== "dismissed" && !extra && !till?.refunded,
    price: sumOf(!hidesAmount && priceOf(payment), till?.priceCurrency),
    wait: till?.waitMinutes ? inUnit(till.waitMinutes, "minute", words.language) : null,
    amount: sumOf(!hidesAmount && payment?.amount, currency),
    received: sumOf(received, currency),
    missing: sumOf(showsReceived && !till?.ending && balance.missing, currency),
    returned: sumOf(till?.refunded, spelt(till?.refundedCurrency)),
    // All that the shop holds for an order that has ended is to go back.
    extra: till?.ending ? void 0 : extra,
    owed: till?.ending && extra,
    currency,
    network: !hidesAmount && payment?.network,
    status: view === "unknown" && !till && payment?.status,
    address,
    memo,
    uri,
    wallet: uri && (!memo || carriesMemo(uri, memo)) && uri,
    paymentUrl: view === "waiting" && pageLink(till?.paymentUrl),
    refundUrl,
    hasCountdown: payable && (payment?.expiresAt ?? now) > now,
    action: actionOf(view, state),
    returnUrl: !justOpened && !paysHere && (pageLink(till?.returnUrl) ?? links.returnUrl),
    returnTarget: links.returnTarget,
    supportUrl: !justOpened && links.supportUrl,
    words
  };
  const doubtsClock = view === "overdue" && state.reliesOnDeviceClock && !till && !seen.sawCountdown;
  return doubtsClock && !seen.sawTransfer ? { ...content, title: words.clockTitle, text: words.clockText, action: "showDetails" } : content;
}
function spokenSummary(content) {
  const { title, text: text2, refundText, caution, reminder: reminder2, advisesSender, words } = content;
  const advice = advisesSender ? [words.alreadySentTitle, words.alreadySentText] : [];
  return [title, caution, reminder2, text2, refundText, ...advice].filter(
    (line) => Boolean(line)
  );
}

// js/element/seen.ts
function recall(url) {
  try {
    return { ...JSON.parse(sessionStorage[`tillwatch ${url}`]) };
  } catch {
    return {};
  }
}
function remember(url, { view, overruledClock, ...seen }) {
  try {
    sessionStorage[`tillwatch ${url}`] = JSON.stringify(seen);
  } catch {
  }
}
function note(seen, view, payment) {
  const till = tillReplyOf(payment);
  if (payment && till && view === "waiting") {
    const { amount, currency, address, memo, uri } = payment;
    const details2 = String([amount, currency, address, memo, uri, till.paymentUrl]);
    if (seen.details && seen.details !== details2) {
      seen.sawOtherDetails = true;
      seen.sawTransfer = false;
    }
    seen.details = details2;
  }
  seen.sawTransfer ||= view === "checking" || view === "review" || balanceOf(payment).arrived;
  if (till?.ending === "dismissed" || view === "refunded") {
    seen.sawTransfer = seen.details = seen.sawOtherDetails = void 0;
  }
  seen.view = view;
}

// js/element/view.ts
var DEADLINE_JITTER_MS = 2e3;
function isOverdue(expiresAt, now, { view, overruledClock }) {
  const margin = view === "overdue" || view === "underpaid" ? DEADLINE_JITTER_MS : 0;
  return expiresAt !== null && expiresAt - now <= margin && !overruledClock;
}
function viewOf({ phase, payment, error }, topUp, showing, now) {
  if (phase === "error" && error?.code === "not_found") return "notFound";
  if (phase === "error" || phase === "stopped") return "unavailable";
  if (!payment) return showing.view === "notFound" && !error ? "notFound" : "loading";
  const { outcome, address, expiresAt } = payment;
  const till = tillReplyOf(payment);
  if (till?.stage === "queued") return "preparing";
  if (till?.stage === "review") return "review";
  if (till?.ending === "refunded" || till?.ending === "disputed") return "refunded";
  const { arrived, missing, mayDiffer } = balanceOf(payment);
  const overdue = till?.expiresIn === 0 || isOverdue(expiresAt, now, showing);
  if (mayDiffer && outcome === "paid") return "mismatch";
  if (missing && !till?.ending && (arrived || outcome === "paid")) {
    return topUp && address && outcome === "pending" && !overdue ? "topUp" : "underpaid";
  }
  if (outcome !== "pending") return outcome;
  if (arrived) return "checking";
  return overdue ? "overdue" : "waiting";
}

// js/element/panel.ts
var Panel = class {
  constructor(root, owner) {
    this.root = root;
    this.owner = owner;
    const { announce } = this.#announcer;
    this.#connection = new Connection(announce, owner.refresh);
    this.#card = new Card({ ...owner, countdown: this.#countdown.element, announce });
    const pieces = [this.#connection, this.#card, this.#recheck, this.#announcer, this.#colourProbe];
    this.#frame.append(...pieces.map(({ element }) => element));
    this.#frame.addEventListener(
      "focusin",
      ({ target }) => uncover(target, this.#connection.element)
    );
    root.append(html("div", { class: "reset" }, this.#frame));
  }
  root;
  owner;
  #frame = html("div", { class: "frame" });
  #colourProbe = new ColourProbe(this.#frame);
  #announcer = new Announcer();
  #countdown = new Countdown(this.#announcer.announce);
  #recheck = new Recheck();
  #connection;
  #card;
  #content;
  /** What the buyer must be made to notice, whenever it changes. */
  #news = "";
  #timer;
  /** Draws the state, and adds what it shows to `state.seen`. */
  show(state) {
    const { snapshot, seen, words } = state;
    const now = Date.now();
    const focused = this.root.activeElement;
    const viewBefore = this.#content?.view;
    const view = state.fault ?? viewOf(snapshot, state.topUp, seen, now);
    note(seen, view, snapshot.payment);
    const content = contentOf(view, state, now);
    const deadline = content.hasCountdown ? snapshot.payment?.expiresAt ?? null : null;
    seen.sawCountdown ||= content.hasCountdown;
    this.#showCard(content);
    this.#colourProbe.update();
    this.#countdown.update(deadline === null ? null : deadline - now, words);
    this.#connection.update(state, now);
    this.#recheck.update(state);
    if (focused && (!focused.isConnected || focused.closest("[hidden]")) && !isOutsideFrame()) {
      this.root.querySelector("h2")?.focus({ preventScroll: true });
    }
    this.stopClocks();
    const next = deadline ?? snapshot.retryAt;
    if (next !== null && next > now) {
      this.#timer = setTimeout(() => this.show(state), (next - now) % 1e3 || 1e3);
    }
    const news = JSON.stringify([view, seen.details, content.returned, content.extra, content.owed]);
    if (viewBefore && news !== this.#news) this.#tell(content, viewBefore);
    this.#news = news;
    if (view !== viewBefore) this.owner.onView(view);
  }
  /** Stops the countdowns until the next `show`. */
  stopClocks() {
    clearTimeout(this.#timer);
  }
  /** A reply that changes nothing must not cost the buyer their focus or selection. */
  #showCard(content) {
    if (JSON.stringify(content) === JSON.stringify(this.#content)) return;
    this.#content = content;
    this.#frame.lang = content.words.language;
    this.#frame.dir = content.words.direction;
    this.#card.show(content);
  }
  /** Makes sure that the buyer notices a new view, a new payment, or money that moves. */
  #tell(content, before) {
    spokenSummary(content).forEach(this.#announcer.announce);
    if (before !== "loading" && content.view !== "loading") revealNews(this.#card.element);
  }
};

// js/element/settings.ts
function readOptions(attributes, property) {
  const { baseUrl, token, url, fields, statuses, decimals } = attributes;
  const outranking = Object.fromEntries(Object.entries(property).filter(([, value]) => value !== void 0));
  const options = { baseUrl, token, url, fields, statuses, decimals, ...outranking };
  return options.token || options.url ? options : void 0;
}
function readLinks({ returnUrl, returnTarget, supportUrl }) {
  return {
    returnUrl: orReport(
      () => returnUrl && (pageLink(returnUrl) ?? refuse("return-url must be an http or https URL"))
    ),
    returnTarget,
    supportUrl: orReport(
      () => supportUrl && (contactLink(supportUrl) ?? refuse("support-url must be an http, https, mailto or tel URL"))
    )
  };
}
function orReport(read) {
  try {
    return read();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
    return void 0;
  }
}

// js/element/styles/panel.css
var panel_default = '.frame{--_till-background: var(--till-background, #fff);--_till-surface: var(--till-surface, #f5f6f8);--_till-border: var(--till-border, #e1e4ea);--_till-text: var(--till-text, #151a23);--_till-muted: var(--till-muted, #59616f);--_till-accent: var(--till-accent, #2d54d9);--_till-on-accent: var(--till-on-accent, #fff);--_till-link: var(--_till-accent);--_till-success: var(--till-success, #0f7a46);--_till-warning: var(--till-warning, #8f5200);--_till-danger: var(--till-danger, #c22a2a);--_till-radius: var(--till-radius, 16px);--_till-mono: var(--till-font-mono, ui-monospace, Menlo, Consolas, "Roboto Mono", monospace);--_till-width: var(--till-width, 26em);font:var(--till-font-size, medium) / 1.45 var(--till-font, system-ui, sans-serif);color-scheme:light}.frame.dark,:host([theme="dark"]) .frame:not(.light){--_till-background: var(--till-background, #181b22);--_till-surface: var(--till-surface, #21252e);--_till-border: var(--till-border, #313743);--_till-text: var(--till-text, #eef0f4);--_till-muted: var(--till-muted, #a3abb9);--_till-accent: var(--till-accent, #8ea8ff);--_till-success: var(--till-success, #56d394);--_till-warning: var(--till-warning, #f2bd63);--_till-danger: var(--till-danger, #ff8f8a);color-scheme:dark}@media(prefers-color-scheme:dark){:host(:not([theme="light"])) .frame:not(.light){--_till-background: var(--till-background, #181b22);--_till-surface: var(--till-surface, #21252e);--_till-border: var(--till-border, #313743);--_till-text: var(--till-text, #eef0f4);--_till-muted: var(--till-muted, #a3abb9);--_till-accent: var(--till-accent, #8ea8ff);--_till-success: var(--till-success, #56d394);--_till-warning: var(--till-warning, #f2bd63);--_till-danger: var(--till-danger, #ff8f8a);color-scheme:dark}}.frame.light-accent{--_till-on-accent: var(--till-on-accent, #000)}.frame.faint-accent{--_till-link: var(--_till-text)}.probe{--_till-probed-background: var(--till-background, var(--till-surface, #0000));--_till-probed-text: var(--till-text, var(--till-muted, #0000));background-color:var(--_till-probed-background);color:var(--_till-probed-text);border-top-color:var(--_till-accent);border-bottom-color:var(--_till-background);transition:1ms}@supports (color: color-mix(in srgb,red,red)){.probe{background-color:color-mix(in srgb,var(--_till-probed-background),var(--_till-probed-background));color:color-mix(in srgb,var(--_till-probed-text),var(--_till-probed-text));border-top-color:color-mix(in srgb,var(--_till-accent),var(--_till-accent));border-bottom-color:color-mix(in srgb,var(--_till-background),var(--_till-background))}}[part~=card],.body{display:grid;grid-template-columns:minmax(0,1fr);gap:var(--_till-gap)}[part~=card]{--_till-gap: 1em;--_till-qr-size: 12.5em;grid-area:2 / 1;scroll-margin:.75em;padding:1.25em min(5.5%,1.5em);border:1px solid var(--_till-border);border-radius:var(--_till-radius);background:var(--_till-background);box-shadow:0 .5em 2em -1em #10182833}@media(max-height:700px){[part~=card]{--_till-gap: .625em;--_till-qr-size: 10em;padding-block:.875em}}[part~=card],::slotted(*){max-width:100%;overflow-x:clip;object-fit:contain}::slotted([slot="logo"]){justify-self:center;max-height:2.5em}::slotted([slot="summary"]),::slotted([slot="footer"]){margin:0;color:var(--_till-muted);font-size:.875em;text-align:center}[part=title]{outline:none;font-size:1em;font-weight:600}[part=label]{color:var(--_till-muted);font-size:.875em}[part=header]{display:flex;flex-wrap:wrap;gap:0 .5em;align-items:center;padding-bottom:var(--_till-gap);border-bottom:1px solid var(--_till-border)}[part=header] [part=title]{flex:1 1 8em}[part=reminder]{width:100%;font-size:.8125em}[part=countdown]{display:flex;gap:.35em;align-items:center;padding:.25em;padding-inline:.5em .7em;border-radius:2em;background:var(--_till-surface);font-size:.875em;font-weight:600;font-variant-numeric:tabular-nums}[part=countdown].urgent{color:var(--_till-danger)}.due,.inline,.summary{container-type:inline-size}dd>span{--_till-widest: 100cqi / var(--_till-digits) / .7}.due{text-align:center}.due dd,.stacked dd{display:flex;gap:.25em;align-items:center}.due dd{justify-content:center}.due dd>span{font-size:clamp(clamp(.75em,var(--_till-widest),1em),(100cqi - 3em) / var(--_till-length) / .66,1.75em);font-weight:650;line-height:1.2}.long dd{display:block}.long [part=copy]{display:inline-flex;vertical-align:middle}.inline dd>span{font-size:clamp(.8em,var(--_till-widest),1em)}dd>span>bdi{display:inline-block}.due [part=currency]{color:var(--_till-muted);font-weight:500}.due dd:before{content:"";flex:0 9999 2.75em}[part=qr]{justify-self:center;width:var(--_till-qr-size);max-width:100%;border-radius:min(var(--_till-radius) * .75,12px);box-shadow:0 0 0 1px var(--_till-border);shape-rendering:crispEdges;color-scheme:only light;forced-color-adjust:none}.dense{width:calc(var(--_till-modules) * 3px);max-width:calc(100% + 1.5em);margin:0 -.75em}@supports (width: round(down,1%,1px)){.dense{width:clamp(var(--_till-modules) * 2px,round(down,100%,var(--_till-modules) * 1px),var(--_till-modules) * 3px)}}[part=details]{padding:0 .875em;border-radius:calc(var(--_till-radius) * .75);background:var(--_till-surface)}[part=details]>div{padding:.65em 0}[part=details]>div+div{border-top:1px solid var(--_till-border)}.inline{display:flex;flex-wrap:wrap;gap:0 1em;align-items:baseline}.inline dd{margin-inline-start:auto;font-size:.9375em;font-weight:600;text-align:end}.stacked dd{margin:-.25em 0;margin-inline-end:-.6em;justify-content:space-between}.due+.price{justify-content:center;column-gap:.4em}.due+.price dd{margin:0}.stacked bdi{margin:.3em 0;font-family:var(--_till-mono);font-size:.875em;font-variant-ligatures:none;white-space:break-spaces;word-break:break-all;-webkit-user-select:all;user-select:all}.shortened{display:-webkit-box;overflow:hidden;-webkit-box-orient:vertical;-webkit-line-clamp:3}.callout,[part=advice]{padding:.75em 1em;border-radius:calc(var(--_till-radius) * .75);background:#f5a6231f;font-size:.875em}.callout{display:flex;gap:.65em}.callout .icon{margin-top:.1em;color:var(--_till-warning)}.footnote{color:var(--_till-muted);font-size:.8125em;text-align:center;text-wrap:balance}.notice{gap:1em;align-content:center;min-height:13.5em;padding-block:.25em}.summary{display:grid;gap:.5em;justify-items:center;padding:.5em 0;text-align:center}.summary [part=title]{font-size:min(1.3125em,9cqi);line-height:1.25;text-wrap:balance}.summary [part=text]{font-size:.9375em;text-wrap:balance}.summary [part=countdown]{margin-top:.5em}[part=badge]{position:relative;display:flex;margin-bottom:.3em;padding:.65em;color:var(--_till-muted);font-size:1.6em}[part=badge]:before{content:"";position:absolute;inset:0;border-radius:50%;background:currentColor;opacity:.12}.accent[part]{color:var(--_till-link)}.success[part]{border-radius:50%;background:var(--_till-success);color:var(--_till-background)}.warning[part]{color:var(--_till-warning)}.danger[part]{color:var(--_till-danger)}[part~=button],[part=copy]{display:flex;align-items:center;justify-content:center;min-height:2.75em;border:1px solid transparent;border-radius:calc(var(--_till-radius) * .625);background:none;font:inherit;cursor:pointer}[part~=button]{flex:1 1 auto;gap:.5em;padding:.4em 1em;border-color:var(--_till-border);color:var(--_till-text);font-weight:600;text-align:center;text-decoration:none}[part=copy]{position:relative;flex:none;width:2.75em;padding:0;color:var(--_till-link)}.actions{display:grid;gap:.5em}[part~=primary]{border-color:transparent;background:var(--_till-accent);color:var(--_till-on-accent)}[part=support]{justify-self:center;margin:-.4em 0;padding:.6em;color:var(--_till-link);font-size:.875em}@media(hover:hover){[part~=button]:hover,[part=copy]:hover{box-shadow:inset 0 0 0 3em #8088991f}}[part~=button]:active,[part=copy]:active{box-shadow:inset 0 0 0 3em #8088993d}a:focus-visible,button:focus-visible{outline:2px solid var(--_till-link);outline-offset:2px}[part=copy] .tick{color:var(--_till-success)}.tip{position:absolute;inset-inline-end:0;bottom:calc(100% + .3em);padding:.3em .65em;border-radius:calc(var(--_till-radius) * .375);background:var(--_till-text);color:var(--_till-background);font-size:.8125em;white-space:nowrap;pointer-events:none;animation:tip 2.5s}@keyframes tip{92%{opacity:1}to{opacity:0}}[part=connection],[part=recheck]{position:sticky;top:min(.5em,(100vh - 30em) * 1000);z-index:1;display:flex;gap:.5em .75em;align-items:center;padding:.75em 1.15em;border:1px solid var(--_till-border);border-radius:var(--_till-radius);background:var(--_till-background);box-shadow:0 .25em 1em -.5em #10182866;font-size:.875em}[part=connection]{flex-wrap:wrap;margin-bottom:.75em}[part=connection]>div{flex:999 1 12em}[part=connection]>.icon{color:var(--_till-warning)}[part=connection] span{color:var(--_till-muted);font-variant-numeric:tabular-nums}[part=recheck]{grid-area:2 / 1;align-self:start;border-color:var(--_till-accent);pointer-events:none;animation:appear .15s .3s backwards}[part=recheck]>.icon{color:var(--_till-link)}@keyframes appear{0%{opacity:0}}:host{display:block}:host([hidden]),[hidden]{display:none!important}*{box-sizing:border-box;min-width:0;margin:0}.reset{all:initial;display:block;visibility:inherit;pointer-events:inherit;-webkit-user-select:text;user-select:text;-webkit-text-size-adjust:100%}.frame{position:relative;display:grid;grid-template-columns:minmax(0,var(--_till-width));justify-content:center;color:var(--_till-text);text-align:start;overflow-wrap:anywhere}strong{display:block;font-weight:600}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap;user-select:none}.icon{flex:none;width:1.25em;height:1.25em;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}@media(prefers-reduced-motion:no-preference){.spinner{animation:spin 1.2s linear infinite}}@keyframes spin{to{transform:rotate(1turn)}}';

// js/element/styles.ts
function adoptStyles(root) {
  const view = root.ownerDocument.defaultView;
  if (view && root.adoptedStyleSheets) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(panel_default);
    root.adoptedStyleSheets = [sheet];
  } else if (!root.querySelector("style")) {
    root.append(html("style", {}, panel_default));
  }
}

// js/element/wake-ups.ts
var WAKE_UP_EVENTS = ["visibilitychange", "pageshow", "focus", "online"];
var isWakeUp = ({ target, persisted }) => !(target instanceof Element) && persisted !== false && document.visibilityState !== "hidden";

// js/element/till-payment.ts
var TOKEN_WAIT_MS = 5e3;
var TillPaymentElement = class extends ElementWithAttributes {
  /** @internal */
  static observedAttributes = [...ATTRIBUTE_NAMES, "lang"];
  #root = this.attachShadow({ mode: "open" });
  #panel = new Panel(this.#root, {
    refresh: () => this.refresh(),
    overruleClock: () => {
      this.#seen.overruledClock = true;
      this.#draw();
    },
    onView: (view) => this.#dispatch("till-view", { view })
  });
  #redraw = () => this.isConnected && this.#draw();
  #pageLanguage = new MutationObserver(this.#redraw);
  #options = {};
  #messages = {};
  #words;
  #links = {};
  #fault;
  #tokenTimer;
  #updateQueued = false;
  /** The buyer has come back or asked for a check, and no request has ended since. */
  #awaitsCheck = false;
  #hasFinished = false;
  #snapshot = LOADING;
  #seen = {};
  #followed;
  #unsubscribe;
  constructor() {
    super();
    for (const type of ["pointerdown", "click"]) {
      this.addEventListener(type, () => this.#snapshot.phase === "paused" && this.refresh());
    }
  }
  /** Any of `watchPayment`'s options. They outrank the attributes. */
  get options() {
    return this.#options;
  }
  set options(options) {
    this.#options = checkSomeOptions(options ?? {});
    this.#queueUpdate();
  }
  /** Replacements for any of the panel's texts. */
  get messages() {
    return this.#messages;
  }
  set messages(messages) {
    this.#messages = checkMessages(messages ?? {});
    this.#queueUpdate();
  }
  /** The snapshot that the panel shows. */
  get snapshot() {
    return this.#snapshot;
  }
  /** Checks now, and restarts a watch in phase `error`. */
  refresh() {
    this.#awaitsCheck = true;
    this.#followed?.share.refresh();
  }
  /** @internal */
  connectedCallback() {
    adoptStyles(this.#root);
    this.#pageLanguage.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    for (const type of WAKE_UP_EVENTS) addEventListener(type, this.#onPageEvent, true);
    this.#queueUpdate();
  }
  /** @internal */
  disconnectedCallback() {
    this.#pageLanguage.disconnect();
    for (const type of WAKE_UP_EVENTS) removeEventListener(type, this.#onPageEvent, true);
    this.#queueUpdate();
  }
  /** @internal */
  attributeChangedCallback() {
    this.#queueUpdate();
  }
  /** Frameworks set attributes one at a time, and a half-changed set could name the wrong payment. */
  #queueUpdate() {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    void Promise.resolve().then(() => {
      this.#updateQueued = false;
      clearTimeout(this.#tokenTimer);
      if (this.isConnected) return this.#update();
      this.#leave();
      this.#panel.stopClocks();
    });
  }
  #update() {
    const configured = orReport(() => {
      this.#adoptEarlyProperties();
      this.#follow(readOptions(this, this.#options));
      return true;
    });
    if (!configured) this.#follow(void 0);
    if (!configured) this.#fault = "unavailable";
    else if (this.#followed) this.#fault = void 0;
    else this.#awaitToken();
    this.#links = readLinks(this);
    this.#draw();
    const { payment } = this.#snapshot;
    if (payment?.outcome === "paid" && !tillReplyOf(payment)) return;
    this.#unsubscribe ??= this.#followed?.share.subscribe(() => this.#receive());
    this.#receive();
  }
  /** Shows `loading` for a while, and then says that there is no payment to show. */
  #awaitToken() {
    if (this.#fault === "notFound") return;
    this.#fault = void 0;
    this.#tokenTimer = setTimeout(() => {
      this.#fault = "notFound";
      this.#draw();
    }, TOKEN_WAIT_MS);
  }
  /** A property set before the tag was defined hides the accessor of the same name. */
  #adoptEarlyProperties() {
    for (const name of [...PROPERTY_NAMES, "options", "messages"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }
  #follow(options) {
    const before = this.#followed;
    const key = options ? watchKey(options) : "";
    if (options && key === before?.key && options.signal === before.options.signal) {
      before.options = options;
      return;
    }
    this.#leave();
    this.#followed = options && {
      key,
      url: checkWatchOptions(options),
      options,
      share: shareWatch(options, () => this.#followed?.options, true)
    };
    if (key !== (before?.key ?? "")) this.#snapshot = LOADING;
    const url = this.#followed?.url;
    if (url === before?.url) return;
    this.#hasFinished = false;
    this.#seen = url ? recall(url) : {};
  }
  #leave() {
    this.#unsubscribe?.();
    this.#unsubscribe = void 0;
  }
  #onPageEvent = (event) => {
    if (!isWakeUp(event)) return;
    this.#awaitsCheck = true;
    if (this.#snapshot.phase === "error") this.refresh();
    this.#draw();
  };
  /** Runs for each new snapshot, and as each request starts and ends. */
  #receive() {
    if (!this.#followed) return;
    const { share } = this.#followed;
    const before = this.#snapshot;
    const snapshot = share.getSnapshot();
    const finishes = snapshot.phase === "finished" && !this.#hasFinished;
    this.#snapshot = snapshot;
    this.#hasFinished ||= finishes;
    this.#awaitsCheck &&= Boolean(share.getTraffic()?.unanswered);
    this.#draw();
    if (snapshot === before) return;
    this.#dispatch("till-change", snapshot);
    if (finishes) this.#dispatch("till-finish", snapshot);
  }
  #dispatch(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
  #draw() {
    this.#words = wordsFor(this, this.#messages, this.#redraw) ?? this.#words;
    const traffic = this.#followed?.share.getTraffic();
    this.#panel.show({
      snapshot: this.#words ? this.#snapshot : LOADING,
      seen: this.#seen,
      fault: this.#fault,
      topUp: this.topUp,
      reliesOnDeviceClock: !traffic?.sawServerTime && !this.#followed?.options.fields?.expiresIn,
      rechecking: this.#awaitsCheck && Boolean(traffic?.unanswered),
      links: this.#links,
      words: this.#words ?? NO_WORDS_YET
    });
    if (this.#followed) remember(this.#followed.url, this.#seen);
  }
};

// js/element.ts
if (globalThis.customElements && !customElements.get("till-payment")) {
  customElements.define("till-payment", TillPaymentElement);
}
export {
  TillPaymentElement
};
/*! Bundled license information:

lean-qr/index.mjs:
  (*! lean-qr, Copyright (c) 2021-2025 David Evans. MIT License: see NOTICES.txt in the package tillwatch *)
*/
