// Whether a provider that is down delays the buyers at another, in virtual time.
import { simulate } from '../harness/clock.mjs';
import { besideOutage, OUTAGES } from '../harness/till-outage.mjs';
import { printTable } from './support/table.mjs';

async function row(name, options) {
  const { payment, news, reconcile } = await simulate(() => besideOutage(options));
  return {
    'The other provider': name,
    'To get a payment': `${payment.toFixed(2)} s`,
    'To see it paid': `${news.toFixed(2)} s`,
    'To ship, with no webhook or page': `${reconcile.toFixed(2)} s`,
  };
}

const rows = [await row('has no orders', { waiting: 0 })];
for (const outage of Object.keys(OUTAGES))
  rows.push(await row(`${outage}, and 1,000 orders wait on it`, { waiting: 1000, outage }));
printTable('The longest waits of buyers at Dedyx', rows);
