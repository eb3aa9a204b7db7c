import assert from 'node:assert/strict';
import { test } from 'node:test';
import { basicAuth, staffPage } from 'tillwatch/staff';
import { STAFF_URL } from '../../harness/back-office.mjs';
import { ableTo, openDesk, PAID, quietLog, readyDesk, SHORT } from './support.mjs';

const PASSWORD = 'sixteen: letters';

const signedIn = (credentials) =>
  new Request(STAFF_URL, {
    headers: { authorization: `Basic ${Buffer.from(credentials).toString('base64')}` },
  });

test('a wrong option is a TypeError that names it', () => {
  const { till } = openDesk();
  const authorize = () => null;
  for (const [make, message] of [
    [() => staffPage({ till }), /options\.authorize is required/],
    [() => staffPage({ authorize }), /options\.till is required/],
    [() => staffPage({ till: {}, authorize }), /options\.till must be/],
    [() => staffPage({ till, authorize, exportLimit: 0 }), /options\.exportLimit must be/],
    [() => staffPage({ till, authorize, timeZone: 'Berlin' }), /options\.timeZone must be the IANA name/],
    [() => basicAuth('words'), /an object of names and passwords/],
    [() => basicAuth({ 'a:b': 'words' }), /colon/],
    [
      () => basicAuth({ ada: 'fifteen letters' }),
      /^tillwatch: the password of ada .* 16 characters or more[^:]*$/,
    ],
    [() => basicAuth({ ada: { password: 'fifteen letters', can: [] } }), /16 characters or more/],
    [() => basicAuth({ ada: { password: PASSWORD } }), /ada\.can is required/],
    [
      () => basicAuth({ ada: { password: PASSWORD, can: ['refunds'] } }),
      /ada\.can must be a list of any of decide/,
    ],
    [() => basicAuth({ ada: 1234 }), /password of ada in basicAuth must be a string$/],
  ]) {
    assert.throws(make, { name: 'TypeError', message });
  }
});

test('only a name opens the page', async (t) => {
  const log = quietLog(t);
  const { till, place } = openDesk();
  await place('private-order', SHORT);
  const failing = () => Promise.reject(new Error('private-cause'));
  for (const [authorize, status] of [
    [() => null, 403],
    [() => Response.redirect('https://shop.invalid/login', 302), 302],
    ...[true, '', undefined, { name: 'Ada' }, { name: 'Ada', can: 'refund' }, { can: [] }].map((verdict) => [
      () => verdict,
      500,
    ]),
    [failing, 500],
  ]) {
    for (const query of ['', '?order=private-order', '?view=orders&export=csv']) {
      const response = await staffPage({ till, authorize })(new Request(STAFF_URL + query));
      assert.equal(response.status, status);
      assert.doesNotMatch(await response.text(), /private/);
    }
  }
  assert.match(
    log.calls[0].arguments[0].message,
    /must resolve with a name, \{ name, can \}, a Response or null/,
  );
});

test('basicAuth knows each person by their own password, and nobody by an unset one', async () => {
  const russian = 'очень длинный пароль';
  const authorize = basicAuth({
    ada: PASSWORD,
    zoë: { password: russian, can: ['export'] },
    unset: undefined,
    empty: '',
    away: { password: undefined, can: [] },
  });
  assert.equal(await authorize(signedIn(`ada:${PASSWORD}`)), 'ada');
  assert.deepEqual(await authorize(signedIn(`zoë:${russian}`)), { name: 'zoë', can: ['export'] });
  const wrong = [
    `ada:${russian}`,
    'ada:sixteen',
    'ada:',
    'unset:undefined',
    'unset:',
    'empty:',
    'away:',
    '',
  ].map(signedIn);
  for (const request of [...wrong, new Request(STAFF_URL)]) {
    const { status, headers } = await authorize(request);
    assert.deepEqual(
      [status, headers.get('www-authenticate')],
      [401, 'Basic realm="Staff", charset="UTF-8"'],
    );
  }
});

test('each route needs its own permission, which is offered only to those who have it', async (t) => {
  const refund = () => Promise.reject(new Error('no answer'));
  const { open, place, till, refundRequests } = await readyDesk(t, { provider: { refund }, onError() {} });
  await place('open');
  await place('short', SHORT);
  await place('paid', PAID);
  await till.refund('doubt', { revision: (await place('doubt', PAID)).revision });
  const revisions = () =>
    Promise.all(['open', 'short', 'paid', 'doubt'].map(async (id) => (await till.find(id)).revision));
  const before = await revisions();
  const routes = [
    ['decide', 'short', 'Fulfil'],
    ['decide', 'short', 'Dismiss'],
    ['decide', 'open', 'Cancel'],
    ['decide', 'open', 'Amend'],
    ['refund', 'short', 'Refund'],
    ['refund', 'short', 'Refund 20.00 USDT'],
    ['refund', 'doubt', 'Mark refund as sent'],
    ['refund', 'doubt', 'Mark refund as not sent'],
    ['erase', 'paid', 'Erase'],
  ];
  const allBut = (permission) =>
    ableTo(...['decide', 'refund', 'erase', 'export'].filter((each) => each !== permission));
  for (const [permission, id, name] of routes) {
    const { url, status } = await (await open(`?order=${id}`, ableTo(permission))).follow(`${name}…`);
    const order = await open(`?order=${id}`, allBut(permission));
    assert.deepEqual([status, order.decisions.includes(name)], [200, false], name);
    assert.match(order.text, /Your account may not/);
    const page = await open(`${url}&answered=1&amount=5&how=outside`, allBut(permission));
    for (const refused of [page, await page.confirm()]) {
      assert.equal(refused.status, 403, name);
      assert.match(refused.text, /Your account may not .* Nothing was done/);
    }
  }
  assert.deepEqual([await revisions(), refundRequests], [before, []]);

  for (const view of ['problems', 'orders', 'ledger']) {
    const page = await open(`?view=${view}`, ableTo());
    assert.deepEqual([page.status, /csv/i.test(page.source)], [200, false]);
    const files = [allBut('export'), ableTo('export')].map((person) =>
      open(`?view=${view}&export=csv`, person),
    );
    assert.deepEqual(
      (await Promise.all(files)).map(({ status }) => status),
      [403, 200],
    );
  }
});

test('staff who cannot refund see nothing that leads to a refund’s link, anywhere', async (t) => {
  const [id, url] = ['pull-Zq81xT', 'https://pay.invalid/claim/pull-Zq81xT'];
  const refund = async ({ amount }) => ({ id, url, amount, status: 'pending' });
  const { open, place, till, report } = await readyDesk(t, { provider: { refund } });
  const { token } = await place('17', undefined, { returnUrl: '/orders/17/own-key' });
  await till.amend('17', { data: { page: `/status/${token}` } });
  const { revision } = await report('pay-1', SHORT);
  await till.refund('17', { revision, amount: '5', note: `Sent ${url} to the buyer` });
  assert.ok((await open('?order=17', ableTo('refund'))).text.includes(`only to the buyer: ${url}`));

  const person = ableTo('decide', 'erase', 'export');
  const order = await open('?order=17', person);
  assert.match(order.text, /only staff who may refund can see/);
  const lists = ['problems', 'orders', 'ledger'].flatMap((view) => [
    `?view=${view}`,
    `?view=${view}&export=csv`,
  ]);
  const addresses = [...lists, '?q=1', '?order=17&seen=0-0', ...order.links.map(({ href }) => href)];
  for (const address of addresses) {
    assert.doesNotMatch((await open(address, person)).source, new RegExp(`${id}|${token}|own-key`), address);
  }
});

test('if authorize fails at Yes, the page says that nothing was decided, and keeps the note', async (t) => {
  quietLog(t);
  const handle = staffPage({ till: openDesk().till, authorize: () => Promise.reject(new Error('down')) });
  const headers = { 'sec-fetch-site': 'same-origin' };
  const response = await handle(new Request(STAFF_URL, { method: 'POST', headers, body: 'note=Agreed' }));
  assert.match(await response.text(), /Nothing was decided.*>Agreed<\/textarea>/s);
});

test('a form is taken only from the page itself', async () => {
  const { open, place, intend, shipped } = openDesk();
  await place('17', SHORT);
  const { url } = await intend('17', 'Fulfil');
  const post = (headers) => open(url, { method: 'POST', headers, body: 'note=' });
  for (const headers of [
    {},
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site', origin: url.origin },
    { origin: 'https://other.invalid' },
    { origin: 'http://shop.invalid' },
    { origin: 'null' },
  ]) {
    assert.equal((await post(headers)).status, 403);
  }
  assert.deepEqual(shipped, []);
  await post({ origin: url.origin });
  assert.deepEqual(shipped, ['17']);
});

test('no reply can be cached or framed, and a page may load nothing', async () => {
  const { open, place } = openDesk();
  await place('17');
  for (const address of ['', '?order=17', '?order=18', '?view=orders&export=csv']) {
    const { headers } = await open(address);
    assert.deepEqual([headers.get('cache-control'), headers.get('x-frame-options')], ['no-store', 'DENY']);
  }
  assert.match(
    (await open()).headers.get('content-security-policy'),
    /^default-src 'none'.*frame-ancestors 'none'$/,
  );
  const { status, headers } = await open('', { method: 'DELETE' });
  assert.deepEqual([status, headers.get('allow')], [405, 'GET, HEAD, POST']);
});

test('text from buyers, providers and staff stays text', async () => {
  const { open, place, intend } = openDesk();
  const text = `"'><hr>&x=#`;
  await place(
    text,
    { ...SHORT, status: text, network: text },
    { data: { text }, method: text, lookup: [text] },
  );
  const refunding = await (await intend(text, 'Refund')).submit({ amount: text });
  const asking = await intend(text, 'Dismiss', text);
  const pages = [
    await open(),
    await open('?view=ledger'),
    refunding,
    asking,
    await asking.confirm(text),
    await open('?view=orders'),
  ];
  for (const name of ['order', 'view'])
    pages.push(await open(`?${new URLSearchParams({ [name]: `${text}!` })}`));
  pages.push(await open(`?${new URLSearchParams({ q: `no${text}` })}`));
  for (const page of pages) {
    assert.ok(page.text.includes(text), page.text);
    assert.doesNotMatch(page.source, /<hr>/);
  }
});
