// A shop uploads the code of its own provider, and of no other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../scripts/run.mjs';

/** Text that only each provider's code has, from its tables, its rules and its requests. */
const MARKS = {
  lnbits: /LNbits|priced_in|refund_key|expirySeconds/,
  btcpay: /BTCPay|Processing:|pull-payments|storeId/,
  nowpayments: /NOWPayments|partially_paid|fixedRate/,
  stripe: /Stripe|checkout\/sessions|needs_response|JPY/,
};

for (const name of Object.keys(MARKS)) {
  test(`a Worker that imports ${name} has no other provider, and no core but the verifier's`, async () => {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${name} } from 'tillwatch/providers';`, resolveDir: root },
      ...{
        bundle: true,
        minify: true,
        write: false,
        format: 'esm',
        conditions: ['workerd'],
        external: ['*.wasm'],
      },
    });
    const [{ text }] = outputFiles;
    assert.deepEqual(
      Object.keys(MARKS).filter((provider) => MARKS[provider].test(text)),
      [name],
    );
    assert.deepEqual(text.match(/\w+\.wasm(?=")/g), ['webhook.wasm']);
  });
}
