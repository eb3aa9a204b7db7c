// What a buyer's forms do. Each ends in a redirect, so that Back and a reload send nothing again.
import { type Order, TillError } from 'tillwatch/till';
import { uses, waysOf } from './gateway.ts';
import { redirect } from './html.ts';
import { type OrderLink, rememberLink } from './link.ts';
import type { Notice } from './notices.ts';
import { PRODUCT, type Shop } from './shop.ts';
import { isChangeable, isOpen } from './story.ts';

const withNotice = (path: string, notice: Notice, more = {}) =>
  redirect(`${path}?${new URLSearchParams({ notice, ...more })}`);

const isEmail = (text: string) => text.length <= 254 && /^[^\s@]+@[^\s@]+$/.test(text);

/** Reads the Buy form, or an order's form that changes how it is paid. */
function readForm(form: URLSearchParams, { till, settings }: Shop) {
  const typed = (name: string) => form.get(name)?.trim() ?? '';
  const voucher = typed('voucher');
  return {
    email: typed('email'),
    voucher,
    isFree: voucher !== '' && voucher.toUpperCase() === settings.VOUCHER?.toUpperCase(),
    way: voucher ? undefined : waysOf(till).find(({ name }) => name === typed('way')),
    isSure: form.has('sure'),
  };
}

/** Makes the order, or gives a known one a payment in the chosen way. Sending the form again is safe. */
export async function buy({ id, link }: OrderLink, form: URLSearchParams, shop: Shop): Promise<Response> {
  const { till, stock, ctx } = shop;
  const { email, voucher, isFree, way, isSure } = readForm(form, shop);
  const known = await till.order(id, { ctx });
  const back = known ? link : '/';
  if (known && !isChangeable(known)) return withNotice(link, 'unchanged');
  if (!isFree && !way) return withNotice(back, voucher ? 'voucher' : 'failed');
  if ((email || !known) && !isEmail(email)) return withNotice(back, 'email');
  if (!(await stock.reserve(id))) return withNotice(back, 'soldOut');

  const terms = way ? { provider: way.provider, method: way.method } : { amount: '0' };
  // Staff find the order by this.
  const lookup = [email];
  const context = { by: 'the buyer', ctx };
  try {
    if (known && email && email !== known.lookup[0]) await till.amend(id, { lookup }, context);
    if (known && !(way && uses(known, way))) {
      // After Back, the buyer may not know that they have a payment open, and may have paid it.
      if (isOpen(known) && !isSure) return withNotice(link, 'switch', way ? { way: way.name } : { voucher });
      await till.amend(id, terms, context);
    }
    const { amount, currency } = known ?? PRODUCT;
    const details = known ? {} : { data: { product: PRODUCT.name }, lookup, returnUrl: link };
    const order = await till.checkout({ id, amount, currency, ...details, ...terms }, { ctx });
    return rememberLink(redirect(isOpen(order) ? `${link}/pay` : link), link);
  } catch (error) {
    if (isOvertaken(error)) return withNotice(link, 'unchanged');
    console.error(error);
    return withNotice((await till.find(id)) ? link : '/', 'failed');
  } finally {
    // If the order has not opened, no `onEnded` will come to free its unit.
    if (((await till.find(id))?.state ?? 'ended') === 'ended') await stock.release(id);
  }
}

/** With `revision`, the till refuses if money has come since the order was read. */
export async function cancel(order: Order, link: string, { till, ctx }: Shop): Promise<Response> {
  const { id, revision } = order;
  if (isChangeable(order)) {
    await till.cancel(id, { revision, by: 'the buyer', ctx }).catch((error) => {
      if (!isOvertaken(error)) throw error;
    });
  }
  const now = await till.find(id);
  if (now?.cancelled) return redirect(link);
  return withNotice(link, now?.state === 'paid' || now?.state === 'fulfilled' ? 'paid' : 'notCancelled');
}

/** Whether a payment, or another tab, got there first. */
const isOvertaken = (error: unknown) =>
  error instanceof TillError && ['stale', 'not_allowed', 'conflict'].includes(error.code);
