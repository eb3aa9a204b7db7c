// What is listed here is promised to every later release.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';

const EXPORTS = {
  '.': [
    'watchPayment',
    'Fields Outcome Payment PaymentLayout Snapshot Statuses Watch WatchError WatchOptions',
  ],
  './element': ['TillPaymentElement', 'Messages View'],
  './react': ['usePayment', 'TillPaymentProps UsePaymentResult'],
  './webhook': [
    'WebhookError createVerifier createWebhookHandler memoryStore schemes',
    `Delivery DeliveryTrace ErrorContext EventContext EventStore
    HandlerContext HeaderSource RawBody RawDelivery RequestVerifier Scheme SchemeName Secret SignOptions Verifier
    VerifierOptions VerifyOptions WebhookErrorCode WebhookHandler WebhookHandlerOptions`,
  ],
  './diagnose': ['diagnose', 'DiagnoseOptions Diagnosis'],
  './cloudflare': ['WebhookEvents d1Store durableObjectStore', 'D1Binding DurableObjectBinding'],
  './merchant': [
    'ApiError addAmounts compareAmounts dedyx idempotencyKeyFor newIdempotencyKey readPayment xh',
    `ApiErrorCode ApiResponse CallOptions CallTrace CreateOptions DedyxClient DedyxOptions FieldError Fields KeyRotation Outcome
    Payment PaymentLayout Query RateLimit RequestBody RequestOptions Statuses XhClient XhOptions`,
  ],
  './till': [
    'ProviderError TillError createTill',
    `Amendment ApiTillOptions Decision DecisionContext Order OrderPayment Till Health HistoryEntry HistoryType Money NewOrder
    Order OrderPayment OrderQuery OrderState OrderTrace PaymentRequest Problem ProblemKind Provider ProviderErrorCode
    ProviderErrorOptions ProviderLimit ProviderPayment ProviderTillOptions Reconciled Till TillContext TillErrorCode TillFields
    TillOptions TillWebhookOptions`,
  ],
  './providers': [
    'btcpay lnbits nowpayments parseExactJson stripe',
    'BtcpayOptions LnbitsOptions NowpaymentsOptions',
  ],
  './staff': ['basicAuth staffPage', 'Authorize Permission StaffAccount StaffMember StaffPageOptions'],
  './sandbox': [
    'createSandbox',
    'Account Credentials Fault PayOptions Provider ReceiveOptions WalletOptions Sandbox SandboxEvent SandboxOptions SandboxResource SandboxSecrets WebhookOptions',
  ],
  './postgres': ['postgresStore', 'PGliteDatabase PostgresClient PostgresPool'],
  './testing': [
    'providerConformance storeConformance',
    'EventStore ProviderCheck ProviderConformanceOptions QueuePlace QueueRange RecordWrite Records ScanPage ScanRange Store StoreCheck StoredRecord WaitOptions',
  ],
};

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const words = (text) => text.split(/\s+/);
const specifier = (entry) => `tillwatch${entry.slice(1)}`;
const declarations = readdirSync(join(root, 'pkg/types'), { recursive: true })
  .filter((file) => file.endsWith('.d.ts'))
  .map((file) => read('pkg/types', file))
  .join('\n');

test('the entry points are these', () => {
  assert.deepEqual(Object.keys(manifest.exports), [...Object.keys(EXPORTS), './package.json']);
});

for (const [entry, [values, types]] of Object.entries(EXPORTS)) {
  test(`${specifier(entry)} exports exactly these, each with a doc comment`, async () => {
    assert.deepEqual(Object.keys(await import(specifier(entry))), words(values));
    const declared = [...read(manifest.exports[entry].types).matchAll(/^export (?:type )?\{(.*?)\}/gm)];
    const names = declared.flatMap(([, list]) => list.match(/\b(?!type\b)\w+/g));
    assert.deepEqual(names.toSorted(), [...words(values), ...words(types)].sort());
    const isDocumented = (name) => new RegExp(`\\*/\\nexport (declare )?\\w+ ${name}\\b`).test(declarations);
    assert.deepEqual(
      names.filter((name) => !isDocumented(name)),
      [],
    );
  });
}

test('no public type is any', () => {
  assert.deepEqual(declarations.replace(/\/\*[\s\S]*?\*\//g, '').match(/.*\bany\b.*/g), null);
});

test('installing runs no script and brings no other package', () => {
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => /install$|^(prepare|prepack|build)$/.test(name)),
    [],
  );
  assert.equal(manifest.dependencies, undefined);
});

test('imports and constructors touch no clock, timer, randomness or network', () => {
  const program = `
    await import('react');
    const trap = (owner, name) => (owner[name] = () => { throw new Error(name + ' was called'); });
    for (const name of ['setTimeout', 'setInterval', 'fetch']) trap(globalThis, name);
    trap(Date, 'now'), trap(performance, 'now'), trap(Math, 'random');
    trap(crypto, 'randomUUID'), trap(crypto, 'getRandomValues');
    const all = Object.assign({}, ...(await Promise.all(${JSON.stringify(Object.keys(EXPORTS).map(specifier))}.map((name) => import(name)))));
    const [baseUrl, verifier] = ['https://pay.invalid', all.createVerifier({ scheme: 'stripe', secret: 'words' })];
    all.watchPayment({ baseUrl, token: 'tok' });
    all.createWebhookHandler({ verifier, store: all.memoryStore(), namespace: 'shop', onEvent() {} });
    const [api, fields] = [all.dedyx({ baseUrl, apiKey: 'words' }), { id: 'a', amount: 'b', currency: 'c', received: null }];
    all.createTill({ api, store: all.memoryStore(), namespace: 'shop', fields, body() {}, onPaid() {} });
    all.lnbits({ baseUrl, apiKey: 'words', webhookUrl: baseUrl, webhookSecret: 'words' });
    all.btcpay({ baseUrl, apiKey: 'words', storeId: 'a', webhookSecret: 'words' });
    all.nowpayments({ apiKey: 'words', ipnSecret: 'words' });
    all.stripe({ apiKey: 'sk_test_words', account: 'shop', webhookSecret: 'words' });
    all.createSandbox({ provider: 'xh' });
    process.stdout.write('untouched');`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: root,
    encoding: 'utf8',
  });
  assert.equal(output, 'untouched');
});
