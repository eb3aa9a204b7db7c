// These go one at a time, in this order, since a fault or a spent limit would strike any buyer.
import assert from 'node:assert/strict';
import { createVerifier } from 'tillwatch/webhook';
import { VOUCHER } from '../../../scripts/demo/bar.mjs';
import { until } from '../../support/until.mjs';
import {
  changeOrder,
  decide,
  follow,
  heading,
  inPage,
  inPanel,
  nextOrder,
  openBar,
  order,
  orderAt,
  postOrder,
  press,
} from '../browsing.mjs';

export function wholeShopRules({ url, sandbox, buy, device, paymentFor, paymentsOf, shipped, staffOn }) {
  const unitsLeft = async () => Number((await (await fetch(url)).text()).match(/(\d+) left/)?.[1] ?? 0);
  const cancel = ({ link }) => fetch(`${url}${link}/cancel`, { method: 'POST' });

  return {
    async 'after a lost reply, a buyer who comes back too late gets a live payment'(t) {
      const placed = await nextOrder(url);
      sandbox.failNext('bad_gateway_after_write');
      await postOrder(url, placed);
      await sandbox.expire(paymentsOf(placed.id)[0].id);
      const page = await device(t);
      await page.goto(`${placed.link}/pay`);
      await inPanel(page, 'SANDBOX0');
      const [unseen, live] = paymentsOf(placed.id);
      assert.deepEqual([unseen.status, live.status], ['expired', 'pending']);
      await inPanel(page, live.amount);
    },

    async 'a refused checkout can be tried again, as the same order'(t) {
      const page = await device(t);
      sandbox.setAccount({ access: 'creation_paused' });
      const units = await unitsLeft();
      await page.goto('/');
      await order(page, 'Buy with USDT');
      await inPage(page, 'We could not start that payment');
      assert.equal(await unitsLeft(), units);
      const refused = orderAt(page.url());
      sandbox.setAccount({ access: 'open' });
      await press(page, 'Start a new payment with USDT');
      await inPanel(page, 'SANDBOX0');
      assert.deepEqual(orderAt(page.url()), refused);
    },

    async 'a webhook that says "paid" ships nothing that the provider does not confirm'() {
      const placed = await nextOrder(url);
      const payment = await paymentFor(placed);
      const body = JSON.stringify({ type: 'payment.paid', data: { id: payment.id, status: 'PAID' } });
      async function post(name, secret = sandbox.secrets().webhookSecret) {
        const headers = createVerifier({ scheme: 'standard', secret }).sign({ body });
        return (await fetch(`${url}/webhook/${name}`, { method: 'POST', headers, body })).status;
      }
      assert.deepEqual(
        [
          await post('crypto', btoa('someone else')),
          await post('card'),
          await post('other'),
          await post('crypto'),
        ],
        [401, 401, 404, 200],
      );
      assert.equal(await shipped(placed.id), 0);
    },

    async 'an order holds one unit while it is open or paid, and none while it has ended'(t) {
      const before = await unitsLeft();
      const holds = (units) => until(async () => (await unitsLeft()) === before - units);
      const placed = await nextOrder(url);
      await Promise.all([postOrder(url, placed), postOrder(url, placed)]);
      await holds(1);
      await sandbox.expire((await paymentFor(placed)).id);
      await holds(0);
      await postOrder(url, placed);
      await holds(1);
      await cancel(placed);
      await holds(0);
      await decide(await staffOn(t, placed.id), 'Fulfil');
      await holds(1);
      assert.equal(await until(() => shipped(placed.id)), 1);
    },

    async 'while one provider is down its payment is being prepared, and the buyer can pay at the other'(t) {
      const page = await device(t);
      await page.goto('/');
      const takeDown = async () => (await openBar(page)).getByLabel('Take the Stripe imitation down');
      await Promise.all([page.waitForResponse(/on=true/), (await takeDown()).check()]);
      await order(page, 'Buy by card');
      await page.locator('till-payment [part~=preparing]').waitFor();
      await follow(page, 'See your order');
      await heading(page, 'Preparing your payment');
      await changeOrder(page, 'Pay with USDT');
      await inPanel(page, 'SANDBOX0');
      await press(page, 'Pay');
      await inPanel(page, 'Payment received');
    },

    async 'buyers at once get exactly the units left, and Back then leads a holder to their order'(t) {
      const [holder, cancelled] = [await buy(await device(t)), await nextOrder(url)];
      await postOrder(url, cancelled);
      await cancel(cancelled);
      const crowd = await Promise.all(Array.from({ length: (await unitsLeft()) + 5 }, () => nextOrder(url)));
      const replies = await Promise.all(crowd.map((placed) => postOrder(url, placed, { voucher: VOUCHER })));
      assert.equal(replies.filter((location) => location === '/?notice=soldOut').length, 5);

      await holder.page.goBack();
      await inPage(holder.page, 'Sold out');
      await follow(holder.page, 'See your latest order');
      await heading(holder.page, `Order ${holder.id}`);

      // Staff who fulfil an order that has given its unit back are told at once that it has not shipped.
      const staff = await staffOn(t, cancelled.id);
      await follow(staff, 'Fulfil…');
      await press(staff, 'Yes, fulfil');
      await inPage(staff, 'The product is sold out');
      assert.equal(await shipped(cancelled.id), 0);
    },
  };
}
