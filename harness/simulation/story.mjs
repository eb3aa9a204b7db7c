// An order's journal beside its history, for whoever must find out why the audit failed.
import { START } from '../clock.mjs';

const doubt = ({ isInDoubt }) => (isInDoubt ? ' (perhaps not stored)' : '');
const seconds = (time) => ((time - START) / 1000).toFixed(2);
const nameOf = ({ provider, id }) => `${provider.name} ${id}`;

const describe = ({ outcome, received, amount, currency, refunds = [], disputes = [] }) =>
  [
    `${outcome}, ${received} of ${amount} ${currency}`,
    ...[...refunds, ...disputes].map((each) => `${each.id} ${each.amount} ${each.status}`),
  ].join(', ');

function* paymentLines(payment) {
  const { terms, first, madeAt, changedAt, webhook, reads, refunds } = payment;
  const [name, truth] = [nameOf(payment), payment.provider.truthOf(payment)];
  const deadline = first.expiresAt ? seconds(first.expiresAt) : 'never';
  yield [madeAt, `made ${name}, for ${terms.goods} by ${terms.way}, to expire at ${deadline}`];
  if (changedAt > madeAt)
    yield [changedAt, `last change of ${name}: ${truth ? describe(truth) : 'unreadable'}`];
  if (webhook) yield [webhook.from, `last webhook for ${name}${doubt(webhook)}`];
  for (const read of reads)
    yield [read.to, `read ${name}: ${read.report ? describe(read.report) : 'failed'}${doubt(read)}`];
  for (const { id, at, amount, key, failedAt } of refunds) {
    yield [
      at,
      `${name} refunds ${amount} as ${id}, ${key ? `with key ${key.slice(0, 8)}` : 'from its dashboard'}`,
    ];
    if (failedAt) yield [failedAt, `${id} of ${name} fails`];
  }
}

function* linesOf({ payments, replies, decisions, runs, refundRuns, alarms, views }, final) {
  for (const payment of payments) yield* paymentLines(payment);
  for (const { to, isHeld, status, stage, address, refunded } of replies) {
    const details = [address, refunded && `refunded ${refunded}`, isHeld && '(held)'].filter(Boolean);
    yield [to, `buyer told ${[stage ?? status ?? 'waiting', ...details].join(' ')}`];
  }
  for (const { verb, changes, payment, amount, form, screen, from, to, result } of decisions) {
    const sum = payment && `${amount} of ${nameOf(payment)}${form.outside ? ' outside' : ''}`;
    const what = [verb, sum ?? Object.keys(changes ?? {})].join(' ').trim();
    yield [
      from,
      `${what} from ${screen ? `revision ${screen.revision}` : 'no screen'}: ${result} at ${seconds(to)}`,
    ];
  }
  for (const run of [...runs, ...refundRuns]) {
    const what = run.entry ? `${run.hook} ${run.entry.amount}, stillPaid ${run.stillPaid},` : run.hook;
    yield [run.from, `${what} ${run.succeeded ? `succeeded at ${seconds(run.to)}` : 'failed'}${doubt(run)}`];
  }
  for (const { at, kind, paymentId } of alarms) yield [at, `onProblem ${kind} ${paymentId}`];
  for (const { at, revision, summary } of views) yield [at, `  revision ${revision}: ${summary}`];
  for (const { at, message } of final?.history ?? []) yield [at, `  history: ${message}`];
  for (const { recordedAt, kind, amount, currency, account, paymentId } of final?.ledger ?? [])
    yield [recordedAt, `  ledger: ${kind} ${amount} ${currency} on ${account} ${paymentId}`];
}

/** One line for each event, with its time in seconds. A line that repeats the one before is left out. */
export function story(order, final) {
  const lines = [...linesOf(order, final)]
    .sort(([a], [b]) => a - b)
    .filter(([, text], at, all) => text !== all[at - 1]?.[1] || text !== all[at + 1]?.[1]);
  const title = `Order ${order.id} (${order.habit})`;
  return [title, ...lines.map(([time, text]) => `${seconds(time)} ${text}`)].join('\n');
}
