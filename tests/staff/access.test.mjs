import assert from 'node:assert/strict';
import { test } from 'node:test';
import { basicAuth, staffPage } from 'tillwatch/staff';
import { STAFF_URL } from '../../harness/back-office.mjs';
import { openDesk, quietLog, SHORT } from './support.mjs';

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
  await place(text, { ...SHORT, status: text, network: text }, { data: { text }, method: text });
  const asking = await intend(text, 'Dismiss', text);
  const pages = [await open(), asking, await asking.confirm(text), await open('?view=orders')];
  for (const name of ['q', 'order', 'view'])
    pages.push(await open(`?${new URLSearchParams({ [name]: `${text}!` })}`));
  for (const page of pages) {
    assert.ok(page.text.includes(text), page.text);
    assert.doesNotMatch(page.source, /<hr>/);
  }
});
