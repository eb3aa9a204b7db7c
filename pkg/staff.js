import {
  TillError
} from "./chunks/chunk-ISBZ3K46.js";
import {
  isSameSecret
} from "./chunks/chunk-7KP7RTNX.js";
import {
  decimalsOf,
  difference,
  isLess,
  plain,
  sum
} from "./chunks/chunk-OQUIB7QC.js";
import {
  ProviderError
} from "./chunks/chunk-B7RPXKA4.js";
import {
  isWorker,
  readBody
} from "./chunks/chunk-V7ASL4D7.js";
import {
  refuseBrowserPage
} from "./chunks/chunk-A4FO7MZO.js";
import {
  callable,
  checkOptions,
  checkedElsewhere,
  hasMethods,
  isText,
  isWholeNumber,
  refuse
} from "./chunks/chunk-XR4RZTO4.js";

// js/staff/address.ts
function link(params = {}) {
  const given = Object.entries(params).filter(([, value]) => value !== void 0);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
var Refusal = class extends Error {
  status;
  constructor(status, message) {
    super(message);
    this.status = status;
  }
};
var wrongValue = (name, value, expected) => new Refusal(400, `\u201C${value.slice(0, 80)}\u201D is no good as \u201C${name}\u201D, which must be ${expected}.`);
function readChoice(query, name, choices) {
  const value = query.get(name);
  if (!value) return void 0;
  if (!choices.includes(value)) throw wrongValue(name, value, `one of ${choices.join(", ")}`);
  return value;
}
function readWholeNumber(query, name) {
  const value = query.get(name);
  if (value === null) return void 0;
  if (!/^\d{1,15}$/.test(value)) throw wrongValue(name, value, "a whole number");
  return Number(value);
}
function isFromThisPage({ headers, url }) {
  const site = headers.get("sec-fetch-site");
  if (site) return site === "same-origin";
  const { origin, host } = new URL(url);
  return [origin, `https://${host}`].includes(headers.get("origin") ?? "");
}

// js/staff/access.ts
var PERMISSIONS = {
  decide: "fulfil, dismiss, cancel or amend orders",
  refund: "make or record refunds",
  erase: "erase private data",
  export: "export files"
};
var ALL = Object.keys(PERMISSIONS);
var LONGEST_NAME = 200;
var permissions = [
  (value) => Array.isArray(value) && value.every((name) => ALL.includes(name)),
  `a list of any of ${ALL.join(", ")}`
];
function personOf(verdict) {
  const { name, can } = typeof verdict === "string" ? { name: verdict, can: ALL } : Object(verdict);
  const [isList, expected] = permissions;
  if (!isText(name)) refuse("options.authorize must resolve with a name, { name, can }, a Response or null");
  if (!isList(can)) refuse(`the can that options.authorize resolves with must be ${expected}`);
  return {
    name: name.trim().slice(0, LONGEST_NAME).replace(/\p{Surrogate}/gu, ""),
    can
  };
}
var mayNot = (permission) => `Your account may not ${PERMISSIONS[permission]}.`;
function demand({ can }, permission) {
  if (!can.includes(permission)) {
    throw new Refusal(403, `${mayNot(permission)} Nothing was done. Ask a colleague who may.`);
  }
}

// js/staff/markup.ts
var SOURCE = /* @__PURE__ */ Symbol();
var ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;"
};
function sourceOf(content) {
  if (content === null || content === void 0 || content === false) return "";
  if (typeof content !== "object") return String(content).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? "");
  return SOURCE in content ? content[SOURCE] : content.map(sourceOf).join("");
}
var trusted = (source) => ({ [SOURCE]: source });
var html = (literals, ...values) => trusted(literals.map((literal, index) => literal + sourceOf(values[index])).join(""));

// js/staff/styles.css
var styles_default = ":root{--page: #f4f5f8;--card: #fff;--line: #dde1e8;--edge: #7d8594;--ink: #151a23;--faint: #565e6c;--action: #2d54d9;--good: #0c6b3d;--warning: #854c00;--bad: #b42323;color-scheme:light dark;font:1rem/1.5 system-ui,sans-serif}@media(prefers-color-scheme:dark){:root{--page: #111318;--card: #1b1f27;--line: #313743;--ink: #eef0f4;--faint: #a9b1bf;--action: #9db3ff;--good: #62d89c;--warning: #f2bd63;--bad: #ff9a95}}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--ink);overflow-wrap:anywhere}header,main{padding:.75rem max(.75rem,50% - 34rem)}main{padding-bottom:3rem}h1{margin:.75rem 0;font-size:1.5rem;line-height:1.25}h2{margin:1.5rem 0 .5rem;font-size:1.15rem}h3{margin:0 0 .5rem;font-size:1rem}a{color:var(--action)}:focus-visible{outline:3px solid var(--action);outline-offset:2px}code,pre{font:.875rem/1.5 ui-monospace,monospace}pre,blockquote{white-space:pre-wrap}blockquote{margin:.25rem 0;padding:.25rem .75rem;border-radius:6px;background:color-mix(in srgb,var(--ink) 7%,transparent)}.muted{color:var(--faint);font-size:.875rem}.sum,time{font-variant-numeric:tabular-nums}.sum{display:inline-block}header,header nav,header form,.row{display:flex;flex-wrap:wrap;gap:.5rem 1rem;align-items:center}header{border-bottom:1px solid var(--line);background:var(--card)}header nav a{padding:.5rem 0;border-bottom:2px solid transparent;font-weight:600;text-decoration:none}header nav a[aria-current]{border-color:currentcolor;color:var(--ink)}header form{flex:1 1 18rem;flex-wrap:nowrap;gap:.5rem}[type=search]{flex:1;min-width:0}header p{margin:0}.skip:not(:focus){position:absolute;top:-4rem}input,select,textarea,button,.button{min-height:2.5rem;padding:.4rem .75rem;border:1px solid var(--edge);border-radius:8px;background:var(--card);color:inherit;font:inherit}::placeholder{color:var(--faint)}button,.button{display:inline-block;flex:none;font-weight:600;text-align:center;text-decoration:none;cursor:pointer}.primary{border-color:var(--action);background:var(--action);color:var(--card);animation:ignore-clicks .6s}@keyframes ignore-clicks{0%,to{pointer-events:none}}label{display:grid;grid-template-columns:minmax(0,1fr);gap:.15rem}.row{margin:.75rem 0}.filter{align-items:end}.filter label{flex:0 1 12rem}.filter .row{margin:0}.terms{display:grid;grid-template-columns:minmax(0,1fr);gap:.75rem;max-width:40rem}.terms>*{margin:0}.terms .about{margin-top:-.5rem}fieldset{min-width:0;padding:0;border:0}legend{padding:0}.choice{grid-template-columns:auto 1fr;gap:.6rem;padding:.4rem 0}.choice input{width:1.5rem;min-height:0;height:1.5rem;margin:0;accent-color:var(--action)}.wrong{color:var(--bad);font-weight:600}[aria-invalid]{border:2px solid var(--bad)}.refusals h3{margin:1rem 0 .25rem;font-size:inherit}.decisions{display:grid;gap:.5rem;padding:0;margin:0}.decisions li{display:grid;grid-template-columns:8.5rem 1fr;gap:.75rem;align-items:center}.confirm h2{margin-top:0}.card,.notice{margin:.75rem 0;padding:.75rem 1rem;border:1px solid var(--line);border-radius:10px;background:var(--card)}.notice{border-left:5px solid var(--tone)}.notice>p{margin:.15rem 0}.notice>p>strong{color:var(--tone)}ul{margin:.5rem 0;padding-left:1.25rem}.badge{display:inline-block;padding:0 .55em;border:1px solid;border-radius:1em;color:var(--tone, var(--faint));font-size:.8125rem;font-weight:600}.good,.fulfilled{--tone: var(--good)}.warning,.review,.paid{--tone: var(--warning)}.bad,.badge.problem{--tone: var(--bad)}.waiting,.checking{--tone: var(--action)}dl{margin:0}dl>div{display:flex;flex-wrap:wrap;gap:0 .75rem;padding:.125rem 0}dt{min-width:5.25rem;color:var(--faint)}dd{margin:0}.refusals dd{flex:1 1 10rem}.timeline{margin:.5rem 0;padding:0;list-style:none}.timeline li{padding:.25rem 0 .25rem .75rem;border-left:2px solid var(--line)}.timeline .decision{border-color:var(--action)}.chart svg{display:block;overflow:visible;width:100%;height:7rem;margin:.25rem 0}.chart path{stroke:var(--edge);vector-effect:non-scaling-stroke}.in{--tone: var(--good)}.out{--tone: var(--bad)}.chart rect,.key{background:var(--tone);fill:var(--tone)}.key{display:inline-block;width:.7em;height:.7em}.ends{display:flex;justify-content:space-between;margin-bottom:.5rem}summary{padding:.5rem 0 .25rem;color:var(--action);cursor:pointer}table.card{width:100%;padding:0;border-spacing:0;text-align:left}thead{color:var(--faint);font-size:.875rem}@media(min-width:50rem){.columns{display:grid;grid-template-columns:1fr 1fr;gap:2rem}th,td{padding:.6rem .75rem;text-align:left;vertical-align:top}tbody tr>*{border-top:1px solid var(--line)}thead,td time{white-space:nowrap}.number{min-width:9rem;text-align:right}}@media(max-width:49.99rem){.filter label{flex:1 1 9rem}thead{display:none}tr{display:block;padding:.6rem 1rem}tr+tr{border-top:1px solid var(--line)}td{display:flex;flex-wrap:wrap;gap:0 .5rem}td:before{min-width:6.5rem;color:var(--faint);content:attr(data-label)}}";

// js/staff/layout.ts
var PRIVATE_HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "x-robots-tag": "noindex"
};
var notice = (tone, title, body) => html`<div class="notice ${tone}"><p><strong>${title}</strong></p>${body}</div>`;
var section = (title, body) => html`<section><h2>${title}</h2>${body}</section>`;
var facts = (values) => html`<dl>${Object.entries(values).map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
function header({ tab, searched }, { person, calendar }) {
  const current = (name) => tab === name && html`aria-current="page"`;
  return html`<header>
    <a class="skip" href="#main">Skip to the content</a>
    <nav aria-label="Lists">
      <a href="${link()}" ${current("problems")}>Needs a person</a>
      <a href="${link({ view: "orders" })}" ${current("orders")}>All orders</a>
      <a href="${link({ view: "ledger" })}" ${current("ledger")}>Books</a>
    </nav>
    <form role="search">
      <input type="search" name="q" value="${searched}" required autocomplete="off" autocapitalize="none"
        spellcheck="false" aria-label="Order, e-mail or payment" placeholder="Order, e-mail or payment">
      <button>Find</button>
    </form>
    <p class="muted">Signed in as <bdi>${person.name}</bdi>. Times are in ${calendar.timeZone}.</p>
  </header>`;
}
function respond(view, desk) {
  const nonce = crypto.randomUUID();
  const page = html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${view.title} · Staff</title>
  <link rel="icon" href="data:,">
  <style nonce="${nonce}">${trusted(styles_default)}</style>
</head>
<body>${desk && header(view, desk)}<main id="main"><h1>${view.title}</h1>${view.body}</main></body>
</html>`;
  return new Response(sourceOf(page), {
    status: view.status ?? 200,
    headers: {
      ...PRIVATE_HEADERS,
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": `default-src 'none'; style-src 'nonce-${nonce}'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`
    }
  });
}
var redirect = (location) => new Response(null, { status: 303, headers: { ...PRIVATE_HEADERS, location } });

// js/staff/basic-auth.ts
var SHORTEST_PASSWORD = 16;
function basicAuth(accounts) {
  refuseBrowserPage("basicAuth");
  if (typeof accounts !== "object" || !accounts || Array.isArray(accounts)) {
    refuse("basicAuth takes an object of names and passwords");
  }
  const people = Object.entries(accounts).flatMap(([name, account]) => loginsOf(name, account));
  return async (request) => {
    const [, sent = ""] = /^Basic +(\S+)$/i.exec(request.headers.get("authorization") ?? "") ?? [];
    let signedIn;
    for (const { credentials, person } of people) {
      if (await isSameSecret(sent, credentials)) signedIn = person;
    }
    return signedIn ?? challenge();
  };
}
function loginsOf(name, account) {
  if (!name.trim() || name.includes(":")) refuse("a name in basicAuth must not be empty or hold a colon");
  const isLimited = typeof account === "object" && account !== null;
  if (isLimited) {
    checkOptions(account, { password: checkedElsewhere, can: permissions }, `basicAuth's ${name}`);
    if (!account.can) refuse(`basicAuth's ${name}.can is required; with [], they only look`);
  }
  const password = (isLimited ? account.password : account) ?? "";
  if (typeof password !== "string") refuse(`the password of ${name} in basicAuth must be a string`);
  if (password === "") return [];
  if ([...password].length < SHORTEST_PASSWORD) {
    refuse(
      `the password of ${name} in basicAuth must have ${SHORTEST_PASSWORD} characters or more, since the page can refund`
    );
  }
  return [
    { credentials: base64(`${name}:${password}`), person: isLimited ? { name, can: account.can } : name }
  ];
}
var base64 = (text) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));
var challenge = () => new Response("This page is for the shop\u2019s staff. Reload it to sign in.", {
  status: 401,
  headers: {
    ...PRIVATE_HEADERS,
    "content-type": "text/plain; charset=utf-8",
    "www-authenticate": 'Basic realm="Staff", charset="UTF-8"'
  }
});

// js/staff/calendar.ts
var DAY_MS = 864e5;
var utcDay = (at) => new Date(at).toJSON().slice(0, 10);
function calendarOf(timeZone) {
  const offsets = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset", year: "numeric" });
  function offsetAt(at) {
    const [, sign = "+", hours = "00", minutes = "00"] = /GMT([+-])(\d\d):(\d\d)/.exec(offsets.format(at)) ?? [];
    const ms = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 6e4;
    return { text: `${sign}${hours}:${minutes}`, ms };
  }
  function firstShowing(wall) {
    const candidates = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - offsetAt(near).ms);
    return Math.min(...candidates.filter((at) => at + offsetAt(at).ms >= wall));
  }
  return {
    timeZone,
    timestamp(at) {
      const { text, ms } = offsetAt(at);
      return new Date(at + ms).toJSON().replace("Z", text);
    },
    dayOf: (at) => utcDay(at + offsetAt(at).ms),
    startOf: (day) => firstShowing(Date.parse(day)),
    endOf: (day) => firstShowing(Date.parse(day) + DAY_MS)
  };
}
function monthOf(day, shift = 0) {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + shift];
  return { from: utcDay(Date.UTC(year, month, 1)), to: utcDay(Date.UTC(year, month + 1, 0)) };
}

// js/staff/days.ts
function readDay(query, name) {
  const value = query.get(name)?.trim();
  if (!value) return void 0;
  if (!/^\d{4}-\d\d-\d\d$/.test(value) || !new Date(value).toJSON()?.startsWith(value) || value < "1970") {
    throw wrongValue(name, value, "a day of the calendar since 1970, such as 2026-01-31");
  }
  return value;
}
function readDays(query) {
  const [from, to] = [readDay(query, "from"), readDay(query, "to")];
  return from && to && from > to ? { from: to, to: from } : { from, to };
}
var periodOf = ({ from, to }, calendar) => ({
  from: from === void 0 ? void 0 : calendar.startOf(from),
  to: to === void 0 ? void 0 : calendar.endOf(to)
});
var daysForm = ({ person }, view, { from, to }, moreFields) => html`<form class="row filter" aria-label="Filter">
    <input type="hidden" name="view" value="${view}">
    ${moreFields}
    <label>First day <input type="date" name="from" value="${from}"></label>
    <label>Last day <input type="date" name="to" value="${to}"></label>
    <div class="row">
      <button>Show</button>
      ${person.can.includes("export") && html`<button name="export" value="csv">Export as CSV</button>`}
    </div>
  </form>`;

// js/staff/claims.ts
var SHORTEST_SECRET_ID = 8;
function withoutClaims(order) {
  const refunds = order.payments.flatMap((payment) => payment.refunds);
  const secrets = [
    ...refunds.flatMap(({ url }) => url ?? []),
    ...refunds.flatMap(({ id, url }) => url && id && id.length >= SHORTEST_SECRET_ID ? id : []),
    order.token
  ];
  const hidden = (text) => secrets.reduce((left, secret) => left.replaceAll(secret, "(hidden)"), text);
  return JSON.parse(JSON.stringify(order), (_, value) => typeof value === "string" ? hidden(value) : value);
}

// js/staff/desk.ts
var LONGEST_ID = 256;
async function orderWithId({ till, person }, id) {
  const order = id.trim() && id.length <= LONGEST_ID ? await till.find(id) : null;
  if (order?.id !== id) return null;
  return person.can.includes("refund") ? order : withoutClaims(order);
}
async function requireOrder(desk, id) {
  const order = await orderWithId(desk, id);
  if (!order) throw new Refusal(404, `There is no order \u201C${id.slice(0, LONGEST_ID)}\u201D.`);
  return order;
}

// js/staff/words.ts
var STATES = {
  queued: "Being prepared",
  waiting: "Waiting",
  checking: "Being confirmed",
  paid: "Paid, not fulfilled",
  fulfilled: "Fulfilled",
  review: "In review",
  ended: "Ended"
};
var PROBLEMS = {
  underpaid: "Underpaid",
  overpaid: "Overpaid",
  paid_late: "Paid late",
  paid_twice: "Paid twice",
  paid_cancelled: "Paid, but cancelled",
  paid_outdated: "Paid on old terms",
  wrong_currency: "Wrong currency",
  reversed: "Reversed",
  refunded: "Short after a refund",
  refund_failed: "A refund failed",
  disputed: "Disputed",
  recovered: "Check before shipping",
  unreadable: "Sum not known",
  stuck: "Stuck",
  unfulfilled: "Fulfilment is failing"
};
var OUTCOMES = {
  pending: "Pending",
  checking: "Being confirmed",
  paid: "Paid",
  expired: "Expired",
  cancelled: "Cancelled",
  failed: "Failed",
  unknown: "Unknown"
};
var REFUNDS = {
  unknown: "not known to have gone",
  pending: "on its way",
  succeeded: "sent",
  failed: "failed"
};
var REFUND_SOURCES = {
  till: "Made by the shop",
  outside: "Sent by other means, and recorded",
  provider: "Made at the provider"
};
var DISPUTES = {
  open: "open, and held back meanwhile",
  lost: "lost, so the buyer has the money",
  won: "won, so the shop keeps the money"
};
var ENTRIES = {
  payment: { in: "Payment", out: "Payment taken back" },
  refund: { in: "Refund undone", out: "Refund" },
  chargeback: { in: "Chargeback undone", out: "Chargeback" }
};
var entryName = ({ kind, amount }) => ENTRIES[kind][amount.startsWith("-") ? "out" : "in"];
var providerOf = ({ provider, account }) => provider ?? account;
var quoted = (text) => html`<bdi>${text}</bdi>`;
var code = (text) => html`<code>${quoted(text)}</code>`;
var count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
function time(at, calendar) {
  const timestamp = calendar.timestamp(at);
  return html`<time datetime="${timestamp}">${timestamp.slice(0, 19).replace("T", " ")}</time>`;
}
var badges = ({ state, cancelled }) => html`<span class="badge ${state}">${STATES[state]}</span>${cancelled && html` <span class="badge">Cancelled</span>`}`;
function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^tillwatch: (.)/, (_, first) => first.toUpperCase());
}

// js/staff/listing.ts
var LONGEST_LOOKUP = 254;
var addressAfter = ({ first, placeOf }, last) => ({
  ...first,
  after: placeOf(last)
});
function readFilter(query) {
  const lookup = query.get("lookup")?.trim() || void 0;
  if (lookup && lookup.length > LONGEST_LOOKUP) {
    throw wrongValue("lookup", lookup, `of ${LONGEST_LOOKUP} characters at most`);
  }
  return {
    state: readChoice(query, "state", Object.keys(STATES)),
    lookup,
    ...readDays(query)
  };
}
async function readAfter(desk) {
  const after = desk.url.searchParams.get("after") ?? void 0;
  if (after !== void 0 && !await orderWithId(desk, after)) {
    throw wrongValue("after", after, "the id of an order");
  }
  return after;
}
async function orderListing(desk, filter) {
  const { state, lookup } = filter;
  const after = await readAfter(desk);
  return {
    first: { view: "orders", ...filter },
    isContinued: after !== void 0,
    placeOf: ({ id }) => id,
    items: (onUnreadable) => desk.till.orders({ state, lookup, ...periodOf(filter, desk.calendar), after, onUnreadable })
  };
}
async function problemListing(desk) {
  const after = await readAfter(desk);
  return {
    first: { view: "problems" },
    isContinued: after !== void 0,
    placeOf: ({ id }) => id,
    items: (onUnreadable) => desk.till.problems({ after, onUnreadable, ctx: desk.ctx })
  };
}
async function readPart(listing, size) {
  const part = { items: [], unreadable: [] };
  const rest = () => addressAfter(listing, part.items.at(-1));
  try {
    for await (const item of listing.items((id) => part.unreadable.push(id))) {
      if (part.items.length === size) return { ...part, rest: rest() };
      part.items.push(item);
    }
    return part;
  } catch (error) {
    if (part.items.length === 0) throw error;
    console.error(error);
    return { ...part, rest: rest(), failure: { error } };
  }
}

// js/staff/money.ts
var decimalsByCode;
function usualDecimals(code2) {
  decimalsByCode ??= new Map(Intl.supportedValuesOf("currency").map((known) => [known, void 0]));
  const currency = code2.toUpperCase();
  if (decimalsByCode.has(currency) && decimalsByCode.get(currency) === void 0) {
    const format = new Intl.NumberFormat("en", { style: "currency", currency });
    decimalsByCode.set(currency, format.resolvedOptions().maximumFractionDigits);
  }
  return decimalsByCode.get(currency);
}
function usualForm(amount, currency) {
  const decimals = usualDecimals(currency ?? "");
  const [, whole, digits = ""] = /^(-?\d+)(?:\.(\d*?)0*)?$/.exec(amount) ?? [];
  if (decimals === void 0 || whole === void 0) return amount;
  const fraction = digits.padEnd(decimals, "0");
  return fraction ? `${whole}.${fraction}` : whole;
}
var money = (amount, currency) => html`<bdi class="sum">${usualForm(amount, currency)} ${currency?.toUpperCase()}</bdi>`;
function withUsualSums(message, { currency, payments }) {
  const currencies = [currency, ...payments.map((payment) => payment.currency)].map(
    (each) => each?.toUpperCase()
  );
  return message.replace(
    /(?<![\w.,-])(\d+(?:\.\d+)?) (\w+)/g,
    (text, amount, word) => currencies.includes(word.toUpperCase()) ? `${usualForm(amount, word)} ${word.toUpperCase()}` : text
  );
}
var isSomething = (amount) => /[1-9]/.test(amount ?? "");
var hasMoney = ({ received, otherMoney, outcome }) => isSomething(received) || otherMoney !== void 0 || received === null && outcome === "paid";
var hasMoneyThatCounts = ({ kept, dismissed }) => isLess(dismissed ?? "0", kept);
var hasGoneBack = ({ refunds, disputes }) => refunds.some(({ status }) => status !== "failed") || disputes.some(({ status }) => status !== "won");
function allThatCame({ received, otherMoney, amount, currency, outcome }) {
  const counted = received ?? (outcome === "paid" ? amount ?? "?" : "0");
  return html`${money(counted, currency)}${otherMoney && html` and ${quoted(otherMoney)}`}`;
}
function askedOf(payment) {
  const { required, currency } = payment;
  return required && required.currency.toUpperCase() !== currency?.toUpperCase() ? required : payment;
}

// js/staff/table.ts
function table(rows, columns) {
  const cellsOf = (row) => columns.map(
    ([heading, cell, kind], index) => index === 0 ? html`<th scope="row">${cell(row)}</th>` : html`<td data-label="${heading}" class="${kind}"><div>${cell(row)}</div></td>`
  );
  return html`<table class="card">
    <thead><tr>${columns.map(([heading, , kind]) => html`<th scope="col" class="${kind}">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cellsOf(row)}</tr>`)}</tbody>
  </table>`;
}
var orderLink = (id) => html`<a href="${link({ order: id })}">${quoted(id)}</a>`;
function receivedFor({ payments }) {
  const sums = payments.filter(hasMoney).map((payment) => {
    const { kept, dismissed, currency } = payment;
    return html`<div>${allThatCame(payment)}
      ${hasGoneBack(payment) && html`<span class="muted">(${money(kept, currency)} kept)</span>`}
      ${isSomething(dismissed) && html`<span class="muted">(${money(dismissed, currency)} dismissed)</span>`}</div>`;
  });
  return sums.length > 0 ? sums : html`<span class="muted">Nothing</span>`;
}
var problemBadges = ({ problems }) => [...new Set(problems.map(({ kind }) => kind))].map(
  (kind) => html` <span class="badge problem">${PROBLEMS[kind]}</span>`
);
var orderTable = (orders, calendar) => table(orders, [
  ["Order", ({ id }) => orderLink(id)],
  ["Made", ({ createdAt }) => time(createdAt, calendar)],
  ["Price", ({ amount, currency }) => money(amount, currency), "number"],
  ["Received", receivedFor, "number"],
  ["State", (order) => [badges(order), problemBadges(order)]]
]);
var entryTable = (entries, calendar, subject) => table(entries, [
  subject,
  ["When", ({ at }) => time(at, calendar)],
  ["What", entryName],
  ["Provider", (entry) => quoted(providerOf(entry))],
  ["Amount", ({ amount, currency }) => money(amount, currency), "number"]
]);
var gapsIn = ({ unreadable, failure }) => [
  unreadable.length > 0 && notice(
    "warning",
    `Left out: ${count(unreadable.length, "order")} whose record cannot be read`,
    html`<ul>${unreadable.map((id) => html`<li>${orderLink(id)}</li>`)}</ul>`
  ),
  failure && notice(
    "warning",
    "Reading stopped early. The link below goes on from there.",
    html`<p>${messageOf(failure.error)}</p>`
  )
];
var endOfPage = ({ first, isContinued }, part) => [
  isContinued && part.items.length === 0 && html`<p>There are no more.</p>`,
  gapsIn(part),
  (part.rest || isContinued) && html`<nav class="row" aria-label="Pages">
      ${isContinued && html`<a class="button" href="${link(first)}">First page</a>`}
      ${part.rest && html`<a class="button" rel="next" href="${link(part.rest)}">Next page</a>`}
    </nav>`
];

// js/staff/books/chart.ts
var HEIGHT = 100;
var LEAST_BAR = 1;
var sizeOf = (flow, way) => Math.abs(Number(flow[way]));
var largest = (days, way) => days.reduce((most, day) => sizeOf(day, way) > sizeOf(most, way) ? day : most);
function chartOf({ currency, byDay }, span) {
  const days = [...byDay].map(([day, flow]) => ({ day, ...flow }));
  const [from, to] = [span.from ?? days[0].day, span.to ?? days.at(-1).day];
  const placeOf = (day) => (Date.parse(day) - Date.parse(from)) / DAY_MS;
  const [mostIn, mostOut] = [largest(days, "in"), largest(days, "out")];
  const scale = HEIGHT / (sizeOf(mostIn, "in") + sizeOf(mostOut, "out"));
  const axis = sizeOf(mostIn, "in") * scale;
  const width = placeOf(to) + 1;
  function bar(day, way) {
    const height = Math.max(sizeOf(day, way) * scale, LEAST_BAR);
    const top = way === "in" ? axis - height : axis;
    return sizeOf(day, way) > 0 && html`<rect class="${way}" x="${placeOf(day.day) + 0.1}" y="${top.toFixed(2)}" width="0.8" height="${height.toFixed(2)}"/>`;
  }
  const peak = (day, way) => sizeOf(day, way) > 0 && html`<div><span class="key ${way}"></span> Most ${way}: ${money(day[way], currency)} on <time class="sum">${day.day}</time></div>`;
  return html`<figure class="card chart">
    <svg viewBox="0 0 ${width} ${HEIGHT}" preserveAspectRatio="none" role="img"
      aria-label="Money in and out by day, in ${currency}. The figures follow.">
      ${days.map((day) => [bar(day, "in"), bar(day, "out")])}
      <path d="M0 ${axis.toFixed(2)}h${width}"/>
    </svg>
    <div class="ends muted"><span>${from}</span> <span>${to}</span></div>
    <div class="muted">${peak(mostIn, "in")}${peak(mostOut, "out")}</div>
    <details><summary>${currency} by day</summary>${table(days, [
    ["Day", ({ day }) => day],
    ["In", (day) => money(day.in, currency), "number"],
    ["Out", (day) => money(day.out, currency), "number"]
  ])}</details>
  </figure>`;
}

// js/staff/books/entries.ts
var LONGEST_BACKDATING_MS = 3 * DAY_MS;
var finalAt = (day, calendar) => calendar.endOf(day) + LONGEST_BACKDATING_MS;
var isFinal = ({ to }, calendar) => to !== void 0 && Date.now() >= finalAt(to, calendar);
function entryListing({ till, url, calendar }, days) {
  const after = url.searchParams.get("after");
  if (after !== null && !/^\d{1,15}-\d{1,9}$/.test(after)) {
    throw wrongValue("after", after, "as this page\u2019s own links have it");
  }
  const [lastAt = 0, lastNth = 0] = after?.split("-").map(Number) ?? [];
  const { from = 0, to } = periodOf(days, calendar);
  return {
    first: { view: "ledger", from: days.from ?? "", to: days.to ?? "" },
    isContinued: after !== null,
    placeOf: ({ at, nth }) => `${at}-${nth}`,
    async *items() {
      let previous;
      for await (const entry of till.ledger({ from: Math.max(Number(from), lastAt), to })) {
        previous = { ...entry, nth: entry.at === previous?.at ? previous.nth + 1 : 1 };
        if (entry.at > lastAt || previous.nth > lastNth) yield previous;
      }
    }
  };
}

// js/staff/books/totals.ts
var nothing = () => ({ payment: "0", refund: "0", chargeback: "0" });
var netOf = (sums) => sum(...Object.values(sums));
function slot(map, key, empty) {
  if (!map.has(key)) map.set(key, empty());
  return map.get(key);
}
async function addUp(entries, calendar) {
  const byCurrency = /* @__PURE__ */ new Map();
  let day = { name: "", end: -Infinity };
  for await (const entry of entries) {
    const { at, kind, amount, currency } = entry;
    if (at >= day.end) day = { name: calendar.dayOf(at), end: calendar.endOf(calendar.dayOf(at)) };
    const totals = slot(byCurrency, currency, () => ({
      currency,
      all: nothing(),
      byProvider: /* @__PURE__ */ new Map(),
      byDay: /* @__PURE__ */ new Map()
    }));
    for (const sums of [totals.all, slot(totals.byProvider, providerOf(entry), nothing)]) {
      sums[kind] = sum(sums[kind], amount);
    }
    const flow = slot(totals.byDay, day.name, () => ({ in: "0", out: "0" }));
    const way = amount.startsWith("-") ? "out" : "in";
    flow[way] = sum(flow[way], amount);
  }
  return [...byCurrency.values()].sort((one, other) => one.currency.localeCompare(other.currency, "en"));
}

// js/staff/books/view.ts
var PAGE_SIZE = 50;
function totalsTable({ currency, all, byProvider }) {
  const rows = [...byProvider].sort(([one], [other]) => one.localeCompare(other, "en"));
  return table(rows.length > 1 ? [...rows, ["All providers", all]] : rows, [
    ["Provider", ([provider]) => quoted(provider)],
    ["Payments", ([, sums]) => money(sums.payment, currency), "number"],
    ["Refunds", ([, sums]) => money(sums.refund, currency), "number"],
    ["Chargebacks", ([, sums]) => money(sums.chargeback, currency), "number"],
    ["Net", ([, sums]) => html`<strong>${money(netOf(sums), currency)}</strong>`, "number"]
  ]);
}
async function totalsOf({ till, calendar }, days) {
  try {
    const currencies = await addUp(till.ledger(periodOf(days, calendar)), calendar);
    return [
      currencies.map((totals) => section(totals.currency, [totalsTable(totals), chartOf(totals, days)])),
      html`<p class="muted">Sums are before the providers’ own fees.</p>`
    ];
  } catch (error) {
    console.error(error);
    const why = html`<p>Try again, or choose fewer days.</p><p>${messageOf(error)}</p>`;
    return notice("bad", "These days could not be added up", why);
  }
}
function finality(days, { calendar }) {
  if (isFinal(days, calendar)) return false;
  const until = days.to && html` They are final from ${time(finalAt(days.to, calendar), calendar)}.`;
  const why = html`<p>News of money can take three days to arrive, and is entered on the day that the money moved.${until}</p>`;
  return notice("warning", "These days are not final yet", why);
}
function monthLinks({ person }, today) {
  const lastMonth = { view: "ledger", ...monthOf(today, -1) };
  return html`<nav class="row" aria-label="Months">
    <a class="button" href="${link(lastMonth)}">Last month</a>
    <a class="button" href="${link({ view: "ledger", ...monthOf(today) })}">This month</a>
    ${person.can.includes("export") && html`<a href="${link({ ...lastMonth, export: "csv" })}">Export last month</a>`}
  </nav>`;
}
async function booksView(desk) {
  const query = desk.url.searchParams;
  const today = desk.calendar.dayOf(Date.now());
  const days = query.has("from") || query.has("to") ? readDays(query) : monthOf(today);
  const listing = entryListing(desk, days);
  const part = await readPart(listing, PAGE_SIZE);
  const hasEntries = part.items.length > 0;
  return {
    title: "Books",
    tab: "ledger",
    body: [
      monthLinks(desk, today),
      daysForm(desk, "ledger", days),
      finality(days, desk),
      !listing.isContinued && (hasEntries ? await totalsOf(desk, days) : html`<p>No money moved on these days.</p>`),
      hasEntries && section(
        listing.isContinued ? "More entries" : "Entries, oldest first",
        entryTable(part.items, desk.calendar, ["Order", ({ orderId }) => orderLink(orderId)])
      ),
      endOfPage(listing, part)
    ]
  };
}

// js/staff/history.ts
function markOf({ history }) {
  const latest = Math.max(0, ...history.map(({ at }) => at));
  return `${latest}-${history.filter(({ at }) => at === latest).length}`;
}
function happenedSince({ history }, mark) {
  if (!/^\d{1,16}-\d{1,4}$/.test(mark)) throw wrongValue("seen", mark, "as this page\u2019s own links have it");
  const [latest = 0, seenThen = 0] = mark.split("-").map(Number);
  let then = 0;
  return history.filter(({ at }) => at > latest || at === latest && ++then > seenThen);
}
var hasDecisionBy = (entries, person) => entries.some(({ type, by }) => type === "decision" && by === person);
function timeline(entries, order, calendar) {
  const item = ({ at, type, message, paymentId, by, note }) => html`<li class="${type}">
    <span class="muted">${time(at, calendar)}${paymentId !== null && html`, payment ${quoted(paymentId)}`}${by !== null && html`, by ${quoted(by)}`}</span>
    <div>${withUsualSums(message, order)}</div>
    ${note && html`<blockquote dir="auto">${note}</blockquote>`}
  </li>`;
  return html`<ol class="timeline">${entries.map(item)}</ol>`;
}

// js/staff/typed-sum.ts
var LONGEST_SUM = 100;
var NOTATIONS = [
  /^(\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ '’]\d{3})+|(?:,\d\d)+,\d{3}))(?:\.(\d*|-))?$/,
  /^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:,(\d*|-))?$/
];
function namesOf(currency) {
  if (!/^[a-z]{3}$/i.test(currency)) return [currency.toUpperCase()];
  const signs = ["symbol", "narrowSymbol"];
  const parts = signs.flatMap(
    (currencyDisplay) => new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay }).formatToParts(1)
  );
  return [currency, ...parts.filter(({ type }) => type === "currency").map(({ value }) => value)].map(
    (name) => name.toUpperCase()
  );
}
function withoutCurrency(text, currency) {
  for (const name of namesOf(currency)) {
    if (text.startsWith(name)) return text.slice(name.length).trim();
    if (text.endsWith(name)) return text.slice(0, -name.length).trim();
  }
  return text;
}
function meaningsOf(typed, currency) {
  if (typed.length > LONGEST_SUM) return [];
  const tidy = typed.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ");
  const narrow = tidy.replace(/[！-～￠-￦]/g, (sign) => sign.normalize("NFKC"));
  const text = withoutCurrency(narrow.trim().toUpperCase(), currency);
  if (!/\d/.test(text)) return [];
  const meanings = NOTATIONS.flatMap((notation) => {
    const [, whole, fraction = ""] = notation.exec(text) ?? [];
    return whole === void 0 ? [] : [plain(`0${whole.replace(/\D/g, "")}.${fraction.replace("-", "")}0`)];
  });
  return [...new Set(meanings)];
}
function unambiguous(amount, currency) {
  const forms = [usualForm(amount, currency), plain(amount)];
  return forms.find((form) => meaningsOf(form, currency).length === 1) ?? `${plain(amount)}0`;
}

// js/staff/decisions/offer.ts
var answered = html`<input type="hidden" name="answered" value="1">`;
var isAnswered = ({ url }) => url.searchParams.has("answered");

// js/staff/decisions/fields.ts
function textField(name, label, value, { hint, wrong, isSum }) {
  return html`<label>${label}
      <input name="${name}" value="${value}" autocomplete="off" autocapitalize="none" spellcheck="false"
        aria-describedby="about-${name}" ${isSum && html`inputmode="decimal"`} ${Boolean(wrong) && html`aria-invalid="true"`}>
    </label>
    <p id="about-${name}" class="about ${wrong ? "wrong" : "muted"}">${wrong || hint}</p>`;
}
var choice = (name, value, label, isChosen = false) => html`<label class="choice"><input type="radio" name="${name}" value="${value}" ${isChosen && "checked"}> <span>${label}</span></label>`;
function askForSum(desk, request) {
  const { currency, hint } = request;
  const query = desk.url.searchParams;
  const typed = query.get("amount") ?? unambiguous(request.suggested, currency);
  const label = `${request.label} in ${currency.toUpperCase()}`;
  const field = (wrong2) => [
    answered,
    textField("amount", label, typed, { hint, wrong: wrong2, isSum: true })
  ];
  if (!isAnswered(desk)) return { field: field() };
  const meanings = meaningsOf(typed, currency);
  if (meanings.length === 0) {
    const example = "Type a number such as 50 or 12.50, with no minus sign.";
    return {
      field: field(
        html`“${quoted(typed.slice(0, 80))}” is not a sum in ${currency.toUpperCase()}. ${example}`
      )
    };
  }
  const amount = meanings.length === 1 ? meanings[0] : meanings.find((each) => each === query.get("meant"));
  const which = meanings.length > 1 && html`<fieldset><legend>Which do you mean?</legend>
      ${meanings.map((each) => choice("meant", each, [money(each, currency), sizeOf2(each)], each === amount))}
    </fieldset>`;
  if (amount === void 0)
    return { field: [field(html`“${quoted(typed.trim())}” can mean two sums.`), which] };
  const wrong = request.objection(amount);
  return wrong ? { field: [field(wrong), which] } : { field: [field(), which], amount };
}
var sizeOf2 = (amount) => Number(amount) < 1e3 ? ", less than a thousand" : ", a thousand or more";

// js/staff/decisions/amend.ts
var providerField = (names, chosen) => names.length > 0 && html`<label>Provider <select name="provider">
    ${chosen === void 0 && html`<option value="">As it is</option>`}
    ${names.map((name) => html`<option value="${name}" ${name === chosen && "selected"}>${name}</option>`)}
  </select></label>`;
function effectsOf(order, { amount, provider, method }) {
  const isFree = amount !== void 0 && !isSomething(amount);
  return [
    amount !== void 0 && html`The price goes from ${money(order.amount, order.currency)} to <strong>${money(amount, order.currency)}</strong>.`,
    provider !== void 0 && html`The buyer is to pay through <strong>${quoted(provider)}</strong>.`,
    method !== void 0 && html`The method becomes <strong>${quoted(method ?? "the provider\u2019s usual one")}</strong>.`,
    isFree ? html`<strong>The order is then free, and the shop fulfils it at once</strong>, if it allows free orders.` : "The buyer gets a new payment, on the page that they have now.",
    order.payment?.outcome === "pending" && html`Payment ${quoted(order.payment.id)} is no longer shown, but may still take money. ${amount === void 0 ? "That can still pay the order." : "That is put before a person."}`
  ];
}
function prepare(order, desk) {
  const { till, url } = desk;
  const { currency } = order;
  const price = askForSum(desk, {
    label: "Price",
    currency,
    suggested: order.amount,
    objection: () => false
  });
  const provider = till.providers.find(
    (name) => name === (url.searchParams.get("provider") ?? order.provider)
  );
  const typed = (url.searchParams.get("method") ?? order.method)?.trim() || null;
  const isSwitch = provider !== void 0 && provider !== order.provider;
  const method = isSwitch && typed === order.method ? null : typed;
  const changes = {
    amount: price.amount && price.amount !== plain(order.amount) ? usualForm(price.amount, currency) : void 0,
    provider: isSwitch ? provider : void 0,
    method: method === order.method ? void 0 : method
  };
  if (price.amount && Object.values(changes).some((change) => change !== void 0)) {
    return { effects: effectsOf(order, changes), make: (context) => till.amend(order.id, changes, context) };
  }
  return {
    isAskedAgain: isAnswered(desk),
    fields: [
      price.amount && html`<p class="wrong">These are the terms that it has now. Change one, or go back.</p>`,
      price.field,
      providerField(till.providers, provider),
      textField("method", "Method", typed ?? "", {
        hint: "The coin or network, in the provider\u2019s own word. Leave it empty for the usual one."
      })
    ]
  };
}
var amend = {
  name: "Amend",
  gist: "Change its price, or how it is paid.",
  needs: "decide",
  prepare
};

// js/staff/decisions/plain.ts
var isPaid = ({ state }) => state === "paid" || state === "fulfilled";
var has = ({ problems }, kind) => problems.some((problem) => problem.kind === kind);
var isAbout = ({ paymentId, account }, payment) => paymentId === payment?.id && account === payment.account;
var paymentsWith = ({ payments, problems }, kind) => payments.filter(
  (payment) => problems.some((problem) => isAbout(problem, payment) && (!kind || problem.kind === kind))
);
var holding = (order) => order.payments.filter(
  (payment) => hasMoneyThatCounts(payment) || payment.otherMoney !== void 0 && paymentsWith(order).includes(payment)
);
var isOpen = ({ outcome }) => ["pending", "checking", "unknown"].includes(outcome);
function moneyOn(payment) {
  const { id, kept, dismissed, currency } = payment;
  const sum2 = hasGoneBack(payment) ? money(kept, currency) : allThatCame(payment);
  const less = isSomething(dismissed) && html`, less the ${money(dismissed, currency)} dismissed earlier,`;
  return html`<strong>${sum2}</strong> on payment ${quoted(id)}${less}`;
}
function effectsOfFulfil(order) {
  const held = holding(order);
  const price = html`<strong>${money(order.amount, order.currency)}</strong>`;
  return [
    html`The order of ${price} counts as paid, and the shop fulfils it. That cannot be undone from here.`,
    order.cancelled && "It was cancelled, and is fulfilled all the same.",
    held.length === 0 && html`<strong>It holds no money.</strong>`,
    ...held.map((payment) => {
      const { amount, currency } = askedOf(payment);
      const verb = hasGoneBack(payment) ? "is left" : "has come";
      return html`${moneyOn(payment)} ${verb}, where ${money(amount ?? "?", currency)} was asked.`;
    }),
    has(order, "disputed") && "The buyer has disputed a payment, and the shop may never get that money.",
    has(order, "recovered") && "The shop\u2019s records of this order may be out of date. Check that it has not been shipped or refunded already.",
    held.length > 1 ? "If one payment holds the full amount, the money on any other stays a problem, as paid twice. Otherwise all of it is taken as the payment." : "The buyer is asked for nothing more."
  ];
}
function whatAnUnpaidOrderBecomes({ cancelled, forgotten, amount, currency }) {
  if (cancelled) return "The order stays cancelled.";
  if (forgotten) return "The order has been erased, so it can never be paid or fulfilled.";
  return html`The order stays unpaid. The buyer can still pay the whole ${money(amount, currency)}.`;
}
function effectsOfDismiss(order) {
  const hasRefundInDoubt = refundsInDoubt(order).length > 0;
  const leavesMoney = (problem) => problem.kind === "refund_failed" || problem.kind === "stuck" && hasRefundInDoubt || isAbout(problem, order.paidBy);
  const inQuestion = paymentsWith({
    ...order,
    problems: order.problems.filter((problem) => !leavesMoney(problem))
  });
  const dropped = holding(order).filter((payment) => inQuestion.includes(payment));
  const givenUp = [.../* @__PURE__ */ new Set([...inQuestion, ...paymentsWith(order, "stuck")])].filter(isOpen);
  return [
    has(order, "unfulfilled") || hasRefundInDoubt ? "The order\u2019s problems are cleared, except as follows." : "The order\u2019s problems are cleared.",
    has(order, "unfulfilled") && "The shop goes on trying to fulfil it. To stop that, refund or cancel it.",
    hasRefundInDoubt && "The refund that is in doubt stays so, until it is marked as sent or not sent.",
    ...dropped.map((payment) => html`${moneyOn(payment)} stops counting, for good.`),
    ...paymentsWith(order, "overpaid").map(
      (payment) => html`${moneyOn(payment)} stays with the shop, excess included.`
    ),
    ...givenUp.map(
      ({ id }) => html`Payment ${quoted(id)} is given up. Money that comes on it is still reported.`
    ),
    (dropped.length > 0 || has(order, "overpaid")) && "Nothing is refunded: the money stays in the books. If the buyer is owed it, choose Refund instead.",
    has(order, "refund_failed") && "The refund that failed is not sent again, so the buyer does not get that money.",
    (has(order, "reversed") || has(order, "disputed")) && "The money that was taken back is not recovered.",
    isPaid(order) ? `The order stays ${order.state}.` : whatAnUnpaidOrderBecomes(order)
  ];
}
function effectsOfCancel(order) {
  const held = holding(order);
  return [
    html`The order of <strong>${money(order.amount, order.currency)}</strong> is called off. It is not fulfilled, and
      the buyer is offered no way to pay it.`,
    ...held.map(
      (payment) => html`${moneyOn(payment)} stays a problem, until you refund it, dismiss it or fulfil after all.`
    ),
    held.length > 0 ? "Cancelling refunds nothing." : "It holds no money.",
    ...order.payments.filter(({ outcome }) => outcome === "pending").map(
      ({ id }) => html`Payment ${quoted(id)} can still take money, unless its provider is able to close it.`
    ),
    "Money that is being confirmed, or comes later, is put before a person."
  ];
}
var effectsOfErase = () => [
  "The shop\u2019s data, the buyer\u2019s details, the return address, the provider\u2019s replies and all notes are erased, for good. So is a note that you write here.",
  "Its id, its history and its entries in the books stay, and late money is still reported.",
  "It can never be paid or fulfilled afresh."
];
var refundsInDoubt = ({ payments }) => payments.flatMap(
  (payment) => payment.refunds.filter(({ status }) => status === "unknown").map(
    ({ amount }) => html`The refund of <strong>${money(amount, payment.currency)}</strong> through ${quoted(providerOf(payment))}`
  )
);
var effectsOfRefundSent = (order) => [
  ...refundsInDoubt(order).map((refund2) => html`${refund2} is recorded as sent. No money is sent now.`),
  "Find it in the provider\u2019s own records first. If it never went, the buyer is left without it."
];
var effectsOfRefundNotSent = (order) => [
  ...refundsInDoubt(order).map(
    (refund2) => html`${refund2} is recorded as failed, and the books count that money again.`
  ),
  "Make sure at the provider first. If it did go and you refund again, the buyer gets the money twice."
];

// js/staff/decisions/refund.ts
var paymentKey = (id, account) => JSON.stringify([id, account]);
var keyOf = ({ id, account }) => paymentKey(id, account);
var whichPayment = (payments) => ({
  fields: html`<fieldset><legend>Which payment?</legend>${payments.map(
    (payment) => choice(
      "payment",
      keyOf(payment),
      html`${money(payment.kept, payment.currency)} through ${quoted(providerOf(payment))}, on payment ${code(payment.id)}`
    )
  )}</fieldset>`
});
function objectionTo(amount, { kept, currency }) {
  if (!isSomething(amount)) return "A refund must be more than zero.";
  if (isLess(kept, amount))
    return html`That is more than the ${money(kept, currency)} that this payment keeps.`;
  const most = Math.max(usualDecimals(currency ?? "") ?? Infinity, decimalsOf(kept));
  return decimalsOf(amount) > most && `That has too many decimals: a sum in this currency has ${most || "none"}.`;
}
async function askToCheck(payment, desk) {
  if (payment.listsRefunds) return { field: false, isDone: true };
  const { restoredAt } = await desk.health();
  if (restoredAt === null || restoredAt <= payment.createdAt) {
    const unseen = html`<p>A refund that someone made at the provider itself may not show here. If there was one,
      record it as sent by other means, so that it is not sent again.</p>`;
    return { field: payment.canRefund && unseen, isDone: true };
  }
  const isDone = desk.url.searchParams.has("checked");
  const why = html`<p>The shop’s records were restored from a backup at ${time(restoredAt, desk.calendar)}, so an
      earlier refund of this payment may be missing here. Look for one at ${quoted(providerOf(payment))}. If there is one,
      record it as sent by other means.</p>
    <label class="choice"><input type="checkbox" name="checked" required ${isDone && "checked"}>
      <span>I have checked this payment’s refunds at the provider</span></label>`;
  return { field: notice("warning", "Check at the provider first", why), isDone };
}
function askHow(payment, isOutside) {
  const provider = quoted(providerOf(payment));
  if (!payment.canRefund) {
    return html`<p>Money cannot be sent back through ${provider} from here. Send it by other means first, and then record it.</p>`;
  }
  return html`<fieldset><legend>How does it go back?</legend>
    ${choice("how", "send", html`Send it now, through ${provider}`, !isOutside)}
    ${choice("how", "outside", "It was sent by other means, so only record it", isOutside)}
  </fieldset>`;
}
function whereItGoes({ lookup }, { payment, amount, destination, isOutside }) {
  const sum2 = html`<strong>${money(amount, payment.currency)}</strong>`;
  const provider = html`<strong>${quoted(providerOf(payment))}</strong>`;
  const buyer = html`the buyer${lookup[0] && html` (${quoted(lookup[0])})`}`;
  if (isOutside) {
    return [
      html`${sum2} is recorded as sent back to ${buyer} by other means.`,
      html`<strong>No money is sent from here</strong>, through ${provider} or otherwise.`
    ];
  }
  return destination ? [
    html`${sum2} goes through ${provider} to this ${payment.refundDestination}: ${code(destination)}`,
    html`Whoever made it gets the money, so be sure that it came from ${buyer}.`
  ] : [html`${sum2} goes back to ${buyer}, through ${provider}.`];
}
function whetherItShips({ state, cancelled, paidBy }, payment, left) {
  if (state === "fulfilled") return "The order stays fulfilled.";
  if (cancelled) return "The order stays cancelled.";
  if (paidBy && keyOf(paidBy) !== keyOf(payment)) return "The order stays paid.";
  if (isSomething(left))
    return "If that leaves the order short, it is not fulfilled until a person chooses Fulfil.";
  return paidBy ? "Unless another payment pays for it, the order is cancelled, and is not fulfilled." : "If the order was counting on this money, it is cancelled.";
}
function whatBecomesOf(order, { payment, amount }) {
  const left = difference(payment.kept, amount);
  const cleared = order.problems.filter(
    ({ paymentId, account, refundable }) => paymentKey(paymentId, account) === keyOf(payment) && refundable && plain(refundable.amount) === amount
  );
  return [
    html`The shop then keeps ${money(left, payment.currency)} of payment ${quoted(payment.id)}.`,
    ...cleared.map(({ kind }) => `That clears the problem \u201C${PROBLEMS[kind]}\u201D.`),
    payment.disputes.some(({ status }) => status === "open") && "A dispute of this payment is open. If the shop loses it, the buyer gets that money as well.",
    whetherItShips(order, payment, left)
  ];
}
function planOf(order, { till }, terms) {
  const { payment, amount, destination, isOutside } = terms;
  return {
    effects: [
      ...whereItGoes(order, terms),
      ...whatBecomesOf(order, terms),
      html`<strong>This cannot be undone.</strong>`
    ],
    yes: isOutside ? "record it" : "refund",
    make: (context) => till.refund(order.id, {
      ...context,
      amount: usualForm(amount, payment.currency),
      currency: payment.currency ?? void 0,
      paymentId: payment.id,
      provider: payment.provider ?? void 0,
      destination,
      outside: isOutside
    })
  };
}
async function prepare2(order, desk) {
  const query = desk.url.searchParams;
  const holding2 = order.payments.filter(({ kept }) => isSomething(kept));
  const payment = holding2.length === 1 ? holding2[0] : holding2.find((each) => keyOf(each) === query.get("payment"));
  if (!payment) return whichPayment(holding2);
  const { field, amount } = askForSum(desk, {
    label: "Amount",
    currency: payment.currency ?? "",
    suggested: payment.kept,
    hint: html`Payment ${quoted(payment.id)} keeps ${money(payment.kept, payment.currency)}. Refund all of it, or a part.`,
    objection: (amount2) => objectionTo(amount2, payment)
  });
  const isOutside = !payment.canRefund || query.get("how") === "outside";
  const wanted = payment.canRefund ? payment.refundDestination : null;
  const given = query.get("destination")?.trim() ?? "";
  const destination = wanted && !isOutside ? given : void 0;
  const check = await askToCheck(payment, desk);
  if (amount && destination !== "" && check.isDone)
    return planOf(order, desk, { payment, amount, destination, isOutside });
  return {
    isAskedAgain: isAnswered(desk),
    fields: [
      html`<input type="hidden" name="payment" value="${keyOf(payment)}">`,
      check.field,
      field,
      askHow(payment, isOutside),
      wanted && textField("destination", `The buyer\u2019s ${wanted}`, given, {
        hint: "Ask the buyer for one that takes exactly this amount. It is not needed if you only record a refund.",
        wrong: isAnswered(desk) && destination === "" && `The money cannot be sent without the buyer\u2019s ${wanted}.`
      })
    ]
  };
}
var refund = {
  name: "Refund",
  gist: "Send money back, in full or in part.",
  needs: "refund",
  prepare: prepare2
};

// js/staff/decisions/offers.ts
var resolving = (resolution, effectsOf2) => (order, { till }) => ({
  effects: effectsOf2(order),
  make: (context) => till.resolve(order.id, resolution, context)
});
var calling = (method, effectsOf2) => (order, { till }) => ({ effects: effectsOf2(order), make: (context) => till[method](order.id, context) });
var OFFERS = {
  refund_sent: {
    name: "Mark refund as sent",
    gist: "The provider\u2019s records show the refund that is in doubt.",
    needs: "refund",
    isRare: true,
    prepare: resolving("refund_sent", effectsOfRefundSent)
  },
  refund_not_sent: {
    name: "Mark refund as not sent",
    gist: "The provider\u2019s records show no such refund.",
    needs: "refund",
    isRare: true,
    prepare: resolving("refund_not_sent", effectsOfRefundNotSent)
  },
  fulfil: {
    name: "Fulfil",
    gist: "Count it as paid, whatever came.",
    needs: "decide",
    prepare: resolving("fulfil", effectsOfFulfil)
  },
  refund,
  dismiss: {
    name: "Dismiss",
    gist: "Clear its problems, and send nothing back.",
    needs: "decide",
    prepare: resolving("dismiss", effectsOfDismiss)
  },
  amend,
  cancel: {
    name: "Cancel",
    gist: "Call the order off.",
    needs: "decide",
    prepare: calling("cancel", effectsOfCancel)
  },
  forget: {
    name: "Erase",
    gist: "Remove its private data.",
    needs: "erase",
    prepare: calling("forget", effectsOfErase)
  }
};
var DECISIONS = Object.keys(OFFERS);

// js/staff/decisions/links.ts
var addressOf = (decide2, order) => ({
  order: order.id,
  decide: decide2,
  revision: order.revision,
  seen: markOf(order)
});
var isOffered = (decision, { decisions }, { person }) => decisions.includes(decision) && person.can.includes(OFFERS[decision].needs);
function refusalOf(decision, { refusals, forgettableAt }, { calendar }) {
  if (decision !== "forget" || forgettableAt === null) return refusals[decision];
  return html`It can be erased from ${time(forgettableAt, calendar)}, after a last look for late money.`;
}
function refundLink({ refundable, paymentId, account }, order, desk) {
  if (!refundable || !isOffered("refund", order, desk)) return false;
  const { amount, currency } = refundable;
  const terms = { payment: paymentKey(paymentId, account), amount: unambiguous(amount, currency) };
  const address = link({ ...addressOf("refund", order), ...terms });
  return html`<p><a class="button" href="${address}">Refund ${money(amount, currency)}…</a></p>`;
}
function decisionList(order, desk) {
  const links = DECISIONS.filter((decision) => isOffered(decision, order, desk)).map((decision) => {
    const { name, gist } = OFFERS[decision];
    return html`<li><a class="button" href="${link(addressOf(decision, order))}">${name}…</a>
      <span class="muted">${gist}</span></li>`;
  });
  const reasons = DECISIONS.flatMap((decision) => {
    const { name, needs, isRare } = OFFERS[decision];
    if (!order.decisions.includes(decision)) return isRare ? [] : [[name, refusalOf(decision, order, desk)]];
    return desk.person.can.includes(needs) ? [] : [[name, mayNot(needs)]];
  });
  return section("Decide", [
    links.length > 0 && html`<ul class="decisions">${links}</ul>`,
    reasons.length > 0 && html`<div class="muted refusals"><h3>Not possible now</h3>${facts(Object.fromEntries(reasons))}</div>`
  ]);
}

// js/staff/order-view.ts
var summaryCard = (order, { calendar }) => html`<div class="card">${facts({
  State: badges(order),
  Buyer: order.lookup.length > 0 && order.lookup.map((text) => html`<div>${quoted(text)}</div>`),
  Price: money(order.amount, order.currency),
  Received: receivedFor(order),
  Provider: order.provider && quoted(order.provider),
  Method: order.method && quoted(order.method),
  Made: time(order.createdAt, calendar),
  Paid: order.paidAt !== null && time(order.paidAt, calendar),
  Fulfilled: order.fulfilledAt !== null && time(order.fulfilledAt, calendar)
})}</div>`;
var problemNotice = ({ kind, message, paymentId }, order, offer) => notice("warning", PROBLEMS[kind], [
  html`<p>${withUsualSums(message, order)}</p>`,
  paymentId !== null && html`<p class="muted">Payment ${code(paymentId)}</p>`,
  offer
]);
var summaryOf = (order, desk) => [
  summaryCard(order, desk),
  order.problems.map((problem) => problemNotice(problem, order))
];
var stillPayable = ({ cancelled, payments }, { calendar }) => cancelled && payments.filter(({ outcome, expiresAt }) => outcome === "pending" && (expiresAt ?? Infinity) > Date.now()).map(
  ({ id, expiresAt }) => notice(
    "warning",
    "The order is cancelled, but its payment can still take money",
    html`<p>The provider has not closed payment ${code(id)}${expiresAt !== null && html`, which runs until ${time(expiresAt, calendar)}`}.
          Tell the buyer not to pay it. Money that comes on it is put before a person.</p>`
  )
);
function refundItem({ id, amount, status, source, at, url }, currency, desk) {
  const claim = desk.person.can.includes("refund") ? html`Anyone with its link can take the money, so give it only to the buyer: <div>${code(url ?? "")}</div>` : "The buyer claims it by a link, which only staff who may refund can see.";
  return html`<li><strong>Refund of ${money(amount, currency)}</strong>: ${REFUNDS[status]}.
    <div class="muted">${REFUND_SOURCES[source]}, ${time(at, desk.calendar)}${id !== null && html`, as ${code(id)}`}</div>
    ${url !== null && html`<div>${claim}</div>`}</li>`;
}
var disputeItem = ({ id, amount, status }, currency) => html`<li><strong>Dispute of ${money(amount, currency)}</strong>: ${DISPUTES[status]}.
    <div class="muted">${code(id)}</div></li>`;
function paymentCard(payment, desk) {
  const { currency, received, dismissed, required, outcome, status, refunds, disputes } = payment;
  const asked = askedOf(payment);
  const returns = [
    ...refunds.map((refund2) => refundItem(refund2, currency, desk)),
    ...disputes.map((dispute) => disputeItem(dispute, currency))
  ];
  return html`<div class="card"><h3>Payment ${code(payment.id)}</h3>${facts({
    Status: html`${OUTCOMES[outcome]} ${status && html`<span class="muted">(the provider says ${code(status)})</span>`}`,
    Provider: html`${quoted(providerOf(payment))}
      ${payment.foreign && html`<span class="muted">(no longer connected, so this payment is not checked)</span>`}`,
    Asked: asked.amount === null ? "Not known" : money(asked.amount, asked.currency),
    "Pays the order with": required ? usualForm(required.amount, asked.currency) !== usualForm(asked.amount ?? "", asked.currency) && money(required.amount, required.currency) : "Only a decision",
    Received: received === null ? "Not reported" : money(received, currency),
    "Other money": payment.otherMoney && quoted(payment.otherMoney),
    Kept: hasGoneBack(payment) && money(payment.kept, currency),
    Dismissed: isSomething(dismissed) && money(dismissed, currency),
    Method: payment.method && quoted(payment.method),
    Network: payment.network && quoted(payment.network),
    Address: payment.address && code(payment.address),
    Memo: payment.memo && code(payment.memo),
    Made: time(payment.createdAt, desk.calendar),
    Deadline: payment.expiresAt !== null && time(payment.expiresAt, desk.calendar)
  })}${returns.length > 0 && html`<ul>${returns}</ul>`}</div>`;
}
function dataOf({ data, forgotten }) {
  if (forgotten) return section("The shop\u2019s data", html`<p>It has been erased.</p>`);
  return data !== null && section("The shop\u2019s data", html`<pre class="card">${JSON.stringify(data, null, 2)}</pre>`);
}
function orderView(order, desk, news) {
  const { problems, payments, ledger, history } = order;
  const cards = payments.map((payment) => paymentCard(payment, desk)).reverse();
  return {
    title: `Order ${order.id}`,
    body: [
      news,
      summaryCard(order, desk),
      problems.map((problem) => problemNotice(problem, order, refundLink(problem, order, desk))),
      stillPayable(order, desk),
      decisionList(order, desk),
      ledger.length > 0 && section(
        "In the books",
        entryTable(ledger, desk.calendar, ["Payment", ({ paymentId }) => code(paymentId)])
      ),
      html`<div class="columns">
        ${section("Payments", cards.length > 0 ? cards : html`<p>It has had none.</p>`)}
        ${section("History", history.length > 0 ? timeline(history, order, desk.calendar) : html`<p>None was recorded.</p>`)}
      </div>`,
      dataOf(order)
    ]
  };
}

// js/staff/decisions/intent.ts
async function readIntent(desk) {
  const query = desk.url.searchParams;
  const decision = readChoice(query, "decide", DECISIONS);
  if (decision) demand(desk.person, OFFERS[decision].needs);
  const [id, seen, revision] = [query.get("order"), query.get("seen"), readWholeNumber(query, "revision")];
  if (id === null || seen === null || decision === void 0 || revision === void 0) {
    throw new Refusal(400, "This address is not whole. Open the order, and decide from there.");
  }
  const order = await requireOrder(desk, id);
  return { order, decision, revision, seen, changes: happenedSince(order, seen) };
}
var formAddress = ({ url }) => ({
  ...Object.fromEntries(url.searchParams),
  answered: void 0
});
function obstacleTo({ order, decision, revision, changes }, desk) {
  const changed = changes.length > 0 && [
    html`<p>Since you opened it:</p>`,
    timeline(changes, order, desk.calendar)
  ];
  if (hasDecisionBy(changes, desk.person.name)) {
    return notice("warning", "You have already decided about this order, so nothing more was done", changed);
  }
  if (order.revision !== revision) {
    return notice(
      "warning",
      "This order has changed, so look at it again. You have decided nothing.",
      changed
    );
  }
  if (order.decisions.includes(decision)) return null;
  return notice("warning", `\u201C${OFFERS[decision].name}\u201D is not possible now. You have decided nothing.`, [
    html`<p>${refusalOf(decision, order, desk)}</p>`,
    changed
  ]);
}

// js/staff/decisions/note.ts
var LONGEST_NOTE = 1e3;
var LONGEST_FORM = 16 * 1024;
async function readPosted(request) {
  const body = await readBody(request, LONGEST_FORM).catch((error) => {
    if (error.code === "body_too_large")
      throw new Refusal(413, `A note has ${LONGEST_NOTE} characters at most.`);
    throw new Refusal(
      400,
      "The form could not be read. It broke off, or the server read it before this page could."
    );
  });
  const form = new URLSearchParams(new TextDecoder().decode(body));
  return { note: (form.get("note") ?? "").replaceAll("\r\n", "\n").trim(), isInDoubt: form.has("doubt") };
}
var noteField = ({ note, isInDoubt }) => html`<label>Note for the history (optional)
    <textarea name="note" rows="3" maxlength="${LONGEST_NOTE}">${note}</textarea></label>
  ${isInDoubt && html`<input type="hidden" name="doubt" value="1">`}`;
var tryAgainView = (posted, why) => ({
  title: "Try again",
  status: 503,
  body: [
    notice(
      "bad",
      posted.isInDoubt ? "Your decision may not have been recorded" : "Nothing was decided",
      html`<p>${why}</p><p>Confirming again is safe: a decision cannot be made twice.</p>`
    ),
    html`<form method="post" class="card confirm">${noteField(posted)}
      <div class="row"><button class="primary">Confirm again</button></div>
    </form>`
  ]
});

// js/staff/decisions/ask.ts
function titleOf({ order, decision }) {
  const { name, isRare } = OFFERS[decision];
  return isRare ? `Order ${order.id}: ${name.toLowerCase()}` : `${name} order ${order.id}`;
}
function questionView(intent, desk, { fields, isAskedAgain }) {
  const { order, decision, revision, seen } = intent;
  const hidden = Object.entries({ order: order.id, decide: decision, revision, seen }).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`
  );
  return {
    title: titleOf(intent),
    status: isAskedAgain ? 400 : 200,
    body: [
      html`<form class="card terms">${hidden}${fields}
        <div class="row">
          <button class="primary">Continue</button>
          <a href="${link({ order: order.id })}">Back to the order</a>
        </div>
        <p class="muted">Nothing happens until you confirm it, on a later page.</p>
      </form>`,
      summaryOf(order, desk)
    ]
  };
}
function confirmationView(intent, desk, plan, posted, trouble) {
  const { order, decision } = intent;
  return {
    title: `${titleOf(intent)}?`,
    body: [
      trouble,
      summaryOf(order, desk),
      html`<form method="post" class="card confirm">
        <h2>What will happen</h2>
        <ul>${plan.effects.map((effect) => effect && html`<li>${effect}</li>`)}</ul>
        ${noteField(posted)}
        <p class="muted">The history will say that <bdi>${desk.person.name}</bdi> decided this.</p>
        <div class="row">
          <button class="primary">Yes, ${plan.yes ?? OFFERS[decision].name.toLowerCase()}</button>
          ${isAnswered(desk) && html`<a href="${link(formAddress(desk))}">Change something</a>`}
          <a href="${link({ order: order.id })}">No, back to the order</a>
        </div>
      </form>`
    ]
  };
}
async function ask(desk, request) {
  const intent = await readIntent(desk);
  const site = request.headers.get("sec-fetch-site") ?? "same-origin";
  if (site !== "same-origin" && desk.url.searchParams.get("destination")) {
    return redirect(link({ ...formAddress(desk), destination: void 0 }));
  }
  const obstacle = obstacleTo(intent, desk);
  if (obstacle) return orderView(intent.order, desk, obstacle);
  const step = await OFFERS[intent.decision].prepare(intent.order, desk);
  return "fields" in step ? questionView(intent, desk, step) : confirmationView(intent, desk, step, { note: "", isInDoubt: false });
}

// js/staff/decisions/decide.ts
function outcomeOf({ problems, payments, state }) {
  const kinds = problems.map(({ kind }) => kind);
  const isInDoubt = payments.some(({ refunds }) => refunds.some(({ status }) => status === "unknown"));
  if (kinds.includes("unfulfilled")) return ["bad", ", but the shop could not fulfil the order"];
  if (kinds.includes("refund_failed")) return ["bad", ", but the buyer has not had their refund"];
  if (isInDoubt)
    return ["warning", ", but the provider has not said whether the refund went. Do not send it again."];
  if (problems.length > 0) return ["warning", ", and the order still needs a person"];
  return state === "paid" ? ["warning", ", and the order is not fulfilled yet"] : ["good", ""];
}
async function showOrder(desk, id) {
  const order = await requireOrder(desk, id);
  const seen = desk.url.searchParams.get("seen");
  const changes = seen === null ? [] : happenedSince(order, seen);
  if (!hasDecisionBy(changes, desk.person.name)) return orderView(order, desk);
  const [tone, rest] = outcomeOf(order);
  return orderView(
    order,
    desk,
    notice(tone, `Your decision is recorded${rest}`, timeline(changes, order, desk.calendar))
  );
}
var isDefinite = (error) => error instanceof ProviderError || error instanceof TillError && error.code !== "unavailable" || error instanceof TypeError && error.message.startsWith("tillwatch: ");
async function decide(desk, request) {
  const posted = await readPosted(request);
  try {
    return await carryOut(desk, posted);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    console.error(error);
    return tryAgainView(posted, messageOf(error));
  }
}
async function carryOut(desk, posted) {
  const { note } = posted;
  const intent = await readIntent(desk);
  const { order, decision, revision, seen } = intent;
  const obstacle = obstacleTo(intent, desk);
  if (obstacle) return turnedDown(desk, intent, note, obstacle);
  const step = await OFFERS[decision].prepare(order, desk);
  if ("fields" in step) return questionView(intent, desk, { ...step, isAskedAgain: true });
  if (note.length > LONGEST_NOTE) {
    const trouble = notice("bad", `A note has ${LONGEST_NOTE} characters at most. You have decided nothing.`);
    return { ...confirmationView(intent, desk, step, posted, trouble), status: 400 };
  }
  posted.isInDoubt = true;
  try {
    await step.make({ revision, by: desk.person.name, note: note || void 0, ctx: desk.ctx });
    return redirect(link({ order: order.id, seen }));
  } catch (error) {
    if (!isDefinite(error)) throw error;
    const now = await readIntent(desk);
    const changed = error instanceof TillError && obstacleTo(now, desk);
    return changed ? turnedDown(desk, now, note, changed) : refusedView(desk, now, note, refusalNotice(desk, now, error));
  }
}
function refusalNotice(desk, { order, decision }, error) {
  if (error instanceof TillError && error.code === "stale") {
    const wait = html`<p>It can take half a minute. <a href="${link({ order: order.id })}">Look at the order again</a></p>`;
    return notice(
      "warning",
      "A refund of this order is being sent right now, so this click decided nothing",
      wait
    );
  }
  const byProvider = decision === "refund" ? "The provider did not take the refund. No money has gone back." : "The order is amended, but the provider made no payment for its new terms";
  const again = link({ ...formAddress(desk), ...addressOf(decision, order) });
  return notice("bad", error instanceof ProviderError ? byProvider : "You have decided nothing", [
    html`<p>${messageOf(error)}</p>`,
    isAnswered(desk) && isOffered(decision, order, desk) && html`<p><a href="${again}">Back to the form</a></p>`
  ]);
}
var isLost = (note, { changes }) => note !== "" && !changes.some((entry) => entry.note === note);
function turnedDown(desk, intent, note, why) {
  const isRepeat = hasDecisionBy(intent.changes, desk.person.name) && !isLost(note, intent);
  return isRepeat ? redirect(desk.url.search) : refusedView(desk, intent, note, why);
}
function refusedView(desk, intent, note, why) {
  const lost = isLost(note, intent) && html`<p>This note was not saved:</p><blockquote dir="auto">${note}</blockquote>`;
  return { ...orderView(intent.order, desk, [why, lost]), status: 409 };
}

// js/staff/csv.ts
var BEFORE_FORMULA = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;
function encode(cell) {
  if (typeof cell === "object" && cell)
    return /^-?[\d.]+$/.test(cell.signed) ? cell.signed : encode(cell.signed);
  const text = (cell ?? "").replace(BEFORE_FORMULA, "'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
var line = ({ columns }, cells) => `${columns.map((_, index) => encode(cells[index])).join(",")}\r
`;
function orderSheet(calendar) {
  const when = (at) => at === null ? null : calendar.timestamp(at);
  const cells = {
    order_id: ({ id }) => id,
    created_at: ({ createdAt }) => when(createdAt),
    state: ({ state }) => state,
    cancelled: ({ cancelled }) => String(cancelled),
    price: ({ amount }, _, isFirst) => isFirst ? amount : null,
    price_currency: ({ currency }) => currency.toUpperCase(),
    paid_at: ({ paidAt }) => when(paidAt),
    fulfilled_at: ({ fulfilledAt }) => when(fulfilledAt),
    problems: ({ problems }) => problems.map(({ kind }) => kind).join(" "),
    payment_id: (_, payment) => payment?.id,
    payment_outcome: (_, payment) => payment?.outcome,
    method: (_, payment) => payment?.method,
    asked: (_, payment) => payment && askedOf(payment).amount,
    received: (_, payment) => payment?.received,
    dismissed: (_, payment) => payment?.dismissed,
    currency: (_, payment) => payment?.currency?.toUpperCase(),
    other_money: (_, payment) => payment?.otherMoney,
    asked_currency: (_, payment) => payment && askedOf(payment).currency?.toUpperCase(),
    kept: (_, payment) => payment?.kept,
    provider: (_, payment) => payment && providerOf(payment)
  };
  return {
    columns: Object.keys(cells),
    rowsOf(order) {
      const withMoney = order.payments.filter(hasMoney);
      return (withMoney.length > 0 ? withMoney : [order.payment]).map(
        (payment, index) => Object.values(cells).map((cell) => cell(order, payment, index === 0))
      );
    }
  };
}
function entrySheet(calendar) {
  const cells = {
    at: ({ at }) => calendar.timestamp(at),
    order_id: ({ orderId }) => orderId,
    kind: ({ kind }) => kind,
    amount: ({ amount }) => ({ signed: amount }),
    currency: ({ currency }) => currency,
    price: ({ price }) => price.amount,
    price_currency: ({ price }) => price.currency.toUpperCase(),
    provider: providerOf,
    payment_id: ({ paymentId }) => paymentId
  };
  return {
    columns: Object.keys(cells),
    rowsOf: (entry) => [Object.values(cells).map((cell) => cell(entry))]
  };
}

// js/staff/health.ts
var gapsOf = ({ scheduleStopped, backfilling }) => [
  scheduleStopped && {
    what: "Payments may be missing",
    why: "The shop is not making its regular checks for them. Ask your developer to start its schedule."
  },
  backfilling && {
    what: "Older orders and payments may be missing",
    why: "The shop is still adding them to its lists. Look again later."
  }
].filter((gap) => gap !== false);
var gapNotices = (health) => health ? gapsOf(health).map(({ what, why }) => notice("warning", what, html`<p>${why}</p>`)) : notice("warning", "The shop could not check whether payments are missing");
function healthNotice({ ok, reasons, lastReconcileAt }, calendar) {
  const lastRun = lastReconcileAt !== null && html`<p>It last checked for payments at ${time(lastReconcileAt, calendar)}.</p>`;
  if (ok) return notice("good", "The shop is keeping up", lastRun);
  const why = html`<p>Pass this on to your developer:</p><ul>${reasons.map((reason) => html`<li>${reason}</li>`)}</ul>`;
  return notice("bad", "The shop is not keeping up", [lastRun, why]);
}

// js/staff/export.ts
var PIECE_LENGTH = 16 * 1024;
async function* piecesOf({ listing, sheet, limit, noun }, gaps, url) {
  let piece = `\uFEFF${line(sheet, sheet.columns)}`;
  let last;
  let written = 0;
  let unreadable = 0;
  const whereTheRestIs = (item) => `The rest is at ${new URL(link({ ...addressAfter(listing, item), export: "csv" }), url)}`;
  function onUnreadable(orderId) {
    unreadable += 1;
    piece += line(sheet, [orderId, null, "UNREADABLE"]);
  }
  let stop;
  try {
    for await (const item of listing.items(onUnreadable)) {
      if (last && written === limit) {
        stop = `One file holds ${count(written, noun)} at most here. ${whereTheRestIs(last)}`;
        break;
      }
      for (const row of sheet.rowsOf(item)) piece += line(sheet, row);
      last = item;
      written += 1;
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
    }
  } catch (error) {
    if (!last) throw error;
    console.error(error);
    stop = `Reading failed after ${count(written, noun)} (${messageOf(error)}). ${whereTheRestIs(last)}`;
  }
  if (unreadable > 0) {
    gaps.push(`The records of ${count(unreadable, "order")}, marked UNREADABLE, cannot be read.`);
  }
  if (stop) gaps.push(stop);
  yield gaps.length > 0 ? piece + line(sheet, [`INCOMPLETE: ${gaps.join(" ")}`]) : piece;
}
function streamOf(first, pieces) {
  const encoder = new TextEncoder();
  return new ReadableStream({
    start: (stream) => stream.enqueue(encoder.encode(first)),
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(encoder.encode(value));
    },
    cancel: async () => void await pieces.return(void 0)
  });
}
async function download(desk, file) {
  const gaps = gapsOf(await desk.health()).map(({ what, why }) => `${what}. ${why}`);
  const pieces = piecesOf(file, gaps, desk.url);
  const stream = streamOf((await pieces.next()).value, pieces);
  const body = file.limit < Infinity ? await new Response(stream).arrayBuffer() : stream;
  const { state, from, to } = file.listing.first;
  const name = [
    file.name,
    state,
    from && `from-${from}`,
    to && `to-${to}`,
    file.listing.isContinued && "continued",
    file.caveat,
    gaps.length > 0 && "INCOMPLETE"
  ];
  return new Response(body, {
    headers: {
      ...PRIVATE_HEADERS,
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name.filter(Boolean).join("-")}.csv"`
    }
  });
}
async function exportOrders(desk, name) {
  const listing = await (name === "orders" ? orderListing(desk, readFilter(desk.url.searchParams)) : problemListing(desk));
  const sheet = orderSheet(desk.calendar);
  return download(desk, { name, listing, sheet, limit: desk.exportLimits.orders, noun: "order" });
}
function exportBooks(desk) {
  const days = readDays(desk.url.searchParams);
  return download(desk, {
    name: "books",
    listing: entryListing(desk, days),
    sheet: entrySheet(desk.calendar),
    limit: desk.exportLimits.entries,
    noun: "row",
    caveat: isFinal(days, desk.calendar) ? void 0 : "NOT-FINAL"
  });
}

// js/staff/lists.ts
var PAGE_SIZE2 = 25;
var exportLimitNote = ({ exportLimits: { orders } }) => orders < Infinity && `One file holds ${count(orders, "order")} at most here, and links to the rest.`;
async function problemsView(desk) {
  const listing = await problemListing(desk);
  const health = await desk.health();
  const part = await readPart(listing, PAGE_SIZE2);
  const total = Math.max(health.problems, part.items.length);
  return {
    title: "Needs a person",
    tab: "problems",
    body: [
      healthNotice(health, desk.calendar),
      html`<p>${total === 0 ? "No order needs a person." : `${count(total, "order")} in all, oldest first.`}</p>`,
      part.items.length > 0 && orderTable(part.items, desk.calendar),
      endOfPage(listing, part),
      total > 0 && desk.person.can.includes("export") && html`<p><a href="${link({ ...listing.first, export: "csv" })}">Export this list as CSV</a>
          <span class="muted">${exportLimitNote(desk)}</span></p>`
    ]
  };
}
var filterFields = ({ state, lookup }) => html`
  ${lookup && html`<label>Buyer <input name="lookup" value="${lookup}"></label>`}
  <label>State <select name="state">
    <option value="">Any</option>
    ${Object.entries(STATES).map(
  ([value, name]) => html`<option value="${value}" ${value === state && "selected"}>${name}</option>`
)}
  </select></label>`;
async function ordersView(desk) {
  const filter = readFilter(desk.url.searchParams);
  const listing = await orderListing(desk, filter);
  const part = await readPart(listing, PAGE_SIZE2);
  const books = link({ view: "ledger", from: filter.from, to: filter.to });
  return {
    title: "All orders",
    tab: "orders",
    body: [
      daysForm(desk, "orders", filter, filterFields(filter)),
      html`<p class="muted">These are orders by the day that they were made. For money by the day that it moved, as
        accounts need it, use <a href="${books}">the books</a>.
        ${desk.person.can.includes("export") && exportLimitNote(desk)}</p>`,
      part.items.length > 0 ? orderTable(part.items, desk.calendar) : !listing.isContinued && html`<p>There are no orders to show.</p>`,
      endOfPage(listing, part)
    ]
  };
}

// js/staff/pasted.ts
var MOST_WORDS = 4;
var FILLER = /^(?:re|fwd?|aw|orders?|id|no|number|token|status|my|your|about|the|for)$/i;
var UUID = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/i;
var possibleIds = (texts) => [...new Set(texts)].filter((text) => text.trim() && text.length <= LONGEST_ID);
var tidied = (pasted) => pasted.replace(/\p{Cf}/gu, "").trim();
var wholeNamesIn = (pasted) => possibleIds([pasted, tidied(pasted), tidied(pasted).replace(/^(?:order:?\s+#?|#)/i, "")]);
function piecesOf2(word) {
  const [, rest] = /^(?:https?:\/\/|[\w.-]+\.[a-z]+(?=[:/])|(?=\/))[^/?#]*([/?#].*)$/i.exec(word) ?? [];
  if (rest === void 0) return [word];
  const decoded = (piece) => new URLSearchParams(`piece=${piece}`).get("piece") ?? "";
  return rest.split(/[/?#&=]/).flatMap((piece) => piecesOf2(decoded(piece)));
}
var withoutPunctuation = (word) => word.replace(/^(?:mailto:|[^\p{L}\p{N}/])+|[^\p{L}\p{N}]+$/giu, "");
var asStored = (word) => UUID.test(word) ? word.replace(UUID, "$1-$2-$3-$4-$5").toLowerCase() : word;
function wordsIn(pasted) {
  const words = tidied(pasted).split(/\s+/).map(withoutPunctuation).flatMap(piecesOf2);
  const likelihood = (word) => word.length + (/[\d@]/.test(word) ? LONGEST_ID : 0);
  return possibleIds(words.flatMap((word) => [asStored(word), word])).filter((word) => !FILLER.test(word)).sort((one, other) => likelihood(other) - likelihood(one)).slice(0, MOST_WORDS);
}

// js/staff/search.ts
var LONGEST_SEARCH = 2048;
var ORDERS_LOOKED_THROUGH = 200;
var SHORTEST_PART = 4;
var ANY_DAY = { from: void 0, to: void 0 };
async function withLookup(desk, lookup) {
  if (!lookup || lookup.length > LONGEST_LOOKUP) return { orders: [] };
  const { items, rest } = await readPart(await orderListing(desk, { ...ANY_DAY, lookup }), PAGE_SIZE2);
  return { orders: items, more: rest && link(rest) };
}
async function findExactly(desk, pasted) {
  const names = wholeNamesIn(pasted);
  let named = null;
  for (const name of names) named ??= await desk.till.find(name);
  const whole = await withLookup(desk, tidied(pasted));
  if (named || whole.orders.length > 0) return { ...whole, orders: distinct([named, ...whole.orders]) };
  const words = wordsIn(pasted).filter((word) => !names.includes(word));
  const byWord = await Promise.all(words.map((word) => desk.till.find(word)));
  const address = words.find((word) => word.includes("@"));
  const byAddress = await withLookup(desk, address);
  return { ...byAddress, orders: distinct([...byWord, ...byAddress.orders]) };
}
var distinct = (orders) => [
  ...new Map(orders.filter((order) => order !== null).map((order) => [order.id, order])).values()
];
var folded = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
async function findRoughly(desk, pasted, view) {
  const whole = folded(wholeNamesIn(pasted).at(-1) ?? "");
  const words = wordsIn(pasted).map(folded);
  const starts = [whole, ...words.filter((word) => word.length >= SHORTEST_PART)].filter(Boolean);
  const part = await readPart(await orderListing(desk, ANY_DAY), ORDERS_LOOKED_THROUGH);
  const matches = part.items.filter(
    ({ id, lookup }) => starts.some((start) => folded(id).startsWith(start)) || whole !== "" && lookup.some((text) => folded(text).includes(whole))
  );
  const [only, another] = matches;
  if (only && !another && [whole, ...words].includes(folded(only.id)))
    return redirect(link({ order: only.id }));
  const oldest = part.rest && part.items.at(-1);
  const reach = oldest && html`, looking back to ${time(oldest.createdAt, desk.calendar)}`;
  return {
    ...view,
    status: matches.length > 0 ? 200 : 404,
    body: [
      html`<p>No order is known by exactly “${quoted(tidied(pasted))}”.</p>
        <p>${desk.url.searchParams.has("after") ? "Older orders" : "Orders"} that come close${reach}:
          ${matches.length || "none"}.</p>`,
      matches.length > 0 && orderTable(matches, desk.calendar),
      gapsIn(part),
      oldest && html`<p><a class="button" href="${link({ q: pasted, after: oldest.id })}">Look further back</a></p>`
    ]
  };
}
async function search(desk, pasted) {
  const view = { title: "Search", searched: pasted.trim().slice(0, LONGEST_SEARCH) };
  if (pasted.length > LONGEST_SEARCH || wholeNamesIn(pasted).length + wordsIn(pasted).length === 0) {
    const body = html`<p>Give an order’s number or link, the buyer’s e-mail address, or a payment’s id.
      That text is too ${tidied(pasted) ? "long" : "short"} to be one.</p>`;
    return { ...view, status: 400, body };
  }
  const { orders, more } = desk.url.searchParams.has("after") ? { orders: [] } : await findExactly(desk, pasted);
  const [first, second] = orders;
  if (!first) return findRoughly(desk, pasted, view);
  if (!second && !more) return redirect(link({ order: first.id }));
  return {
    ...view,
    body: [
      html`<p>${more ? "The newest" : "There are"} ${count(orders.length, "order")} for “${quoted(tidied(pasted))}”:</p>`,
      orderTable(orders, desk.calendar),
      more && html`<p><a class="button" rel="next" href="${more}">Next page</a></p>`
    ]
  };
}

// js/staff/staff-page.ts
var WORKER_EXPORT_LIMITS = { orders: 900, entries: 5e4 };
var NO_EXPORT_LIMITS = { orders: Infinity, entries: Infinity };
function isTimeZone(value) {
  try {
    return isText(value) && Boolean(calendarOf(value));
  } catch {
    return false;
  }
}
var rules = {
  till: [
    (value) => hasMethods(value, "find", "orders", "problems", "ledger", "health", "resolve", "refund"),
    "a till made by createTill()"
  ],
  authorize: callable,
  timeZone: [isTimeZone, "the IANA name of a time zone, such as 'Europe/Berlin'"],
  exportLimit: [
    (value) => value === Infinity || isWholeNumber(value, 1, Infinity),
    "a positive whole number, or Infinity"
  ]
};
function staffPage(options) {
  checkOptions(options, rules);
  const { till, authorize, timeZone = "UTC", exportLimit } = options;
  if (!till) refuse("options.till is required");
  if (!authorize) refuse("options.authorize is required: say who may come in, such as with basicAuth()");
  const calendar = calendarOf(timeZone);
  return async (request, context) => {
    const person = await identify(request, authorize);
    if (!("can" in person)) return person;
    const limits = isWorker() ? WORKER_EXPORT_LIMITS : NO_EXPORT_LIMITS;
    let health;
    return answer(request, {
      till,
      person,
      url: new URL(request.url),
      ctx: context?.ctx,
      calendar,
      exportLimits: { ...limits, orders: exportLimit ?? limits.orders },
      health: () => health ??= till.health()
    });
  };
}
async function identify(request, authorize) {
  try {
    const verdict = await authorize(request);
    if (hasMethods(verdict, "arrayBuffer", "clone")) return verdict;
    if (verdict !== null) return personOf(verdict);
    return respond({
      title: "Staff only",
      status: 403,
      body: html`<p>Sign in to the shop as staff, and reload.</p>`
    });
  } catch (error) {
    console.error(error);
    const why = "The shop could not check who you are. Its log says why.";
    const posted = request.method === "POST" && isFromThisPage(request) && await readPosted(request).catch(() => null);
    const view = posted ? tryAgainView(posted, why) : { body: html`<p>${why} <a href="">Try again</a></p>` };
    return respond({ ...view, title: "Staff only", status: 500 });
  }
}
async function answer(request, desk) {
  const health = () => desk.health().catch(() => null);
  if (request.method === "GET") void health();
  const view = await route(request, desk).catch(failureView);
  if (!("title" in view)) return view;
  const gaps = view.status !== 503 && gapNotices(await health());
  const response = respond({ ...view, body: [gaps, view.body] }, desk);
  if (response.status === 405) response.headers.set("allow", "GET, HEAD, POST");
  return response;
}
async function route(request, desk) {
  if (request.method === "POST") {
    if (isFromThisPage(request)) return decide(desk, request);
    throw new Refusal(403, "A decision is taken only from this page\u2019s own form. Nothing was decided.");
  }
  if (request.method !== "GET" && request.method !== "HEAD") throw new Refusal(405, "Use GET or POST.");
  const query = desk.url.searchParams;
  const [id, searched] = [query.get("order"), query.get("q")];
  if (query.has("decide")) return ask(desk, request);
  if (id !== null) return showOrder(desk, id);
  if (searched !== null) return search(desk, searched);
  const view = readChoice(query, "view", ["problems", "orders", "ledger"]) ?? "problems";
  if (readChoice(query, "export", ["csv"])) {
    demand(desk.person, "export");
    return view === "ledger" ? exportBooks(desk) : exportOrders(desk, view);
  }
  return { problems: problemsView, orders: ordersView, ledger: booksView }[view](desk);
}
function failureView(error) {
  if (error instanceof Refusal) {
    const title = error.status === 404 ? "Not found" : "That cannot be done";
    return { title, status: error.status, body: notice("bad", error.message) };
  }
  console.error(error);
  const body = [notice("bad", messageOf(error)), html`<p><a class="button" href="">Try again</a></p>`];
  return { title: "The orders cannot be read", status: 503, body };
}
export {
  basicAuth,
  staffPage
};
