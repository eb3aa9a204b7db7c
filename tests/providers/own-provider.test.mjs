// Runs the very sample of docs/own-provider.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SignatureValidator } from 'mollie-api-typescript';
import { cardShop, testCardRules } from './card-rules.mjs';
import { imitateMollie } from './imitations/mollie.mjs';
import { importSample } from './sample.mjs';
import { read, testConformance } from './support.mjs';

const { mollie } = await importSample('own-provider', 'Mollie');

function start() {
  const server = imitateMollie();
  const connect = (apiKey) =>
    mollie(server.connect(apiKey), 'pfl_1 test', 'https://shop.invalid', server.webhookSecret);
  return {
    ...server,
    provider: connect(),
    withWrongKey: () => connect('test_another'),
    clear: server.pay,
    failRefund: (refund) => server.endRefund(refund, 'failed'),
    dispute: server.chargeBack,
    winDispute: server.reverse,
    // At Mollie a chargeback is lost from the start.
    loseDispute() {},
    loseReply: () => server.faults.push('lose the reply'),
    count: () => [...server.objects.values()].filter(({ resource }) => resource === 'payment').length,
  };
}

{
  const { provider, secrets, pay, expire, delivery, refund, endRefund, dispute, winDispute } = start();
  const refunds = {
    settleRefund: (made) => endRefund(made, 'refunded'),
    refundThere: (payment) => refund(payment),
  };
  const refused = { amount: '24.905', currency: 'EUR' };
  const options = { refused, secrets, pay, expire, delivery, ...refunds, dispute, winDispute };
  testConformance("the manual's Mollie provider", provider, options, 19);
}

testCardRules("the manual's Mollie provider", start);

test('it reads every page of refunds', async () => {
  const server = start();
  const { payment } = await cardShop(server).order('A');
  server.pay(payment);
  for (let cents = 10; cents < 61; cents++) server.refund(payment, `0.${cents}`);
  assert.equal(new Set((await read(server.provider, payment.id)).refunds.map(({ id }) => id)).size, 51);
});

test("Mollie's SDK accepts the imitation's signatures, and rejects a reply of the wrong shape", async () => {
  const server = start();
  const { payment } = await cardShop(server).order('A');
  server.pay(payment);
  const delivery = server.delivery(payment);
  const signature = delivery.headers.get(SignatureValidator.SIGNATURE_HEADER);
  assert.ok(await SignatureValidator.validate(await delivery.text(), server.webhookSecret, signature));
  delete server.objects.get(payment.id).profileId;
  await assert.rejects(read(server.provider, payment.id), { name: 'ResponseValidationError' });
});
