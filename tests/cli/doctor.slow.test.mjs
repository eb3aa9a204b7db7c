import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { tillwatch } from './support.mjs';

const folder = mkdtempSync(join(tmpdir(), 'tillwatch-doctor-'));
after(() => rmSync(folder, { recursive: true }));

const IMPORTS = `import { btcpayShop, FIELDS, sandboxShop } from '${new URL('doctor/shop.mjs', import.meta.url)}';`;
const USDT = ['--currency=USDT', '--amount=2.50', '--yes'];
const EUR = ['--currency=EUR', '--method=BTC-CHAIN', '--yes'];

/** Runs the doctor on a module with this source. `creates` counts its requests for a payment. */
async function doctor(source, args, options) {
  const module = join(folder, 'shop.mjs');
  writeFileSync(module, `${IMPORTS}\n${source}`);
  const { code, output } = await tillwatch(['doctor', module, ...args], options);
  assert.doesNotMatch(output, /TOUCHED/);
  return { code, output, creates: output.split('CREATE').length - 1 };
}

test("a sound shop's payment is made, read and cancelled, without its store or hooks", async () => {
  const { code, output, creates } = await doctor('export const options = sandboxShop();', USDT);
  assert.deepEqual([code, creates], [0, 1], output);
  assert.match(
    output,
    /As made\n.*As read\n.*PENDING, which is pending\n.*The buyer would see\n.*send +2.50? USDT\n.*After cancelling\n.*which is cancelled.*No fault found/s,
  );
  assert.match(output, /sending +by other means.*reports no refunds.*keeps no reference/s);
});

test('a provider that converts shows the coin beside the price, and one that cannot cancel says so', async () => {
  const { code, output } = await doctor('export default async () => btcpayShop();', EUR);
  assert.equal(code, 0, output);
  assert.match(output, /send +0.00001600 BTC\n +price +1 EUR\n +network +Bitcoin\n +address +bcrt1qinvoice1/);
  assert.match(output, /Invoice1 may stay open until it expires/);
  assert.match(output, /sending +till.refund sends it\n/);
  assert.doesNotMatch(output, /reports no refunds|keeps no reference/);
});

test('each of several providers is asked about and examined, or only the one that is named', async () => {
  const source = `const coins = btcpayShop((payment) => ({ ...payment, outcome: 'failed' }));
    export default { providers: { coins, tether: sandboxShop().provider } };`;
  const both = await doctor(source, ['--currency=EUR'], { input: 'y\ny\n' });
  assert.match(both.output, /at coins, btcpay .*Faults.*at tether, dedyx.*No fault found/s);
  assert.deepEqual([both.code, both.creates], [1, 2], both.output);
  const one = await doctor(source, [...USDT, '--provider=tether']);
  assert.deepEqual([one.code, one.creates], [0, 1], one.output);
  const none = await doctor(source, [...USDT, '--provider=card']);
  assert.match(none.output, /--provider must be one of coins, tether/);
});

test('a provider may be a frozen instance of a class', async () => {
  const source = `class Own {
    #inner = btcpayShop();
    get account() { return this.#inner.account; }
    create(request) { return this.#inner.create(request); }
    read(id, context) { return this.#inner.read(id, context); }
  }
  export const provider = Object.freeze(new Own());`;
  const { code, output } = await doctor(source, EUR);
  assert.equal(code, 0, output);
});

test('it asks first, naming the account, and takes no answer for a no', async () => {
  for (const [input, expected] of [
    ['y\n', [0, 1]],
    ['n\n', [2, 0]],
    ['', [2, 0]],
  ]) {
    const { code, output, creates } = await doctor('export default btcpayShop();', ['--currency=EUR'], {
      input,
    });
    assert.match(output, /^Make a payment of 1 EUR at btcpay https:\/\/btcpay.invalid\S+StoreOne\? \[y\/N\]/);
    assert.deepEqual([code, creates], expected);
  }
});

for (const [fault, shop, args, words] of [
  [
    'a field that matches nothing',
    "sandboxShop({ fields: { ...FIELDS, memo: 'tag' } })",
    USDT,
    /these paths: .*paid_amount.*- .*fields.memo \(tag\) matches nothing/s,
  ],
  [
    'a status in no list',
    "sandboxShop({ fields: { ...FIELDS, status: () => 'AWAITING' } }, 'xh')",
    USDT,
    /- .*AWAITING/,
  ],
  [
    'a price that would be withheld',
    "sandboxShop({ body: () => ({ amount: '250', currency: 'USDT' }) })",
    USDT,
    /would not show the payment \S+ to the buyer.*- The payment asks for 250\S* USDT, but it should be for 2.50 USDT/s,
  ],
  ['a refusal', 'btcpayShop()', [...EUR, '--amount=0.10'], /- .*BTCPay answered 400.*dust.*\(refused\)/],
  ['a missing rate', 'btcpayShop()', ['--currency=XYZ', '--yes'], /- .*Unable to get rate/],
  [
    'a lost reference',
    'btcpayShop((payment) => ({ ...payment, reference: null }))',
    EUR,
    /- read gives the reference null/,
  ],
  [
    'a refund of nothing',
    "btcpayShop((payment) => ({ ...payment, refunds: [{ id: 'R', amount: '1', status: 'succeeded' }] }))",
    EUR,
    /- read lists a refund of a payment that nobody has paid/,
  ],
  [
    'a dispute of nothing',
    "btcpayShop((payment) => ({ ...payment, disputes: [{ id: 'D', amount: '1', status: 'won' }] }))",
    EUR,
    /- read lists a dispute of a payment that nobody has paid/,
  ],
  ['a create in doubt', "btcpayShop(() => { throw new Error('It broke.'); })", EUR, /- .*It broke/],
  [
    'a payment that is over at once',
    "btcpayShop((payment) => ({ ...payment, outcome: 'failed' }))",
    EUR,
    /- The buyer would be shown no address/,
  ],
  [
    'nowhere to pay',
    'btcpayShop(({ address, uri, url, ...rest }) => rest)',
    EUR,
    /- The buyer would be shown no address/,
  ],
  [
    'a cancel that does nothing',
    '{ ...btcpayShop(), async cancel() {} }',
    EUR,
    /- The payment is still pending/,
  ],
]) {
  test(`${fault} is named as a fault, after one create`, async () => {
    const { code, output, creates } = await doctor(`export default ${shop};`, args);
    assert.match(output, words);
    assert.deepEqual([code, creates], [1, 1], output);
  });
}

test("the provider's text can neither show a secret nor drive the terminal", async () => {
  const source = `export default (env) => ({
    ...btcpayShop((payment) => ({ ...payment, memo: 'a\\x1b[2Jb\\x9b1m\\u202ec\\nNo fault' })),
    cancel() { throw new Error('\\x1b]0;x\\x07 bad key ' + env.TILLWATCH_SECRET); },
  });`;
  const { output } = await doctor(source, EUR, { secret: 'made-up-secret' });
  assert.match(output, /memo +a \[2Jb 1mc No fault\n.*bad key \[secret\]/s);
  assert.doesNotMatch(output.replaceAll('\n', ''), /made-up-secret|[\p{Cc}\p{Cf}]/u);
});

test('a wrong module or argument says what is wrong, and makes no payment', async () => {
  for (const [source, args, words] of [
    ['export const a = 1;', USDT, /exports neither a provider nor/],
    ['export const [a, b] = [btcpayShop(), btcpayShop()];', USDT, /exports both a and b/],
    ['export default sandboxShop({ fields: undefined });', USDT, /options.fields is required/],
    ['export default btcpayShop();', ['--yes'], /--currency/],
    ['export default btcpayShop();', [...EUR, '--data={'], /--data must be JSON/],
    ['export default btcpayShop();', [...EUR, '--amount=1,50'], /amount must be/],
  ]) {
    const { code, output, creates } = await doctor(source, args);
    assert.match(output, words);
    assert.deepEqual([code, creates], [2, 0], output);
  }
});
