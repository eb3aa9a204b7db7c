// Staff find an order, refund, amend and erase it, and the buyer's page follows.
import assert from 'node:assert/strict';
import { STAFF } from '../../../scripts/demo/bar.mjs';
import { until } from '../../support/until.mjs';
import { decide, follow, heading, inBar, inPage, inPanel, openBar, press, refund } from '../browsing.mjs';

export function backOfficeRules({ url, providers, buy, creditNotesOf, device, shipmentsOf, staffOn }) {
  /** Leaves the buyer on the page of an order that has shipped. */
  async function payByCard(t, fields) {
    const placed = await buy(await device(t), 'by card', fields);
    await press(placed.page, 'Pay');
    await inPanel(placed.page, 'Payment received');
    await follow(placed.page, 'See your order');
    await heading(placed.page, 'On its way');
    return placed;
  }
  const creditNotes = (id, count) => until(() => creditNotesOf(id).then((all) => all.length >= count && all));

  return {
    async 'the owner finds a buyer by e-mail and refunds in two parts, each with a credit note'(t) {
      const { page, id } = await payByCard(t, { email: 'Cleo@example.com' });
      const staff = await staffOn(t, id, { searching: 'cleo@EXAMPLE.com' });
      await refund(staff, { Amount: ' 5,00 ' });
      await inPage(page, '5.00 EUR has been refunded');
      await heading(page, 'On its way');
      await refund(staff);
      await heading(page, 'Refunded');
      assert.doesNotMatch(await page.locator('main').innerText(), /Thank you/);

      assert.deepEqual((await creditNotes(id, 2)).sort(), ['-19.90 EUR', '-5.00 EUR']);
      const [session] = providers.card.payments().find(({ order }) => order === id).ids;
      assert.equal(providers.card.stripe.account.chargeOf(session).amount_refunded, 2490);
    },

    async 'a refund made at the provider reaches a panel that is still open'(t) {
      const { page, id } = await buy(await device(t), 'by card');
      await press(page, 'Pay');
      await inPanel(page, 'Payment received');
      await until(async () => (await shipmentsOf(id)).length);
      await inBar(page, 'Refund at Stripe');
      await inPanel(page, 'Payment refunded');
      assert.deepEqual(await creditNotes(id, 1), ['-24.90 EUR']);
    },

    async 'a dispute goes before staff, and winning it undoes its credit note'(t) {
      const { page, id } = await payByCard(t);
      await inBar(page, 'Dispute');
      await heading(page, 'Payment disputed');
      await inPage(await staffOn(t, id), 'Disputed');
      await inBar(page, 'Win the dispute');
      await heading(page, 'On its way');
      assert.deepEqual((await creditNotes(id, 2)).sort(), ['-24.90 EUR', '24.90 EUR']);
    },

    async 'support finds an order by its link, can decide nothing, and is not shown the link'(t) {
      const { page, id, link } = await payByCard(t);
      const support = await staffOn(t, id, { searching: page.url(), as: STAFF.support });
      assert.equal(await support.getByRole('link', { name: /…$/ }).count(), 0);
      await support.goto(`/staff/?${new URLSearchParams({ order: id })}`);
      await heading(support, `Order ${id}`);
      assert.ok(!(await support.content()).includes(link));
      for (const path of [`/orders/${id}`, `/orders/${id}/pay`, `/orders/${id}/${id}`]) {
        assert.equal((await fetch(url + path)).status, 404);
      }
    },

    async 'the bar signs in as either account, in one browser, and times are the shop’s'(t) {
      const { page, id } = await payByCard(t);
      for (const [account, refundLinks] of [
        ['the owner', 1],
        ['support', 0],
      ]) {
        const opened = page.context().waitForEvent('page');
        await follow(await openBar(page), account);
        const staff = await opened;
        await staff.getByRole('searchbox').fill(id);
        await press(staff, 'Find');
        await heading(staff, `Order ${id}`);
        assert.equal(await staff.getByRole('link', { name: 'Refund…' }).count(), refundLinks);
        assert.match(await staff.locator('body').innerText(), /Europe\/Berlin/);
      }
    },

    async 'a price that staff amend is converted exactly'(t) {
      const { page, id } = await buy(await device(t));
      const staff = await staffOn(t, id);
      await follow(staff, 'Amend…');
      await staff.getByLabel('Price').fill('20');
      await press(staff, 'Continue');
      await press(staff, 'Yes, amend');
      await inPanel(page, /21\.60\d*/);
    },

    async 'an erased order leaves no copy of its data with the shop'(t) {
      const { page, id } = await payByCard(t, { email: 'dora@example.com' });
      const staff = await staffOn(t, id);
      await decide(staff, 'Erase');
      assert.doesNotMatch(await staff.content(), /dora/);
      assert.doesNotMatch(JSON.stringify(await shipmentsOf(id)), /dora|coffee/);
      await page.reload();
      await heading(page, 'On its way');
    },

    async 'the staff page needs a password of its own account'() {
      async function ask(path, name, password) {
        return (
          await fetch(url + path, { headers: { authorization: `Basic ${btoa(`${name}:${password}`)}` } })
        ).status;
      }
      assert.equal(await ask('/staff', 'owner', STAFF.support.password), 401);
      assert.equal(await ask('/staff/', 'owner', STAFF.owner.password), 200);
    },
  };
}
