// What a person does in an example shop.
import { STAFF } from '../../scripts/demo/bar.mjs';

export const heading = (page, name) => page.getByRole('heading', { name }).first().waitFor();
export const inPanel = (page, text) => page.locator('till-payment').getByText(text).first().waitFor();
export const inPage = (page, text) => page.locator('main').getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page, name) => page.getByRole('link', { name }).first().click();
export const returnToShop = (page) => page.locator('till-payment [part~=return]').click();

/** The `id` and `link` of the order that an address belongs to. */
export function orderAt(address) {
  const [link, id] = address.match(/\/orders\/([\w-]+)\/[\w-]+/);
  return { id, link };
}

/** Fills the front page in, and presses a button. */
export async function order(page, button, { email = 'ann@example.com', voucher } = {}) {
  await page.getByLabel('E-mail address').fill(email);
  if (voucher) {
    await page.getByText('I have a voucher').click();
    await page.getByLabel('Voucher', { exact: true }).fill(voucher);
  }
  await press(page, button);
}

export async function changeOrder(page, button) {
  await page.getByText('Change or cancel').click();
  await press(page, button);
}

/** The demo's bar, with all that it has in sight. */
export async function openBar(page) {
  const bar = page.getByRole('complementary', { name: 'Demo' });
  if ((await bar.locator('details').getAttribute('open')) === null)
    await bar.getByText('More to try').click();
  return bar;
}

export const inBar = async (page, button) => press(await openBar(page), button);

/** For a buyer with no browser: the order that the front page would make now. */
export const nextOrder = async (url) => orderAt(await (await fetch(url)).text());

/** Sends the Buy form, and resolves with where that leads. */
export async function postOrder(url, { link }, fields) {
  const body = new URLSearchParams({ email: 'ann@example.com', way: 'USDT', ...fields });
  return (await fetch(url + link, { method: 'POST', body, redirect: 'manual' })).headers.get('location');
}

/** `device(t, options)` opens a page on a device of its own, and `staffOn(t, id)` an order's page for staff. */
export function devicesOf(browser, url) {
  async function device(t, options) {
    const context = await browser.newContext({ baseURL: url, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(60_000);
    return context.newPage();
  }

  /** Staff search for the order, by default under the name that the buyer sees. */
  async function staffOn(t, id, { searching = `Order ${id}`, as = STAFF.owner } = {}) {
    const page = await device(t, { httpCredentials: as });
    await page.goto('/staff');
    await page.getByRole('searchbox').fill(searching);
    await press(page, 'Find');
    await heading(page, `Order ${id}`);
    return page;
  }
  return { device, staffOn };
}

const recorded = (staff) => staff.getByText('Your decision is recorded').waitFor();

export async function decide(staff, name) {
  await follow(staff, `${name}…`);
  await press(staff, `Yes, ${name.toLowerCase()}`);
  await recorded(staff);
}

/** Follows a link to the refund's form, and fills in the fields with these labels. */
export async function refund(staff, fields = {}, link = 'Refund…') {
  await follow(staff, link);
  for (const [label, text] of Object.entries(fields)) await staff.getByLabel(label).fill(text);
  await press(staff, 'Continue');
  await staff.getByRole('button', { name: /^Yes, (refund|record it)/ }).click();
  await recorded(staff);
}
