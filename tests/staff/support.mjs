// Uses the staff page as a browser would, but without one.
import assert from 'node:assert/strict';
import { memoryStore } from 'tillwatch/webhook';
import { openBackOffice, STAFF_URL } from '../../harness/back-office.mjs';

export const PAID = { outcome: 'paid', received: '24.90' };
export const IN_EUROS = { currency: 'EUR' };
export const SHORT = { outcome: 'expired', received: '20.00' };

const SIGNS = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const decode = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => SIGNS[name]);
const textOf = (html) =>
  decode(html.replace(/<\/?(bdi|strong|time)\b[^>]*>/g, '').replace(/<[^>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .trim();

const attribute = (tag, name) => {
  const value = tag.match(new RegExp(`\\s${name}="([^"]*)"`))?.[1];
  return value && decode(value);
};

/** What a browser would send of a form that nobody has touched. */
function valuesOf(form) {
  const values = {};
  for (const [tag] of form.matchAll(/<input\b[^>]*>/g)) {
    const isTicked = !/type="(radio|checkbox)"/.test(tag) || /\schecked[\s>]/.test(tag);
    if (isTicked) values[attribute(tag, 'name')] = attribute(tag, 'value') ?? 'on';
  }
  for (const [select] of form.matchAll(/<select\b.*?<\/select>/gs)) {
    const [option] = select.match(/<option [^>]*selected>/) ?? select.match(/<option [^>]*>/);
    values[attribute(select, 'name')] = attribute(option, 'value');
  }
  return values;
}

/** The headers of a person who may do only these things. */
export const ableTo = (...can) => ({ headers: { 'x-can': JSON.stringify(can) } });

/** A back office, and `open(address)`, which follows redirects and resolves with the page that it ends on. */
export function openDesk(options) {
  const office = openBackOffice(options);

  async function open(address = '', init = {}) {
    const url = new URL(address, STAFF_URL);
    const response = await office.handle(new Request(url, init));
    const asSamePerson = { headers: init.headers };
    if (response.status === 303) return open(response.headers.get('location'), asSamePerson);
    const source = await response.text();
    const main = source.split('<main')[1] ?? '';
    const links = [...main.matchAll(/<a [^>]*href="(.*?)"[^>]*>(.*?)<\/a>/gs)].map(([, href, name]) => ({
      href: decode(href),
      name: textOf(name),
    }));
    const values = valuesOf(main);
    return {
      url,
      source,
      links,
      values,
      status: response.status,
      headers: response.headers,
      text: textOf(`<main${main}`),
      /** The orders that its table links to. */
      listed: [...main.matchAll(/<th scope="row">(<a .*?)<\/th>/g)].map(([, cell]) => textOf(cell)),
      decisions: links.filter(({ name }) => name.endsWith('…')).map(({ name }) => name.slice(0, -1)),
      follow(name) {
        const link = links.find((link) => link.name === name);
        assert.ok(link, `There is no link "${name}" in: ${textOf(main)}`);
        return open(link.href, asSamePerson);
      },
      /** The address that its form leads to, with these fields changed. */
      addressWith: (changes) => `${STAFF_URL}?${new URLSearchParams({ ...values, ...changes })}`,
      submit(changes) {
        return open(this.addressWith(changes), asSamePerson);
      },
      /** The value of the radio button with this label. */
      choice(label) {
        const choices = [...main.matchAll(/<label class="choice">.*?<\/label>/gs)].map(([tag]) => tag);
        return attribute(
          choices.find((tag) => label.test(textOf(tag))),
          'value',
        );
      },
      confirm: (note = '') =>
        open(url, {
          method: 'POST',
          headers: { 'sec-fetch-site': 'same-origin', ...init.headers },
          body: new URLSearchParams({ ...values, note }),
        }),
    };
  }

  /** The first page of this decision. */
  const intend = async (id, name, person = 'Ada') =>
    (await open(`?${new URLSearchParams({ order: id })}`, { headers: { 'x-person': person } })).follow(
      `${name}…`,
    );

  return { ...office, open, intend };
}

/** A desk whose clock stands at `time`, and whose schedule has just run, so that it knows its lists to be whole. */
export async function readyDesk(t, options, time) {
  stopClock(t, time);
  const desk = openDesk(options);
  await desk.till.reconcile();
  return desk;
}

/** The ids on this page and on all that follow it. */
export async function walk(page) {
  const hasNext = page.links.some(({ name }) => name === 'Next page');
  return [...page.listed, ...(hasNext ? await walk(await page.follow('Next page')) : [])];
}

/** A file as RFC 4180 has it: its `rows` by column, and apart from those its closing `warning` and the `rest` that it names. */
export async function download(handle, address) {
  const response = await handle(new Request(new URL(address, STAFF_URL)));
  const text = await response.text();
  const lines = [[]];
  for (const [, quoted, bare, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)) {
    lines.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end !== ',') lines.push([]);
  }
  const [names, ...body] = lines.slice(0, -1);
  for (const cells of body) assert.equal(cells.length, names.length);
  const warning = body.at(-1)?.[0].startsWith('INCOMPLETE') ? body.pop()[0] : undefined;
  const rows = body.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
  const [, name] = response.headers.get('content-disposition').match(/filename="(.*)"/);
  return {
    text,
    rows,
    ids: rows.map((row) => row.order_id),
    name,
    warning,
    rest: warning?.match(/https?:\S+/)?.[0],
  };
}

/** A store whose reads of records pass through `store.onRead(key, record)`. It counts its `calls`. */
export function watchedStore() {
  const inner = memoryStore();
  const store = {
    ...inner,
    calls: 0,
    onRead: (_key, record) => record,
    records(collection) {
      const records = inner.records(collection);
      return {
        ...records,
        async read(key) {
          store.calls += 1;
          return store.onRead(key, await records.read(key));
        },
      };
    },
  };
  return store;
}

/** Makes the record of this order unreadable. */
export function spoil(store, orderId) {
  store.onRead = (key, record) => (record && key.endsWith(orderId) ? { ...record, value: '{' } : record);
}

/** Gives the test a clock of its own, which stands at this time until `t.mock.timers.tick` moves it. */
export const stopClock = (t, time = '2026-03-01T12:00:00Z') =>
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(time) });

/** Places so many orders a second apart, and resolves with their ids, oldest first. */
export async function placeMany(t, { place }, count, changes) {
  const ids = Array.from({ length: count }, (_, index) => `order-${String(index).padStart(3, '0')}`);
  for (const id of ids) {
    await place(id, changes);
    t.mock.timers.tick(1000);
  }
  return ids;
}

/** Keeps expected errors out of the test's output, and gives the calls of `console.error`. */
export const quietLog = (t) => t.mock.method(console, 'error', () => {}).mock;
