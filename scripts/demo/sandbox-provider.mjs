// The sandbox, playing Dedyx, as one of the demo's providers.
import { addAmounts } from 'tillwatch/merchant';
import { createSandbox } from 'tillwatch/sandbox';

function actionsOf(sandbox, { id, status, amount, paidAmount }) {
  const pay = () => sandbox.pay(id);
  const expire = () => sandbox.expire(id);
  if (status === 'checking') return { Confirm: pay, Expire: expire };
  if (paidAmount)
    return { 'Pay again': () => sandbox.receive(id, { total: addAmounts(paidAmount, amount) }) };
  if (status !== 'pending') return { 'Pay anyway': () => sandbox.pay(id, { late: true }) };
  return {
    Pay: pay,
    'Pay short': () => sandbox.pay(id, { amount: '1.00' }),
    'Pay late': () => expire().then(() => sandbox.receive(id, { total: amount })),
    'Send, unconfirmed': () => sandbox.check(id),
    Expire: expire,
  };
}

export function startSandboxProvider(webhookUrl) {
  const sandbox = createSandbox({
    provider: 'dedyx',
    wallet: { address: 'SANDBOX0the0one0address0of0the0shop' },
    webhook: { url: webhookUrl, deliver: fetch },
  });
  return {
    sandbox,
    title: 'the Dedyx sandbox',
    settings: (url) => ({
      DEDYX_URL: url,
      DEDYX_KEY: sandbox.credentials.apiKey,
      DEDYX_WEBHOOK_SECRET: sandbox.secrets().webhookSecret,
    }),
    answer: sandbox.fetch,
    payments: () =>
      sandbox.payments().map((payment) => ({
        ids: [payment.id],
        order: JSON.parse(payment.requestBody).order_id,
        createdAt: payment.createdAt,
        label: `${payment.amount} ${payment.currency}, ${payment.status}`,
        actions: actionsOf(sandbox, payment),
      })),
    close: () => sandbox.close(),
  };
}
