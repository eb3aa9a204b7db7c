import {
  LOADING,
  shareWatch,
  watchKey
} from "./chunks/chunk-5FTKWBQU.js";
import {
  checkOptions,
  checkWatchOptions,
  refuse,
  text
} from "./chunks/chunk-D3Y2F4QO.js";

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
  paidText: "Thank you. There is nothing more to do.",
  expiredTitle: "Payment expired",
  expiredText: "The time to pay has run out. You can start a new payment in the shop.",
  cancelledTitle: "Payment cancelled",
  cancelledText: "Do not send any money. You can start a new payment in the shop.",
  failedTitle: "Payment failed",
  failedText: "It could not be completed. You can start a new payment in the shop.",
  unknownTitle: "Waiting for an update",
  unknownText: "There is no final result yet, and we are still checking. If you have paid, do not pay again.",
  notFoundTitle: "Payment not found",
  notFoundText: "Check that you opened the whole link, or ask the shop for a new one.",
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
  returnLink: "Return to the shop"
};

// js/element/messages/ru.ts
var ru = {
  loadingTitle: "\u0417\u0430\u0433\u0440\u0443\u0436\u0430\u0435\u043C \u0434\u0430\u043D\u043D\u044B\u0435 \u043F\u043B\u0430\u0442\u0435\u0436\u0430",
  waitingTitle: "\u041E\u0436\u0438\u0434\u0430\u0435\u043C \u043E\u043F\u043B\u0430\u0442\u0443",
  waitingText: "\u041F\u043E\u0441\u043B\u0435 \u043E\u043F\u043B\u0430\u0442\u044B \u0441\u0442\u0440\u0430\u043D\u0438\u0446\u0430 \u043E\u0431\u043D\u043E\u0432\u0438\u0442\u0441\u044F \u0441\u0430\u043C\u0430.",
  overdueTitle: "\u0412\u0440\u0435\u043C\u044F \u0432\u044B\u0448\u043B\u043E",
  overdueText: "\u041D\u0435\xA0\u043E\u0442\u043F\u0440\u0430\u0432\u043B\u044F\u0439\u0442\u0435 \u043F\u0435\u0440\u0435\u0432\u043E\u0434. \u0415\u0441\u043B\u0438 \u0432\u044B \u0443\u0436\u0435 \u043E\u043F\u043B\u0430\u0442\u0438\u043B\u0438, \u043D\u0435\xA0\u0437\u0430\u043A\u0440\u044B\u0432\u0430\u0439\u0442\u0435 \u0441\u0442\u0440\u0430\u043D\u0438\u0446\u0443: \u043C\u044B \u043F\u0440\u043E\u0434\u043E\u043B\u0436\u0430\u0435\u043C \u043F\u0440\u043E\u0432\u0435\u0440\u043A\u0443.",
  checkingTitle: "\u041F\u0440\u043E\u0432\u0435\u0440\u044F\u0435\u043C \u043F\u043B\u0430\u0442\u0451\u0436",
  checkingText: "\u041D\u0435\xA0\u043E\u0442\u043F\u0440\u0430\u0432\u043B\u044F\u0439\u0442\u0435 \u043F\u0435\u0440\u0435\u0432\u043E\u0434 \u043F\u043E\u0432\u0442\u043E\u0440\u043D\u043E. \u0420\u0435\u0437\u0443\u043B\u044C\u0442\u0430\u0442 \u043F\u043E\u044F\u0432\u0438\u0442\u0441\u044F \u043D\u0430 \u044D\u0442\u043E\u0439 \u0441\u0442\u0440\u0430\u043D\u0438\u0446\u0435.",
  paidTitle: "\u041E\u043F\u043B\u0430\u0442\u0430 \u043F\u043E\u043B\u0443\u0447\u0435\u043D\u0430",
  paidText: "\u0421\u043F\u0430\u0441\u0438\u0431\u043E! \u0411\u043E\u043B\u044C\u0448\u0435 \u043D\u0438\u0447\u0435\u0433\u043E \u0434\u0435\u043B\u0430\u0442\u044C \u043D\u0435 \u043D\u0443\u0436\u043D\u043E.",
  expiredTitle: "\u0421\u0440\u043E\u043A \u043E\u043F\u043B\u0430\u0442\u044B \u0438\u0441\u0442\u0451\u043A",
  expiredText: "\u0427\u0442\u043E\u0431\u044B \u043E\u043F\u043B\u0430\u0442\u0438\u0442\u044C \u0437\u0430\u043A\u0430\u0437, \u0432\u0435\u0440\u043D\u0438\u0442\u0435\u0441\u044C \u0432 \u043C\u0430\u0433\u0430\u0437\u0438\u043D \u0438 \u043D\u0430\u0447\u043D\u0438\u0442\u0435 \u0437\u0430\u043D\u043E\u0432\u043E.",
  cancelledTitle: "\u041F\u043B\u0430\u0442\u0451\u0436 \u043E\u0442\u043C\u0435\u043D\u0451\u043D",
  cancelledText: "\u041D\u0435\xA0\u043E\u0442\u043F\u0440\u0430\u0432\u043B\u044F\u0439\u0442\u0435 \u043F\u0435\u0440\u0435\u0432\u043E\u0434. \u0427\u0442\u043E\u0431\u044B \u043E\u043F\u043B\u0430\u0442\u0438\u0442\u044C \u0437\u0430\u043A\u0430\u0437, \u0432\u0435\u0440\u043D\u0438\u0442\u0435\u0441\u044C \u0432 \u043C\u0430\u0433\u0430\u0437\u0438\u043D \u0438 \u043D\u0430\u0447\u043D\u0438\u0442\u0435 \u0437\u0430\u043D\u043E\u0432\u043E.",
  failedTitle: "\u041F\u043B\u0430\u0442\u0451\u0436 \u043D\u0435 \u043F\u0440\u043E\u0448\u0451\u043B",
  failedText: "\u0427\u0442\u043E\u0431\u044B \u043E\u043F\u043B\u0430\u0442\u0438\u0442\u044C \u0437\u0430\u043A\u0430\u0437, \u0432\u0435\u0440\u043D\u0438\u0442\u0435\u0441\u044C \u0432 \u043C\u0430\u0433\u0430\u0437\u0438\u043D \u0438 \u043D\u0430\u0447\u043D\u0438\u0442\u0435 \u0437\u0430\u043D\u043E\u0432\u043E.",
  unknownTitle: "\u0423\u0442\u043E\u0447\u043D\u044F\u0435\u043C \u0441\u0442\u0430\u0442\u0443\u0441 \u043F\u043B\u0430\u0442\u0435\u0436\u0430",
  unknownText: "\u0420\u0435\u0437\u0443\u043B\u044C\u0442\u0430\u0442\u0430 \u043F\u043E\u043A\u0430 \u043D\u0435\u0442, \u043C\u044B \u043F\u0440\u043E\u0434\u043E\u043B\u0436\u0430\u0435\u043C \u043F\u0440\u043E\u0432\u0435\u0440\u043A\u0443. \u0415\u0441\u043B\u0438 \u0432\u044B \u0443\u0436\u0435 \u043E\u043F\u043B\u0430\u0442\u0438\u043B\u0438, \u043D\u0435\xA0\u043F\u043B\u0430\u0442\u0438\u0442\u0435 \u043F\u043E\u0432\u0442\u043E\u0440\u043D\u043E.",
  notFoundTitle: "\u041F\u043B\u0430\u0442\u0451\u0436 \u043D\u0435 \u043D\u0430\u0439\u0434\u0435\u043D",
  notFoundText: "\u041F\u0440\u043E\u0432\u0435\u0440\u044C\u0442\u0435, \u043F\u043E\u043B\u043D\u043E\u0441\u0442\u044C\u044E \u043B\u0438 \u0441\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043D\u0430 \u0441\u0441\u044B\u043B\u043A\u0430, \u0438\u043B\u0438 \u0437\u0430\u043F\u0440\u043E\u0441\u0438\u0442\u0435 \u0432 \u043C\u0430\u0433\u0430\u0437\u0438\u043D\u0435 \u043D\u043E\u0432\u0443\u044E.",
  unavailableTitle: "\u041D\u0435 \u0443\u0434\u0430\u043B\u043E\u0441\u044C \u0437\u0430\u0433\u0440\u0443\u0437\u0438\u0442\u044C \u043F\u043B\u0430\u0442\u0451\u0436",
  unavailableText: "\u0415\u0441\u043B\u0438 \u0432\u044B \u0443\u0436\u0435 \u043E\u043F\u043B\u0430\u0442\u0438\u043B\u0438, \u043D\u0435\xA0\u043F\u043B\u0430\u0442\u0438\u0442\u0435 \u043F\u043E\u0432\u0442\u043E\u0440\u043D\u043E. \u041E\u0431\u043D\u043E\u0432\u0438\u0442\u0435 \u0441\u0442\u0440\u0430\u043D\u0438\u0446\u0443 \u0438\u043B\u0438 \u0441\u0432\u044F\u0436\u0438\u0442\u0435\u0441\u044C \u0441 \u043C\u0430\u0433\u0430\u0437\u0438\u043D\u043E\u043C.",
  alreadySentTitle: "\u0423\u0436\u0435 \u043E\u0442\u043F\u0440\u0430\u0432\u0438\u043B\u0438 \u043F\u0435\u0440\u0435\u0432\u043E\u0434?",
  alreadySentText: "\u041D\u0435\xA0\u043F\u043B\u0430\u0442\u0438\u0442\u0435 \u043F\u043E\u0432\u0442\u043E\u0440\u043D\u043E. \u0421\u0432\u044F\u0436\u0438\u0442\u0435\u0441\u044C \u0441 \u043C\u0430\u0433\u0430\u0437\u0438\u043D\u043E\u043C \u0438 \u0441\u043E\u043E\u0431\u0449\u0438\u0442\u0435 ID \u0442\u0440\u0430\u043D\u0437\u0430\u043A\u0446\u0438\u0438 \u0438\u0437 \u043A\u043E\u0448\u0435\u043B\u044C\u043A\u0430.",
  amountDue: "\u041E\u0442\u043F\u0440\u0430\u0432\u044C\u0442\u0435 \u0440\u043E\u0432\u043D\u043E",
  amount: "\u0421\u0443\u043C\u043C\u0430",
  currency: "\u0412\u0430\u043B\u044E\u0442\u0430",
  address: "\u0410\u0434\u0440\u0435\u0441",
  network: "\u0421\u0435\u0442\u044C",
  status: "\u0421\u0442\u0430\u0442\u0443\u0441",
  networkWarning: "\u041E\u0442\u043F\u0440\u0430\u0432\u043B\u044F\u0439\u0442\u0435 \u0442\u043E\u043B\u044C\u043A\u043E \u0432 \u0441\u0435\u0442\u0438 {network}, \u0438\u043D\u0430\u0447\u0435 \u0441\u0440\u0435\u0434\u0441\u0442\u0432\u0430 \u043C\u043E\u0433\u0443\u0442 \u0431\u044B\u0442\u044C \u043F\u043E\u0442\u0435\u0440\u044F\u043D\u044B.",
  qrCode: "QR-\u043A\u043E\u0434 \u0441 \u0430\u0434\u0440\u0435\u0441\u043E\u043C \u0434\u043B\u044F \u043E\u043F\u043B\u0430\u0442\u044B",
  timeLeft: "\u041E\u0441\u0442\u0430\u0432\u0448\u0435\u0435\u0441\u044F \u0432\u0440\u0435\u043C\u044F",
  copyAmount: "\u0421\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u0442\u044C \u0441\u0443\u043C\u043C\u0443",
  copyAddress: "\u0421\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u0442\u044C \u0430\u0434\u0440\u0435\u0441",
  copied: "\u0421\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043D\u043E",
  copyFailed: "\u0421\u043A\u043E\u043F\u0438\u0440\u0443\u0439\u0442\u0435 \u0432\u044B\u0434\u0435\u043B\u0435\u043D\u043D\u044B\u0439 \u0442\u0435\u043A\u0441\u0442",
  connectionTrouble: "\u041D\u0435 \u0443\u0434\u0430\u0451\u0442\u0441\u044F \u043E\u0431\u043D\u043E\u0432\u0438\u0442\u044C \u0441\u0442\u0430\u0442\u0443\u0441",
  connectionBusy: "\u041F\u043B\u0430\u0442\u0451\u0436\u043D\u044B\u0439 \u0441\u0435\u0440\u0432\u0438\u0441 \u043F\u0435\u0440\u0435\u0433\u0440\u0443\u0436\u0435\u043D",
  connectionRestored: "\u0421\u0442\u0430\u0442\u0443\u0441 \u0441\u043D\u043E\u0432\u0430 \u043E\u0431\u043D\u043E\u0432\u043B\u044F\u0435\u0442\u0441\u044F",
  nextCheck: "\u041F\u043E\u0432\u0442\u043E\u0440\u0438\u043C {when}",
  checkingNow: "\u041F\u0440\u043E\u0432\u0435\u0440\u044F\u0435\u043C\u2026",
  checkNow: "\u041F\u0440\u043E\u0432\u0435\u0440\u0438\u0442\u044C \u0441\u0435\u0439\u0447\u0430\u0441",
  tryAgain: "\u041F\u043E\u043F\u0440\u043E\u0431\u043E\u0432\u0430\u0442\u044C \u0441\u043D\u043E\u0432\u0430",
  returnLink: "\u0412\u0435\u0440\u043D\u0443\u0442\u044C\u0441\u044F \u0432 \u043C\u0430\u0433\u0430\u0437\u0438\u043D"
};

// js/element/language.ts
var BUILT_IN = { en, ru };
function checkMessages(messages) {
  const rules = Object.fromEntries(Object.keys(en).map((name) => [name, text]));
  checkOptions(messages, rules, "messages");
  return messages;
}
function declaredLanguage(element) {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  const root = element.getRootNode();
  return declared ?? (root instanceof ShadowRoot ? declaredLanguage(root.host) : "");
}
function wordsFor(element, replacements) {
  const declared = /^[a-z]{2,3}(?![a-z])/.exec(declaredLanguage(element).trim().toLowerCase())?.[0] ?? "en";
  const replaced = Object.entries(replacements).filter(([, message]) => message !== void 0);
  const builtIn = BUILT_IN[declared];
  const language = builtIn || replaced.length > 0 ? declared : "en";
  return { ...builtIn ?? en, ...Object.fromEntries(replaced), language };
}
var fill = (message, name, value) => message.split(`{${name}}`).join(value);

// js/element/dom.ts
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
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
  retry: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5"
};
var icon = (name) => svg(
  "svg",
  { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
  svg("path", { d: PATHS[name] })
);

// js/element/copy.ts
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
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

// node_modules/lean-qr/index.mjs
var t = [0.2, 3 / 8, 5 / 9, 2 / 3];
var o = (o3, e2) => (r2) => {
  const n2 = 4 * o3 + r2 - 4, s2 = "*-04-39?2$%%$%%'$%''%'''%')(%'))%(++'(++'(+.'+-.',/3',33)-/5)-43).36)058*18<+37<+4:<,4:E,5<A-7>C/8@F/:EH/<EK0=FM1?IP2@KS3BNV4DPY5FS\\6HV_6IXb7K[e8N^i9Pam;Rdp<Tgt".charCodeAt(n2) - 35, f2 = n2 > 8 ? s2 : 1, c2 = e2 / f2 | 0, i2 = e2 % f2, l2 = f2 - i2, a2 = n2 > 8 ? c2 * t[r2] + (o3 > 5) & -2 : s2, _2 = c2 - a2;
  return { t: l2 * _2 + i2 * _2 + i2, o: [[l2, _2], [i2, _2 + 1]], i: a2 };
};
var e = { min: 0, L: 0, M: 1, Q: 2, H: 3, max: 3 };
var r = (t2) => new Uint8Array(t2);
var n = (t2) => {
  const o3 = new Error(`lean-qr error ${t2}`);
  throw o3.code = t2, o3;
};
var s = (t2) => "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:".indexOf(t2);
var f = (t2) => t2.charCodeAt(0);
var c = (...t2) => (o3, e2) => t2.forEach((t3) => t3(o3, e2));
var i = (t2) => (o3) => {
  o3.eci !== t2 && (o3.push(7, 4), t2 < 128 ? o3.push(t2, 8) : t2 < 16384 ? o3.push(32768 | t2, 16) : o3.push(12582912 | t2, 24), o3.eci = t2);
};
var l = (t2) => (o3, e2) => {
  o3.push(4, 4), o3.push(t2.length, 8 + 8 * (e2 > 9)), t2.forEach((t3) => o3.push(t3, 8));
};
var a = (t2, o3, e2, r2, n2 = (t3, o4) => e2(t3.length, o4), s2 = r2 ? (o4) => c(i(r2), t2(o4)) : t2) => (s2.test = o3, s2.l = e2, s2.est = n2, s2.eci = r2 && [r2], s2);
var _ = a((t2) => (o3, e2) => {
  o3.push(1, 4), o3.push(t2.length, 10 + 2 * (e2 > 26) + 2 * (e2 > 9));
  let r2 = 0;
  for (; r2 < t2.length - 2; r2 += 3) o3.push(+t2.slice(r2, r2 + 3), 10);
  r2 < t2.length - 1 ? o3.push(+t2.slice(r2), 7) : r2 < t2.length && o3.push(+t2[r2], 4);
}, (t2) => /[0-9]/.test(t2), (t2, o3) => 14 + 2 * (o3 > 26) + 2 * (o3 > 9) + 10 * t2 / 3);
var u = a((t2) => (o3, e2) => {
  o3.push(2, 4), o3.push(t2.length, 9 + 2 * (e2 > 26) + 2 * (e2 > 9));
  let r2 = 0;
  for (; r2 < t2.length - 1; r2 += 2) o3.push(45 * s(t2[r2]) + s(t2[r2 + 1]), 11);
  r2 < t2.length && o3.push(s(t2[r2]), 6);
}, (t2) => s(t2) >= 0, (t2, o3) => 13 + 2 * (o3 > 26) + 2 * (o3 > 9) + 5.5 * t2);
var d = a((t2) => l([...t2].map(f)), (t2) => f(t2) < 128, (t2, o3) => 12 + 8 * (o3 > 9) + 8 * t2);
d._ = true, d.u = true;
var p = a(d, (t2) => f(t2) < 256, d.l, 3);
p._ = true;
var m = new TextEncoder();
var h = a((t2) => l(m.encode(t2)), () => 1, 0, 26, (t2, o3) => 12 + 8 * (o3 > 9) + 8 * m.encode(t2).length);
h._ = true;
var w = () => {
  const t2 = /* @__PURE__ */ new Map(), o3 = new TextDecoder("sjis"), e2 = r(2);
  for (let r2 = 0; r2 < 7973; ++r2) e2[0] = r2 / 192 + 129 + 64 * (r2 > 5951), e2[1] = r2 % 192 + 64, t2.set(o3.decode(e2), r2);
  return t2.delete("\uFFFD"), w = () => t2, t2;
};
var y = a((t2) => (o3, e2) => {
  o3.push(8, 4), o3.push(t2.length, 8 + 2 * (e2 > 26) + 2 * (e2 > 9));
  for (const e3 of t2) o3.push(w().get(e3), 13);
}, (t2) => w().has(t2), (t2, o3) => 12 + 2 * (o3 > 26) + 2 * (o3 > 9) + 13 * t2);
y._ = true;
var g = [_, u, d, p, y, h];
var b = { auto: (t2, { modes: o3 = g } = {}) => (e2, r2) => {
  const s2 = o3.map((o4, e3) => {
    const n2 = /* @__PURE__ */ new Map(), s3 = (t3, o5) => (n2.has(t3) || n2.set(t3, o5(t3, r2)), n2.get(t3));
    return { m: o4, h: 1 << e3, C: o4.est("", r2), S: o4.l ? (t3, e4) => s3(e4 - t3, o4.l) : (e4, r3) => s3(t2.slice(e4, r3), o4.est) };
  });
  let f2 = [{ v: 0 }], c2 = 0, i2 = 0, l2 = -1;
  for (const o4 of [...t2, ""]) {
    let t3 = 0;
    if (o4) for (const e3 of s2) e3.m.test(o4) && (t3 |= e3.h);
    if (!o4 || t3 !== l2) {
      if (-1 !== l2) {
        const t4 = new Set(f2.map((t5) => t5.D)), o5 = [];
        for (const { m: e3, C: r3, S: n2, h: a3 } of s2) if (l2 & a3) {
          const s3 = n2(c2, i2);
          for (const l3 of e3.eci ?? t4) if (!e3.u || !l3) {
            let t5;
            for (const o6 of f2) if (o6.D === l3 || e3.eci) {
              const f3 = o6.m === e3 && o6.D === l3, a4 = f3 ? o6.V : o6, _2 = e3._ && f3 ? o6.v + s3 - r3 : a4.v + 12 * (a4.D !== l3) + (f3 ? n2(f3 ? o6.$ : c2, i2) : s3);
              (!t5 || _2 < t5.v) && (t5 = { $: f3 ? o6.$ : c2, V: a4, m: e3, D: l3, A: i2, v: _2 });
            }
            t5 && o5.push(t5);
          }
        }
        f2 = o5;
      }
      l2 = t3, c2 = i2;
    }
    i2 += o4.length;
  }
  f2.length || n(5);
  const a2 = [];
  for (let o4 = f2.reduce((t3, o5) => o5.v < t3.v ? o5 : t3); o4.m; o4 = o4.V) a2.push(o4.m(t2.slice(o4.$, o4.A)));
  a2.reverse().forEach((t3) => t3(e2, r2));
}, multi: c, eci: i, bytes: l, numeric: _, alphaNumeric: u, ascii: d, iso8859_1: p, shift_jis: y, utf8: h };
var C = () => ({ F: r(2956), I: 0, push(t2, o3) {
  for (let e2 = o3, r2 = 8 - (7 & this.I); e2 > 0; e2 -= r2, r2 = 8) this.F[this.I >> 3] |= t2 << r2 >> e2, this.I += e2 < r2 ? e2 : r2;
} });
var x = (t2, o3 = t2 * t2, e2 = r(o3)) => ({ size: t2, K: e2, get: (o4, r2) => o4 >= 0 && o4 < t2 && !!(1 & e2[r2 * t2 + o4]), toString({ on: o4 = "##", off: e3 = "  ", lf: r2 = "\n", pad: n2 = 4, padX: s2 = n2, padY: f2 = n2 } = {}) {
  let c2 = "";
  for (let n3 = -f2; n3 < t2 + f2; ++n3) {
    for (let r3 = -s2; r3 < t2 + s2; ++r3) c2 += this.get(r3, n3) ? o4 : e3;
    c2 += r2;
  }
  return c2;
}, toImageData(o4, { on: e3 = [0, 0, 0], off: r2 = [0, 0, 0, 0], pad: n2 = 4, padX: s2 = n2, padY: f2 = n2 } = {}) {
  const c2 = t2 + 2 * s2, i2 = t2 + 2 * f2, l2 = o4.createImageData(c2, i2), a2 = new Uint32Array(l2.data.buffer);
  l2.data.set([...e3, 255]);
  const _2 = a2[0];
  l2.data.set([...r2, 255]);
  const u2 = a2[0];
  for (let t3 = 0; t3 < i2; ++t3) for (let o5 = 0; o5 < c2; ++o5) a2[t3 * c2 + o5] = this.get(o5 - s2, t3 - f2) ? _2 : u2;
  return l2;
}, toCanvas(t3, o4) {
  const e3 = t3.getContext("2d"), r2 = this.toImageData(e3, o4);
  t3.width = r2.width, t3.height = r2.height, e3.putImageData(r2, 0, 0);
}, toDataURL({ type: t3 = "image/png", scale: o4 = 1, ...e3 } = {}) {
  const r2 = document.createElement("canvas"), n2 = r2.getContext("2d"), s2 = this.toImageData(n2, e3);
  return r2.width = s2.width * o4, r2.height = s2.height * o4, n2.putImageData(s2, 0, 0), n2.imageSmoothingEnabled = false, n2.globalCompositeOperation = "copy", n2.drawImage(r2, 0, 0, s2.width, s2.height, 0, 0, r2.width, r2.height), r2.toDataURL(t3, 1);
} });
var z = [(t2, o3) => 1 & (t2 ^ o3), (t2, o3) => 1 & o3, (t2) => t2 % 3, (t2, o3) => (t2 + o3) % 3, (t2, o3) => 1 & (t2 / 3 ^ o3 >> 1), (t2, o3) => (t2 & o3 & 1) + t2 * o3 % 3, (t2, o3) => (t2 & o3) + t2 * o3 % 3 & 1, (t2, o3) => (t2 ^ o3) + t2 * o3 % 3 & 1];
var E = r(511);
for (let t2 = 0, o3 = 1; t2 < 255; o3 = 2 * o3 ^ 285 * (o3 > 127)) E[E[o3 + 255] = t2++] = o3;
var M = (t2) => E[t2 % 255];
var S = (t2) => E[t2 + 255];
var v = (t2, o3) => {
  const e2 = r(t2.length + o3.length - 1);
  for (let r2 = 0; r2 < t2.length; ++r2) for (let n2 = 0; n2 < o3.length; ++n2) e2[r2 + n2] ^= M(t2[r2] + o3[n2]);
  return e2.map(S);
};
var D = (t2, o3) => {
  const e2 = r(t2.length + o3.length - 1);
  e2.set(t2, 0);
  for (let r2 = 0; r2 < t2.length; ++r2) if (e2[r2]) {
    const t3 = S(e2[r2]);
    for (let n2 = 0; n2 < o3.length; ++n2) e2[r2 + n2] ^= M(o3[n2] + t3);
  }
  return e2.slice(t2.length);
};
var L = [[0], [0, 0]];
for (let t2 = 1; t2 < 30; ++t2) L.push(v(L[t2], [0, t2]));
var V = (t2, o3) => {
  const e2 = [[], []];
  let n2 = 0, s2 = 0;
  for (const [r2, f3] of o3.o) for (let c2 = 0; c2 < r2; ++c2, n2 += f3) {
    const r3 = t2.slice(n2, n2 + f3);
    e2[0].push(r3), e2[1].push(D(r3, L[o3.i])), s2 += f3 + o3.i;
  }
  const f2 = r(s2);
  s2 = 0;
  for (const t3 of e2) for (let o4 = 0, e3 = -1; e3 < s2; ++o4) {
    e3 = s2;
    for (const e4 of t3) o4 < e4.length && (f2[s2++] = e4[o4]);
  }
  return f2;
};
var $ = (t2, o3, e2) => {
  let r2 = t2 <<= e2;
  for (let t3 = 134217728; t3 >>= 1; ) r2 & t3 && (r2 ^= o3 * (t3 >> e2));
  return r2 | t2;
};
var A = ({ size: t2, K: o3 }, e2) => {
  const r2 = (e3, r3, n3, s3) => {
    for (; n3-- > 0; e3 += t2) o3.fill(s3, e3, e3 + r3);
  }, n2 = (o4, e3, n3) => {
    for (let s3 = 0; s3++ < 3; n3 -= 2) r2(e3 * t2 + o4 - (n3 >> 1) * (t2 + 1), n3, n3, 2 | s3);
  }, s2 = 2 * ((t2 - 13) / (1 + (e2 / 7 | 0)) / 2 + 0.75 | 0);
  if (e2 > 1) for (let o4 = t2 - 7; o4 > 8; o4 -= s2) {
    for (let t3 = o4; t3 > 8; t3 -= s2) n2(o4, t3, 5);
    o4 < t2 - 7 && n2(o4, 6, 5);
  }
  if (e2 > 6) for (let r3 = $(e2, 7973, 12), n3 = 1; n3 < 7; ++n3) for (let e3 = 12; e3-- > 9; r3 >>= 1) o3[n3 * t2 - e3] = 2 | 1 & r3;
  r2(7, 2, 9, 2), r2(t2 - 8, 8, 9, 2);
  for (let e3 = 0; e3 < t2; ++e3) o3[6 * t2 + e3] = 3 ^ 1 & e3;
  n2(3, 3, 7), n2(t2 - 4, 3, 7);
  for (let e3 = 0; e3 < t2; ++e3) for (let r3 = e3; r3 < t2; ++r3) o3[r3 * t2 + e3] = o3[e3 * t2 + r3];
  o3[(t2 - 8) * t2 + 8] = 3;
};
var F = ({ size: t2, K: o3 }) => {
  const e2 = [];
  for (let r2 = t2 - 2, n2 = t2, s2 = -1; r2 >= 0; r2 -= 2) {
    for (5 === r2 && (r2 = 4); n2 += s2, -1 !== n2 && n2 !== t2; ) {
      const s3 = n2 * t2 + r2;
      o3[s3 + 1] || e2.push(s3 + 1), o3[s3] || e2.push(s3);
    }
    s2 *= -1;
  }
  return e2;
};
var H = ({ K: t2 }, o3, e2) => o3.forEach((o4, r2) => t2[o4] = e2[r2 >> 3] >> (7 & ~r2) & 1);
var I = ({ size: t2, K: o3 }, e2, r2, n2) => {
  for (let r3 = 0; r3 < t2; ++r3) for (let n3 = 0; n3 < t2; ++n3) {
    const s3 = r3 * t2 + n3;
    o3[s3] ^= !(e2(n3, r3) || 2 & o3[s3]);
  }
  let s2 = 21522 ^ $((1 ^ n2) << 3 | r2, 1335, 10);
  for (let e3 = 0; e3++ < 8; s2 >>= 1) o3[(e3 - (e3 < 7)) * t2 + 8] = 1 & s2, o3[9 * t2 - e3] = 1 & s2;
  for (let e3 = 8; --e3, s2; s2 >>= 1) o3[8 * t2 + e3 - (e3 < 7)] = 1 & s2, o3[(t2 - e3) * t2 + 8] = 1 & s2;
};
var K = ({ size: t2, K: o3 }, e2 = 0, r2 = 0) => {
  for (let n2 = 0; n2 < t2; ++n2) {
    for (let s2 = 0; s2 < 2; ++s2) for (let f2, c2 = 0, i2 = 0, l2 = 2; c2 < t2; ++c2) {
      const a2 = 1 & o3[s2 ? n2 * t2 + c2 : c2 * t2 + n2];
      r2 += a2, i2 = (i2 >> 1 | 2098176) & (3047517 ^ a2 - 1), 2049 & i2 && (e2 += 40), a2 ^ l2 && (f2 = 0), l2 = a2, e2 += 5 === ++f2 ? 3 : f2 > 5;
    }
    if (n2) for (let r3 = t2 + n2, s2 = 5 * o3[n2 - 1] ^ o3[n2]; r3 < t2 * t2; r3 += t2) {
      const t3 = 5 * o3[r3 - 1] ^ o3[r3];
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
      const o3 = f3(t3);
      if (8 * o3.t < l3) continue;
      for (a2.I = l3 + 11 & -8; a2.I < 8 * o3.t; ) a2.push(i2, 16);
      const e3 = x(s3.size, s3.K);
      return H(e3, s3.p, V(a2.F, o3)), (z[c2] ? [z[c2]] : z).map((o4, r3) => {
        const n3 = x(e3.size, e3.K);
        return I(n3, o4, c2 ?? r3, t3), n3.s = z[c2] ? 0 : K(n3), n3;
      }).reduce((t4, o4) => o4.s < t4.s ? o4 : t4);
    }
  }
  n(4);
};
P.with = (...t2) => (o3, e2) => P(o3, { modes: [...g, ...t2], ...e2 });

// node_modules/lean-qr/extras/svg.mjs
var o2 = (t2) => {
  const e2 = [];
  let i2 = "";
  for (let o3 = 0; o3 <= t2.size; ++o3) for (let n2 = 0; n2 <= t2.size; ++n2) {
    const s2 = t2.get(n2, o3), l2 = n2 << 8 | o3;
    let r2 = t2.get(n2 - 1, o3) ^ s2 && l2 + 1, a2 = t2.get(n2, o3 - 1) ^ s2 && l2 + 256;
    if (r2 || a2) {
      s2 || ([r2, a2] = [a2, r2]);
      const t3 = e2[r2 || l2] ||= [], o4 = e2[a2 || l2];
      r2 && t3.push(l2), a2 && t3.push(a2), t3 === o4 ? i2 += `M${t3.map((t4) => `${t4 >> 8} ${255 & t4}`).join("L")}Z` : (o4 && t3.push(...o4), e2[t3[t3.length - 1]] = t3);
    }
  }
  return i2;
};

// js/element/qr.ts
var QUIET_ZONE = 4;
var MAX_LENGTH = 500;
function qrCode(text2, label) {
  if (text2.length > MAX_LENGTH) return null;
  const code = P(text2, { minCorrectionLevel: e.M });
  const side = code.size + 2 * QUIET_ZONE;
  return svg(
    "svg",
    { part: "qr", role: "img", "aria-label": label, viewBox: `0 0 ${side} ${side}` },
    svg("rect", { width: "100%", height: "100%", fill: "#fff" }),
    svg("path", { d: o2(code), fill: "#000", transform: `translate(${QUIET_ZONE} ${QUIET_ZONE})` })
  );
}

// js/element/view.ts
var LOOKS = {
  loading: { icon: "spinner", tone: "neutral" },
  waiting: { icon: "hourglass", tone: "accent" },
  overdue: { icon: "hourglass", tone: "warning" },
  checking: { icon: "spinner", tone: "accent" },
  unknown: { icon: "dots", tone: "accent" },
  paid: { icon: "tick", tone: "success", ended: true },
  expired: { icon: "clock", tone: "warning", ended: true, unpaid: true },
  cancelled: { icon: "barred", tone: "neutral", ended: true, unpaid: true },
  failed: { icon: "cross", tone: "danger", ended: true, unpaid: true },
  notFound: { icon: "search", tone: "neutral", ended: true },
  unavailable: { icon: "warning", tone: "neutral", ended: true }
};
var DEADLINE_JITTER_MS = 2e3;
function viewOf({ phase, payment, error }, now, shown) {
  if (phase === "error" && error?.code === "not_found") return "notFound";
  if (phase === "error" || phase === "stopped") return "unavailable";
  if (!payment) return "loading";
  if (payment.outcome !== "pending") return payment.outcome;
  const margin = shown === "overdue" ? DEADLINE_JITTER_MS : 0;
  return payment.expiresAt !== null && payment.expiresAt - now <= margin ? "overdue" : "waiting";
}

// js/element/card.ts
var heading = ({ view, words }) => html("h2", { part: "title", tabindex: "-1" }, words[`${view}Title`]);
function row(kind, label, ...value) {
  return html("div", { class: kind }, html("dt", { part: "label" }, label), html("dd", {}, ...value));
}
function list(...rows) {
  return rows.some(Boolean) && html("dl", { part: "details" }, ...rows);
}
function sum(amount, currency) {
  return html("span", {}, amount, currency && " ", currency && verbatim("currency", currency));
}
function instructions(content, { countdown, announce }) {
  const { amount, currency, network, address, words } = content;
  const amountDue = (text2) => {
    const value = verbatim("amount", text2);
    const figure = sum(value, currency);
    figure.style.setProperty("--length", String(figure.textContent.length));
    const copy2 = copyButton(value, words.copyAmount, words, announce);
    return html("dl", {}, row("due", words.amountDue, figure, copy2));
  };
  const addressRow = (text2) => {
    const value = verbatim("address", text2);
    return row("stacked", words.address, value, copyButton(value, words.copyAddress, words, announce));
  };
  const warning = network && fill(words.networkWarning, "network", network);
  return [
    html("div", { part: "header" }, heading(content), content.timed && countdown),
    amount && amountDue(amount),
    address && qrCode(address, words.qrCode),
    list(
      address && addressRow(address),
      !amount && currency && row("inline", words.currency, verbatim("currency", currency)),
      network && row("inline", words.network, verbatim("network", network))
    ),
    warning && html("div", { part: "warning" }, icon("warning"), html("p", {}, warning)),
    html("p", { part: "text", class: "footnote" }, words.waitingText)
  ];
}
function notice(content, { countdown, retry }) {
  const { view, amount, currency, network, status, returnUrl, words } = content;
  const look = LOOKS[view];
  const actions = [
    content.retriable && button({ part: "button try-again" }, retry, words.tryAgain),
    look.ended && returnUrl && html("a", { part: "button return", href: returnUrl }, words.returnLink)
  ];
  return [
    html(
      "div",
      { class: "summary" },
      html("div", { part: "badge", class: look.tone }, icon(look.icon)),
      heading(content),
      view !== "loading" && html("p", { part: "text" }, words[`${view}Text`]),
      content.timed && countdown
    ),
    list(
      amount && row("inline", words.amount, sum(verbatim("amount", amount), currency)),
      network && row("inline", words.network, verbatim("network", network)),
      status && row("inline", words.status, verbatim("status", status))
    ),
    look.unpaid && html("p", { part: "advice" }, html("strong", {}, words.alreadySentTitle), " ", words.alreadySentText),
    actions.some(Boolean) && html("div", { class: "actions" }, ...actions)
  ];
}
function card(content, fittings) {
  const { view, amount, address, network } = content;
  const layout = view === "waiting" && (amount || address || network) ? instructions : notice;
  return html(
    "div",
    { part: `card ${view}`, class: layout === notice ? "notice" : "" },
    ...layout(content, fittings)
  );
}
function spokenSummary({ view, words }) {
  if (view === "loading") return [words.loadingTitle];
  const advice = LOOKS[view].unpaid ? [words.alreadySentTitle, words.alreadySentText] : [];
  return [words[`${view}Title`], words[`${view}Text`], ...advice];
}

// js/element/connection.ts
function nextCheckText(ms, words) {
  if (ms <= 0) return words.checkingNow;
  const seconds = Math.ceil(ms / 1e3);
  const format = new Intl.RelativeTimeFormat(words.language);
  const when = seconds > 90 ? format.format(Math.round(seconds / 60), "minute") : format.format(seconds, "second");
  return fill(words.nextCheck, "when", when);
}
var Connection = class {
  constructor(announce, checkNow) {
    this.announce = announce;
    this.#button = button({ part: "button check-now" }, checkNow);
    const message = html("div", {}, icon("retry"), html("p", {}, this.#problem, this.#next));
    this.element = html("div", { part: "connection", hidden: "" }, message, this.#button);
  }
  announce;
  #problem = html("strong");
  #next = html("span");
  #button;
  element;
  update({ phase, error, retryAt }, now, words) {
    if (phase === "paused") return;
    const wasShown = !this.element.hidden;
    this.element.hidden = phase !== "retrying";
    if (wasShown && phase === "watching") this.announce(words.connectionRestored);
    if (phase !== "retrying") return;
    const busy = error?.code === "rate_limited";
    const problem = busy ? words.connectionBusy : words.connectionTrouble;
    setText(this.#problem, problem);
    setText(this.#next, nextCheckText((retryAt ?? now) - now, words));
    setText(this.#button, words.checkNow);
    this.#button.hidden = busy;
    if (!wasShown) this.announce(problem);
  }
};

// js/element/countdown.ts
var ANNOUNCED = [1, 5, 10, 30];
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
  #digits = html("span");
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
    if (ANNOUNCED.some((mark) => before > mark && this.#minutes <= mark)) {
      this.announce(`${words.timeLeft}: ${inUnit(this.#minutes, "minute", words.language)}`);
    }
  }
};

// js/element/styles/panel.css
var panel_default = '.frame{--background: var(--till-background, #fff);--surface: var(--till-surface, #f5f6f8);--border: var(--till-border, #e1e4ea);--text: var(--till-text, #151a23);--muted: var(--till-muted, #59616f);--accent: var(--till-accent, #2d54d9);--on-accent: var(--till-on-accent, #fff);--success: var(--till-success, #0f7a46);--warning: var(--till-warning, #8f5200);--danger: var(--till-danger, #c22a2a);--radius: var(--till-radius, 16px);--mono: var(--till-font-mono, ui-monospace, Menlo, Consolas, "Roboto Mono", monospace);--width: var(--till-width, 26em);font:var(--till-font-size, medium) / 1.45 var(--till-font, system-ui, sans-serif);color-scheme:light}:host([theme="dark"]) .frame{--background: var(--till-background, #181b22);--surface: var(--till-surface, #21252e);--border: var(--till-border, #313743);--text: var(--till-text, #eef0f4);--muted: var(--till-muted, #a3abb9);--accent: var(--till-accent, #8ea8ff);--on-accent: var(--till-on-accent, #10141c);--success: var(--till-success, #56d394);--warning: var(--till-warning, #f2bd63);--danger: var(--till-danger, #ff8f8a);color-scheme:dark}@media(prefers-color-scheme:dark){:host(:not([theme="light"])) .frame{--background: var(--till-background, #181b22);--surface: var(--till-surface, #21252e);--border: var(--till-border, #313743);--text: var(--till-text, #eef0f4);--muted: var(--till-muted, #a3abb9);--accent: var(--till-accent, #8ea8ff);--on-accent: var(--till-on-accent, #10141c);--success: var(--till-success, #56d394);--warning: var(--till-warning, #f2bd63);--danger: var(--till-danger, #ff8f8a);color-scheme:dark}}[part~=card]{display:grid;gap:1em;padding:1.25em clamp(1em,5.5%,1.5em);border:1px solid var(--border);border-radius:var(--radius);background:var(--background);box-shadow:0 .5em 2em -1em #10182833}[part=title]{outline:none;font-size:1em;font-weight:600}[part=text],[part=label]{color:var(--muted)}[part=label]{font-size:.875em}[part=header]{display:flex;gap:.5em;align-items:center;justify-content:space-between;padding-bottom:1em;border-bottom:1px solid var(--border)}[part=countdown]{display:flex;flex:none;gap:.35em;align-items:center;padding:.25em .7em .25em .5em;border-radius:2em;background:var(--surface);font-size:.875em;font-weight:600;font-variant-numeric:tabular-nums}[part=countdown].urgent{color:var(--danger)}.due{container-type:inline-size;text-align:center}.due dd,.stacked dd{display:flex;gap:.25em;align-items:center;justify-content:center}.due dd>span{font-size:clamp(.8125em,(100cqi - 3em) / var(--length) / .66,1.75em);font-weight:650;line-height:1.2;letter-spacing:-.01em}.due [part=currency]{display:inline-block;color:var(--muted);font-weight:500}.due dd:before{content:"";flex:0 9999 2.75em}[part=qr]{justify-self:center;width:12.5em;max-width:100%;margin-top:-.25em;border-radius:calc(var(--radius) * .75);box-shadow:0 0 0 1px var(--border);shape-rendering:crispEdges;color-scheme:only light;forced-color-adjust:none}[part=details]{padding:0 .875em;border-radius:calc(var(--radius) * .75);background:var(--surface)}[part=details]>div{padding:.65em 0}[part=details]>div+div{border-top:1px solid var(--border)}.inline{display:flex;gap:1em;align-items:baseline;justify-content:space-between}.inline dt{flex:none}.inline dd{font-size:.9375em;font-weight:600;text-align:end}.stacked dd{margin:-.25em -.6em -.25em 0}[part=address]{flex:1;padding:.3em 0;font-family:var(--mono);font-size:.875em;word-break:break-all;-webkit-user-select:all;user-select:all}[part=warning],[part=advice]{padding:.75em 1em;border-radius:calc(var(--radius) * .75);background:#f5a6231f;font-size:.875em}[part=warning]{display:flex;gap:.65em}[part=warning] .icon{margin-top:.1em;color:var(--warning)}.footnote{font-size:.8125em;text-align:center;text-wrap:balance}.notice{align-content:center;min-height:16em;padding-block:1.5em}.summary{display:grid;gap:.5em;justify-items:center;padding:.5em 0;text-align:center}.summary [part=title]{font-size:1.3125em;line-height:1.25;letter-spacing:-.01em;text-wrap:balance}.summary [part=text]{font-size:.9375em;text-wrap:balance}[part~=checking] [part=text],[part~=overdue] [part=text]{color:var(--text)}.summary [part=countdown]{margin-top:.5em}[part=badge]{position:relative;display:flex;margin-bottom:.3em;padding:.65em;color:var(--muted);font-size:1.6em}[part=badge]:before{content:"";position:absolute;inset:0;border-radius:50%;background:currentColor;opacity:.12}.accent[part]{color:var(--accent)}.success[part]{border-radius:50%;background:var(--success);color:var(--background)}.success[part]:before{content:none}.success .icon{stroke-width:2.4}.warning[part]{color:var(--warning)}.danger[part]{color:var(--danger)}[part~=button],[part=copy]{display:flex;align-items:center;justify-content:center;min-height:2.75em;border:1px solid transparent;border-radius:calc(var(--radius) * .625);background:none;font:inherit;cursor:pointer}[part~=button]{flex:1 1 auto;padding:.4em 1em;border-color:var(--border);color:var(--text);font-weight:600;text-align:center;text-decoration:none}[part=copy]{position:relative;flex:none;width:2.75em;padding:0;color:var(--accent)}.actions{display:grid;gap:.5em}.actions>:first-child{border-color:transparent;background:var(--accent);color:var(--on-accent)}@media(hover:hover){[part~=button]:hover,[part=copy]:hover{box-shadow:inset 0 0 0 3em #8088991f}}[part~=button]:active,[part=copy]:active{box-shadow:inset 0 0 0 3em #8088993d}[part~=button]:focus-visible,[part=copy]:focus-visible{outline:2px solid var(--accent);outline-offset:2px}[part=copy] .tick{color:var(--success)}.tip{position:absolute;right:0;bottom:calc(100% + .3em);padding:.3em .65em;border-radius:calc(var(--radius) * .375);background:var(--text);color:var(--background);font-size:.8125em;white-space:nowrap;pointer-events:none;animation:tip 2.5s}@keyframes tip{92%{opacity:1}to{opacity:0}}:host{display:block}:host([hidden]),[hidden]{display:none!important}*{box-sizing:border-box;min-width:0;margin:0}.frame{position:relative;display:grid;grid-template-columns:minmax(0,var(--width));gap:.75em;justify-content:center;color:var(--text);text-align:start;overflow-wrap:anywhere}strong{display:block;font-weight:600}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap;user-select:none}.icon{flex:none;width:1.25em;height:1.25em;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}[part=connection]{display:flex;flex-wrap:wrap;gap:.75em;align-items:center;padding:.85em 1.15em;border:1px solid var(--border);border-radius:var(--radius);background:var(--background);font-size:.875em}[part=connection]>div{display:flex;flex:999 1 14.5em;gap:.75em;align-items:center}[part=connection] .icon{color:var(--warning);font-size:1.15em}[part=connection] span{color:var(--muted);font-variant-numeric:tabular-nums}@media(prefers-reduced-motion:no-preference){.spinner{animation:spin 1.2s linear infinite}}@keyframes spin{to{transform:rotate(1turn)}}';

// js/element/styles.ts
var sheet;
function adoptStyles(root) {
  if (!root.adoptedStyleSheets) {
    root.append(html("style", {}, panel_default));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(panel_default);
  }
  root.adoptedStyleSheets = [sheet];
}

// js/element/panel.ts
function contentOf(view, { snapshot: { payment, phase }, words, returnUrl }) {
  return {
    view,
    amount: payment?.amount ?? null,
    currency: payment?.currency ?? null,
    network: payment?.network ?? null,
    address: payment?.address ?? null,
    status: view === "unknown" && payment ? payment.status : null,
    timed: view === "waiting" && payment?.expiresAt !== null,
    retriable: phase === "error",
    returnUrl,
    words
  };
}
var Panel = class {
  constructor(root, refresh) {
    this.root = root;
    const { announce } = this.#announcer;
    this.#connection = new Connection(announce, refresh);
    this.#fittings = { countdown: this.#countdown.element, announce, retry: refresh };
    this.#frame = html(
      "div",
      { class: "frame" },
      this.#card,
      this.#connection.element,
      this.#announcer.element
    );
    adoptStyles(root);
    root.append(this.#frame);
  }
  root;
  #announcer = new Announcer();
  #countdown = new Countdown(this.#announcer.announce);
  #connection;
  #fittings;
  #frame;
  #card = html("div");
  #content;
  #timer;
  show(state) {
    const { snapshot, words } = state;
    const now = Date.now();
    const focused = this.root.activeElement;
    const view = state.misconfigured ? "unavailable" : viewOf(snapshot, now, this.#content?.view);
    const content = contentOf(view, state);
    const deadline = content.timed ? snapshot.payment?.expiresAt ?? null : null;
    this.#showCard(content);
    this.#countdown.update(deadline === null ? null : deadline - now, words);
    this.#connection.update(snapshot, now, words);
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      this.#card.querySelector("h2")?.focus({ preventScroll: true });
    }
    this.rest();
    const next = deadline ?? snapshot.retryAt;
    if (next !== null && next > now)
      this.#timer = setTimeout(() => this.show(state), (next - now) % 1e3 || 1e3);
  }
  /** Stops the clocks until the next `show`. */
  rest() {
    clearTimeout(this.#timer);
  }
  /** A reply that changes nothing must not cost the buyer their focus or selection. */
  #showCard(content) {
    const before = this.#content;
    if (JSON.stringify(content) === JSON.stringify(before)) return;
    this.#content = content;
    this.#frame.lang = content.words.language;
    const next = card(content, this.#fittings);
    this.#card.replaceWith(next);
    this.#card = next;
    if (before && before.view !== content.view) spokenSummary(content).forEach(this.#announcer.announce);
  }
};

// js/element/settings.ts
var attribute = (element, name) => element.getAttribute(name)?.trim() || void 0;
function jsonAttribute(element, name) {
  const json = attribute(element, name);
  try {
    return json && JSON.parse(json);
  } catch (error) {
    refuse(`the ${name} attribute must be JSON (${error}); an object goes in the options property`);
  }
}
function checkSomeOptions(options) {
  const { baseUrl = "/", token = "any", url } = options;
  checkWatchOptions(url ? options : { ...options, baseUrl, token });
  return options;
}
function readOptions(element, property) {
  const options = {
    baseUrl: attribute(element, "base-url"),
    token: attribute(element, "token"),
    url: attribute(element, "url"),
    fields: jsonAttribute(element, "fields"),
    statuses: jsonAttribute(element, "statuses"),
    ...Object.fromEntries(Object.entries(property).filter(([, value]) => value !== void 0))
  };
  return options.token || options.url ? options : void 0;
}
function readReturnUrl(element) {
  const href = attribute(element, "return-url");
  if (!href) return void 0;
  const link = Object.assign(document.createElement("a"), { href });
  return /^https?:$/.test(link.protocol) ? link.href : refuse("return-url must be an http or https URL");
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

// js/element/till-payment.ts
var Base = globalThis.HTMLElement ?? Object;
var TillPaymentElement = class extends Base {
  /** @internal */
  static observedAttributes = ["base-url", "token", "url", "fields", "statuses", "return-url", "lang"];
  #panel = new Panel(this.attachShadow({ mode: "open" }), () => this.refresh());
  #pageLanguage = new MutationObserver(() => this.#draw());
  #options = {};
  #messages = {};
  #returnUrl;
  #misconfigured = false;
  #updateQueued = false;
  #snapshot = LOADING;
  #followed;
  #unsubscribe;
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
    this.#followed?.share.refresh();
  }
  /** @internal */
  connectedCallback() {
    this.#pageLanguage.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    this.#queueUpdate();
  }
  /** @internal */
  disconnectedCallback() {
    this.#pageLanguage.disconnect();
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
      if (this.isConnected) return this.#update();
      this.#leave();
      this.#panel.rest();
    });
  }
  #update() {
    const configured = orReport(() => {
      this.#adoptEarlyProperties();
      this.#follow(readOptions(this, this.#options));
      return true;
    });
    if (!configured) this.#follow(void 0);
    this.#misconfigured = !configured;
    this.#returnUrl = orReport(() => readReturnUrl(this));
    this.#draw();
    if (this.#snapshot.phase === "finished") return;
    this.#unsubscribe ??= this.#followed?.share.subscribe(() => this.#receive());
    this.#receive();
  }
  /** A property set before the tag was defined hides the accessor of the same name. */
  #adoptEarlyProperties() {
    for (const name of ["options", "messages"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }
  #follow(options) {
    const key = options ? watchKey(options) : "";
    if (key === this.#followed?.key && options?.signal === this.#followed.signal) return;
    const samePayment = key === this.#followed?.key;
    this.#leave();
    this.#followed = options && {
      key,
      signal: options.signal,
      share: shareWatch(options, () => this.#options.fetch)
    };
    if (!samePayment) this.#snapshot = LOADING;
  }
  #leave() {
    this.#unsubscribe?.();
    this.#unsubscribe = void 0;
  }
  #receive() {
    const detail = this.#followed?.share.getSnapshot() ?? LOADING;
    if (detail === this.#snapshot) return;
    this.#snapshot = detail;
    this.#draw();
    const event = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent("till-change", event));
    if (detail.phase === "finished") this.dispatchEvent(new CustomEvent("till-finish", event));
  }
  #draw() {
    this.#panel.show({
      snapshot: this.#snapshot,
      misconfigured: this.#misconfigured,
      words: wordsFor(this, this.#messages),
      returnUrl: this.#returnUrl
    });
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
  (*! lean-qr
  
  MIT License
  
  Copyright (c) 2021-2025 David Evans
  
  Permission is hereby granted, free of charge, to any person obtaining a copy
  of this software and associated documentation files (the "Software"), to deal
  in the Software without restriction, including without limitation the rights
  to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
  copies of the Software, and to permit persons to whom the Software is
  furnished to do so, subject to the following conditions:
  
  The above copyright notice and this permission notice shall be included in all
  copies or substantial portions of the Software.
  
  THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
  IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
  FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
  AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
  LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
  OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
  SOFTWARE.
  *)
*/
