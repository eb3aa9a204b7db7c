// Fills a store with copies of a real fulfilled order and its ledger entry, in SQL, since 100,000 checkouts would take too long.
import { sleep } from './clock.mjs';
import { COLLECTION } from './real-shop/routes.mjs';
import { newOrder, PRICE } from './till.mjs';

/** PostgreSQL's tables have one more column, and its planner needs to hear of the new rows. */
export const POSTGRES = {
  hashColumn: 'key_hash,',
  hashOf: (key) => `sha256(convert_to(${key}, 'UTF8')),`,
  afterwards: 'ANALYZE',
};
export const SQLITE = { hashColumn: '', hashOf: () => '', afterwards: 'SELECT 1' };

const DIGITS = 6;
const stem = (name) => name.slice(0, -DIGITS);
const namesOf = ({ id, token, payment }) => [id, token, payment.id];

/** A copy's names are the original's, with its number for their last six characters. It is that many milliseconds older. */
export function copyOf(original, number) {
  const [id, token, paymentId] = namesOf(original).map(
    (name) => stem(name) + `${number}`.padStart(DIGITS, '0'),
  );
  return { id, token, paymentId };
}

async function fulfilledOrder(shop, id, received) {
  const order = await shop.checkout({ ...newOrder(id), data: { items: ['two bags of coffee'] } });
  await shop.call('setPayment', order.payment.id, { outcome: 'paid', received });
  await shop.webhook(order);
  return shop.call('find', id);
}

/** Adds `count` copies, and resolves with their original. If it has `received` too much, each needs a person. */
export async function seedOrders(shop, count, received = PRICE) {
  await shop.call('reconcile');
  const original = await fulfilledOrder(shop, 'order-first!', received);
  await sleep(1000);
  // A later order shows which way each queue runs in time.
  const later = await fulfilledOrder(shop, 'a later order', received);

  const number = `substr(CAST(${10 ** DIGITS} + n AS text), 2)`;
  const renamed = (column) =>
    namesOf(original).reduce(
      (sql, name) => `replace(${sql}, '${name}', '${stem(name)}' || ${number})`,
      column,
    );
  const isOf = (order) =>
    `collection = '${COLLECTION}' AND (${namesOf(order)
      .map((name) => `key LIKE '%${name}%'`)
      .join(' OR ')})`;
  const copy = (table, columns, values) =>
    shop.sql(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count}),
      original AS MATERIALIZED (SELECT * FROM ${table} WHERE ${isOf(original)})
      INSERT INTO ${table} (collection, ${shop.dialect.hashColumn} key, ${columns})
      SELECT collection, ${shop.dialect.hashOf(renamed('key'))} ${renamed('key')}, ${values} FROM numbers, original`);

  const older = [original.createdAt, original.ledger[0].at].reduce(
    (sql, time) => `replace(${sql}, '${time}', CAST(${time} - n AS text))`,
    renamed('value'),
  );
  await copy('tillwatch_records_v1', 'version, value', `version, ${older}`);
  const laterPlaces = await shop.sql(`SELECT queue, at FROM tillwatch_queues_v1 WHERE ${isOf(later)}`);
  const laterAt = `CASE queue ${laterPlaces.map(({ queue, at }) => `WHEN '${queue}' THEN ${at}`).join(' ')} END`;
  await copy('tillwatch_queues_v1', 'queue, at', `queue, at + CASE WHEN ${laterAt} > at THEN -n ELSE n END`);
  await shop.sql(shop.dialect.afterwards);
  return original;
}
