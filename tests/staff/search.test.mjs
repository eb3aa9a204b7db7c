import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDesk, placeMany, readyDesk, walk } from './support.mjs';

const UUID = '3e866104-52b1-4a7e-9d0c-7f3a1c2b9e55';

const searchOn = ({ open }, q) => open(`?${new URLSearchParams({ q })}`);

async function assertFinds(desk, id, texts) {
  for (const text of texts)
    assert.equal((await searchOn(desk, text)).url.searchParams.get('order'), id, text);
}

test('search takes an id, a token or a payment id, as people paste them', async () => {
  const desk = openDesk();
  const { token } = await desk.place('A-17');
  await desk.place('Order 18');
  await desk.place('18');
  await assertFinds(desk, 'A-17', [
    ...['A-17', ' \tA-17\n', '\u200eA-17\u00a0', 'Order A-17', 'order #A-17', '#A-17', 'a17', 'a 17'],
    ...['Re: Order A-17.', 'Fwd: where is my order (“A-17”)?', token, 'pay-1 '],
  ]);
  await assertFinds(desk, 'Order 18', ['Order 18']);
  const pages = await Promise.all(
    ['B', ' ', 'x'.repeat(300), '1 '.repeat(2000)].map((q) => searchOn(desk, q)),
  );
  assert.deepEqual(
    pages.map(({ status }) => status),
    [404, 400, 400, 400],
  );
});

test('a link, a subject line or an id with no dashes finds its order, however old', async (t) => {
  const desk = await readyDesk(t);
  const { token } = await desk.place(UUID);
  t.mock.timers.tick(1000);
  await placeMany(t, desk, 200);
  await assertFinds(desk, UUID, [
    `https://shop.invalid/orders/${UUID}`,
    `shop.invalid/orders/${UUID}/Zk3x9QpL2m/pay?lang=de#top`,
    `/orders/${UUID}/`,
    `<https://shop.invalid/staff?order=${UUID}>`,
    `https://pay.invalid/#${token}`,
    `https://mail.invalid/out?to=${encodeURIComponent(`https://shop.invalid/status/${token}`)}`,
    `Re: Order ${UUID}.`,
    UUID.replaceAll('-', ''),
    UUID.toUpperCase(),
  ]);

  const recent = await searchOn(desk, 'Re: Order 3E866104.');
  assert.match(recent.text, /back to 2026-03-01 12:00:01/);
  assert.deepEqual([recent.listed, (await recent.follow('Look further back')).listed], [[], [UUID]]);
});

test('text that names two orders lists both', async () => {
  const desk = openDesk();
  for (const id of ['1042', '3']) await desk.place(id);
  await desk.place('by-phone', undefined, { lookup: ['1042'] });
  assert.deepEqual((await searchOn(desk, 'Order 1042 of 3 March')).listed, ['1042', '3']);
  assert.deepEqual((await searchOn(desk, '1042')).listed, ['1042', 'by-phone']);
});

test('a buyer is found by any of the order’s lookup, as a mail program writes it, or by a part', async () => {
  const desk = openDesk();
  await desk.place('17', undefined, { lookup: ['Ann.Lee+shop@example.com', 'Ann Müller'] });
  await assertFinds(desk, '17', [
    ' ANN.LEE+SHOP@example.com ',
    'Ann Lee <ann.lee+shop@example.com>',
    'mailto:ann.lee+shop@example.com',
    'ann müller',
  ]);
  assert.deepEqual((await searchOn(desk, 'müller')).listed, ['17']);
  assert.equal((await searchOn(desk, 'bob@example.com')).status, 404);
});

test('all of a regular buyer’s orders can be reached, and nobody else’s', async (t) => {
  const desk = await readyDesk(t);
  await desk.place('other', undefined, { lookup: ['bob@example.com'] });
  const place = (id) => desk.place(id, undefined, { lookup: ['ann@example.com'] });
  const ids = await placeMany(t, { place }, 60);
  assert.deepEqual(await walk(await searchOn(desk, 'ann@example.com')), ids.toReversed());
});
