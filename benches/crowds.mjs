// Many pages polling one provider, with tillwatch and with TanStack Query, in virtual time.
import { pollers, simulateCrowd } from '../harness/crowd.mjs';
import { printTable } from './support/table.mjs';

const scenarios = {
  '7 viewers of a token': { viewers: 7 },
  '12 viewers': { viewers: 12 },
  '50 viewers': { viewers: 50 },
  '50 viewers, `Retry-After` hidden': { viewers: 50, refusal: 'hidden' },
  '50 viewers, 429 opaque': { viewers: 50, refusal: 'opaque' },
  '60 pages behind one address': { viewers: 60, oneAddress: true },
  '60 pages, 429 opaque': { viewers: 60, oneAddress: true, refusal: 'opaque' },
};

const rows = [];
for (const [name, scenario] of Object.entries(scenarios)) {
  const row = { Crowd: name };
  for (const [who, poller] of Object.entries(pollers)) {
    const { refused, seconds } = await simulateCrowd(poller, scenario);
    row[who] = `${(refused * 100).toFixed(1)} %, ${seconds.toFixed(1)} s`;
  }
  rows.push(row);
}
printTable('Requests refused, and mean time to learn of the payment', rows);
