// Every view of the panel, and how to bring it about on the hosted page.
import {
  ADDRESS,
  dated,
  inSeconds,
  invoiceOf,
  MEMO,
  NOW,
  payment,
  tillReply,
  URI,
  URI_WITH_MEMO,
} from './site.mjs';

const NO_FIELDS = { amount: null, currency: null, network: null, address: null };
const LONG = {
  amount: '12345.123456789012345678',
  currency: 'ETH',
  network: 'Arbitrum One',
  address: `0x${'1234abcd'.repeat(5)}`,
};

const IN_EUROS = { price: '129.00', priceCurrency: 'EUR' };
const ON_TRON = { address: ADDRESS, network: 'TRON', uri: URI, expiresIn: 900 };
const BY_CARD = { amount: '199', currency: 'eur', received: '199', price: '199', priceCurrency: 'EUR' };
const back = (refunded, refundedCurrency) => ({ refunded, refundedCurrency });
const TOO_LATE = { expires_at: inSeconds(-1) };
const LIGHTNING = { amount: '0.0005', currency: 'BTC', network: null, address: null };

/**
 * A scene starts with the status endpoint's `reply`, and is ready when the panel has the CSS part `shows`,
 * which defaults to the scene's name. A scene of two steps waits for the part `from`, and then gets the reply
 * `next`: on the next poll, or on a wake-up if `wakes` is set.
 */
export const scenes = {
  waiting: { reply: payment('PENDING') },
  wallet: { reply: payment('PENDING', { uri: URI }) },
  memo: { reply: payment('PENDING', { memo: MEMO }) },
  memoAndWallet: { reply: payment('PENDING', { memo: MEMO, uri: URI_WITH_MEMO }), shows: 'wallet' },
  lightning: { reply: payment('PENDING', { ...LIGHTNING, uri: invoiceOf(620) }), shows: 'uri' },
  tooLong: { reply: payment('PENDING', { ...LIGHTNING, uri: invoiceOf(1501) }), shows: 'no-qr' },
  long: { reply: payment('PENDING', { ...LONG, expires_at: inSeconds(50) }), shows: 'waiting' },
  price: { reply: tillReply('pending', { ...ON_TRON, ...IN_EUROS }) },
  changed: {
    reply: tillReply('pending', { ...ON_TRON, amount: '99.00' }),
    from: 'waiting',
    next: tillReply('pending', { ...ON_TRON, ...IN_EUROS }),
    shows: 'caution',
  },
  topUp: { reply: payment('PENDING', { received: '140' }), topUp: true },
  caution: { reply: payment('CHECKING'), from: 'checking', next: payment('PENDING') },
  trouble: { reply: payment('PENDING'), from: 'waiting', next: { status: 502 }, shows: 'connection' },
  recheck: { reply: payment('PENDING'), from: 'waiting', next: { hang: true }, wakes: true },
  amountOnly: { reply: payment('PENDING', { address: null, network: null }), shows: 'waiting' },
  bare: { reply: payment('PENDING', NO_FIELDS), shows: 'waiting' },
  paymentPage: {
    reply: tillReply('pending', { paymentUrl: '/provider', expiresIn: 900 }),
    shows: 'payment-page',
  },
  loading: { reply: { hang: true } },
  busy: { reply: { status: 429, headers: { 'retry-after': '40' } }, shows: 'connection' },
  preparing: { reply: tillReply('pending', { stage: 'queued' }) },
  inLine: { reply: tillReply('pending', { stage: 'queued', inLine: true, waitMinutes: 2 }), shows: 'wait' },
  overdue: { reply: dated(payment('PENDING', TOO_LATE)) },
  doubtedClock: { reply: payment('PENDING', TOO_LATE), shows: 'show-details' },
  checking: { reply: payment('CHECKING') },
  review: { reply: tillReply('checking', { stage: 'review', received: '140' }) },
  unknown: { reply: payment('UNDER_REVIEW') },
  paid: { reply: payment('PAID', { received: '149.90' }) },
  paidUnknownAmount: { reply: payment('PAID'), shows: 'paid' },
  overpaid: { reply: payment('PAID', { received: '150' }), shows: 'paid' },
  underpaid: { reply: payment('PAID', { ...LONG, received: '1' }) },
  mismatch: { reply: payment('PAID', { amount: '24,90', received: '10,00' }) },
  dismissed: { reply: tillReply('expired', { ending: 'dismissed', ...IN_EUROS }), shows: 'expired' },
  orderCancelled: { reply: tillReply('cancelled', { ending: 'cancelled' }), shows: 'cancelled' },
  transferSeen: { reply: tillReply('failed', { ending: 'transferSeen' }), shows: 'failed' },
  earlierTransfer: { reply: tillReply('pending', { ...ON_TRON, earlierTransfer: true }), shows: 'caution' },
  stale: { reply: tillReply('pending', { ...ON_TRON, stale: true }), shows: 'connection' },
  stuck: { reply: tillReply('checking', { stage: 'review' }), shows: 'review' },
  free: { reply: tillReply('paid', { amount: null, price: '0' }), shows: 'paid' },
  paidTwice: {
    reply: tillReply('paid', { ...BY_CARD, extra: '398000', extraCurrency: 'sat' }),
    shows: 'extra',
  },
  partRefund: { reply: tillReply('paid', { ...BY_CARD, ...back('50', 'eur') }), shows: 'paid' },
  claimRefund: {
    reply: tillReply('cancelled', {
      ending: 'refunded',
      ...back('149.90', 'USDT'),
      refundPending: true,
      refundUrl: '/claim',
    }),
    shows: 'claim-refund',
  },
  owed: { reply: tillReply('cancelled', { ending: 'cancelled', extra: '149.90', extraCurrency: 'USDT' }) },
  refunded: { reply: tillReply('cancelled', { ...BY_CARD, ending: 'refunded', ...back('199', 'eur') }) },
  stillOpen: { reply: tillReply('cancelled', { ending: 'cancelled', stillOpen: true }), shows: 'cancelled' },
  disputed: {
    reply: tillReply('cancelled', { ...BY_CARD, ending: 'disputed', ...back('199', 'eur') }),
    shows: 'refunded',
  },
  erased: { reply: tillReply('cancelled', { ending: 'erased' }), shows: 'cancelled' },
  expired: { reply: payment('EXPIRED') },
  paidLate: { reply: payment('EXPIRED', { received: '149.90' }), shows: 'expired' },
  cancelled: { reply: payment('CANCELLED') },
  failed: { reply: payment('FAILED') },
  notFound: { reply: { status: 404 } },
  unavailable: { reply: { hang: true }, stopped: true },
};

/** The elements of the panel that have this CSS part name. */
export const part = (page, name) => page.locator(`[part~="${name}"]`);

/** What a browser does when the buyer comes back to its window. */
export const wakeUp = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

export async function stopClock(page) {
  await page.clock.install({ time: NOW - 3_600_000 });
  await page.clock.pauseAt(NOW);
}

/** Opens the hosted page, and yields the name of each scene once the page shows it. */
export async function* tour(page, site, language, names = Object.keys(scenes)) {
  await page.goto(`${site.url}/?token=none&lang=${language}`);
  await part(page, 'notFound').waitFor();
  for (const name of names) {
    const { reply, from, next, wakes, topUp, stopped, shows = name } = scenes[name];
    site.answer(reply, name);
    await page.clock.setSystemTime(NOW);
    await page.locator('till-payment').evaluate(
      (panel, { token, topUp, stopped }) => {
        panel.options = { ...panel.options, token, signal: stopped ? AbortSignal.abort() : undefined };
        Object.assign(panel, { topUp, supportUrl: 'mailto:help@shop.example' });
      },
      { token: name, topUp, stopped },
    );
    if (next) {
      await part(page, from).waitFor();
      site.answer(next, name);
      await page.clock.fastForward(wakes ? 2000 : 4000);
      if (wakes) await wakeUp(page);
    }
    await part(page, shows).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    yield name;
  }
}
