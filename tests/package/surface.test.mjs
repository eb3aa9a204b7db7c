// What is listed here is promised to every later release.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.mjs';
import { anyTypesIn, exportsOf, wrongLinesIn } from './declarations.mjs';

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
    `ApiErrorCode ApiResponse BodyContext CallOptions CallTrace ClientProviderOptions CreateOptions DedyxClient DedyxOptions
    FieldError Fields KeyRotation Outcome Payment PaymentLayout ProviderFields ProviderWebhookOptions Query RateLimit
    RequestBody RequestOptions Statuses XhClient XhOptions`,
  ],
  './till': [
    'ProviderError TillError createTill',
    `AdoptContext Amendment Decision DecisionContext DeliveryContext Dispute Health HistoryEntry HistoryType HookContext
    LedgerEntry ListQuery Money NewOrder Order OrderPayment OrderQuery OrderState OrderTrace PaymentContext PaymentRequest
    Period Problem ProblemKind Provider ProviderCall ProviderContext ProviderDispute ProviderErrorCode ProviderErrorOptions
    ProviderLimit ProviderPacing ProviderPayment ProviderRefund ReadContext Reconciled Refund RefundHookContext
    RefundOptions RefundRequest Resolution ResolveContext Till TillContext TillErrorCode TillOptions`,
  ],
  './providers': [
    'btcpay lnbits nowpayments parseExactJson stripe',
    'BtcpayOptions LnbitsOptions NowpaymentsOptions StripeOptions WebhookSecret',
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
const typeFiles = readdirSync(join(root, 'pkg/types'), { recursive: true })
  .filter((file) => file.endsWith('.d.ts'))
  .map((file) => join(root, 'pkg/types', file));
const declarations = typeFiles.map((file) => readFileSync(file, 'utf8')).join('\n');

test('the entry points are these', () => {
  assert.deepEqual(Object.keys(manifest.exports), [...Object.keys(EXPORTS), './package.json']);
});

for (const [entry, [values, types]] of Object.entries(EXPORTS)) {
  test(`${specifier(entry)} exports exactly these, each with a doc comment`, async () => {
    assert.deepEqual(Object.keys(await import(specifier(entry))), words(values));
    const [names] = exportsOf([join(root, manifest.exports[entry].types)]);
    assert.deepEqual(names.toSorted(), [...words(values), ...words(types)].sort());
    const isDocumented = (name) => new RegExp(`\\*/\\nexport (declare )?\\w+ ${name}\\b`).test(declarations);
    assert.deepEqual(
      names.filter((name) => !isDocumented(name)),
      [],
    );
  });
}

test('no public type is any', () => assert.deepEqual(anyTypesIn(typeFiles), []));

function scratchFile(name, code) {
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(join(root, 'target', name), code);
  return join(root, 'target', name);
}

test('an any is found under another name, and so is a type that is missing', () => {
  const code = 'export type Read = (a: ReturnType<typeof JSON.parse>, b: Gone[]) => unknown;';
  const file = scratchFile('hidden-any.d.ts', code);
  assert.deepEqual(anyTypesIn([file]), [
    'target/hidden-any.d.ts: ReturnType<typeof JSON.parse>',
    'target/hidden-any.d.ts: Gone',
  ]);
});

test("a field's function may state the reply's shape, and is never given a number", () => {
  const code = `export const fields: import('tillwatch').Fields = {
    status: (reply) => (reply.late ? 'checking' : reply.status),
    amount: (reply: { data: { sums: string[]; fee?: string | null } }) => reply.data.sums[0],
    memo: (reply) => reply.code === 1,
    received: (reply: { paid: number }) => reply.paid + 1,
  };`;
  assert.deepEqual(wrongLinesIn(scratchFile('field-functions.ts', code)), [4, 5]);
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
    const provider = api.provider({ fields, body() {} });
    all.createTill({ provider, store: all.memoryStore(), namespace: 'shop', onPaid() {} });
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
