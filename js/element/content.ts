import type { Payment } from '../index.js';
import { tillReplyOf } from '../watch/till-reply.js';
import { balanceOf } from './balance.js';
import { inUnit } from './countdown.js';
import type { Words } from './language.js';
import { carriesMemo, pageLink, walletLink } from './links.js';
import type { State } from './state.js';
import { isSameCurrency, type Sum, sumOf } from './sum.js';
import type { View } from './view.js';
import { cautionOf, ENDED_UNPAID, headlineOf, refundTextOf, type Shown } from './wording.js';

/** The sums that a card may show. Each is also the name of its label, and of its CSS part. */
export type SumName = 'price' | 'amount' | 'received' | 'missing' | 'returned' | 'extra' | 'owed';

/** All that a card shows. It is plain data, so that an unchanged card can be left alone. */
export interface Content
  extends Record<SumName, Sum | undefined>,
    Record<'currency' | 'network' | 'status' | 'wait' | 'address' | 'memo' | 'uri', Shown>,
    Record<'paymentUrl' | 'refundUrl' | 'returnUrl' | 'supportUrl', Shown> {
  view: View;
  title: string;
  text: Shown;
  /** Says that money has gone back, or is on its way. */
  refundText: Shown;
  /** What a buyer who may have paid already must read first. */
  caution: Shown;
  /** For a buyer who has paid a moment ago, which no reply can rule out. */
  reminder: Shown;
  /** `uri`, unless a wallet that opened it would send the money without its memo. */
  wallet: Shown;
  /** Whether to tell a buyer what to do if they sent money to a payment that ended unpaid. */
  advisesSender: boolean;
  hasCountdown: boolean;
  returnTarget: string | undefined;
  action: 'tryAgain' | 'checkNow' | 'showDetails' | undefined;
  words: Words;
}

/** The order's price, unless it is the very sum that the buyer is asked for. */
function priceOf(payment: Payment | null): Shown {
  const { price, priceCurrency } = tillReplyOf(payment) ?? {};
  if (!payment || !price) return null;
  const { missing, overpaid } = balanceOf({ amount: price, received: payment.amount });
  return (missing || overpaid || !isSameCurrency(priceCurrency, payment.currency)) && price;
}

function actionOf(view: View, { snapshot: { phase, error }, fault }: State): Content['action'] {
  if ((view === 'notFound' && !fault) || phase === 'error') return 'tryAgain';
  // After a failed check, the connection notice has this button.
  return view === 'unknown' && !error ? 'checkNow' : undefined;
}

/** Chooses what a view says about a payment, and what it offers. */
export function contentOf(view: View, state: State, now: number): Content {
  const { snapshot, seen, links, words } = state;
  const { payment } = snapshot;
  const till = tillReplyOf(payment);
  const balance = balanceOf(payment);
  const payable = view === 'waiting' || view === 'topUp';
  const showsReceived = balance.arrived || payment?.outcome === 'paid';
  // A till's `received` has had what went back taken off, so beside that it would be misread.
  const received = showsReceived && !till?.refunded && payment?.received;
  // Under "Payment received", the amount alone would pass for what arrived.
  // While the payment is being prepared, it may yet change.
  const hidesAmount = (view === 'paid' && !received) || view === 'preparing';
  const address = payable && payment?.address;
  // This link and the provider's page both ask for the whole amount, so a top-up has neither.
  const uri = view === 'waiting' && walletLink(payment?.uri);
  const memo = payable && payment?.memo;
  const justOpened = view === 'loading' && !snapshot.error;
  // Where the card says how to pay, paying is the way onward, except for a buyer who used other details.
  const paysHere = (address || uri) && !seen.sawOtherDetails && !till?.earlierTransfer;
  const currency = payment?.currency;
  // One card writes a currency in one way.
  const spelt = (other: Shown) => (isSameCurrency(other, currency) ? currency : other);
  const extra = sumOf(till?.extra, spelt(till?.extraCurrency));
  const refundUrl = pageLink(till?.refundUrl);
  const [title, text] = headlineOf(view, state, till, balance);
  const content: Content = {
    view,
    title,
    text,
    refundText: refundTextOf(till, Boolean(refundUrl), words),
    caution: cautionOf(view, state, till),
    reminder: view === 'waiting' && !seen.sawTransfer && words.justPaid,
    advisesSender: ENDED_UNPAID.includes(view) && till?.ending !== 'dismissed' && !extra && !till?.refunded,
    price: sumOf(!hidesAmount && priceOf(payment), till?.priceCurrency),
    wait: till?.waitMinutes ? inUnit(till.waitMinutes, 'minute', words.language) : null,
    amount: sumOf(!hidesAmount && payment?.amount, currency),
    received: sumOf(received, currency),
    missing: sumOf(showsReceived && !till?.ending && balance.missing, currency),
    returned: sumOf(till?.refunded, spelt(till?.refundedCurrency)),
    // All that the shop holds for an order that has ended is to go back.
    extra: till?.ending ? undefined : extra,
    owed: till?.ending && extra,
    currency,
    network: !hidesAmount && payment?.network,
    status: view === 'unknown' && !till && payment?.status,
    address,
    memo,
    uri,
    wallet: uri && (!memo || carriesMemo(uri, memo)) && uri,
    paymentUrl: view === 'waiting' && pageLink(till?.paymentUrl),
    refundUrl,
    hasCountdown: payable && (payment?.expiresAt ?? now) > now,
    action: actionOf(view, state),
    returnUrl: !justOpened && !paysHere && (pageLink(till?.returnUrl) ?? links.returnUrl),
    returnTarget: links.returnTarget,
    supportUrl: !justOpened && links.supportUrl,
    words,
  };

  // A payment that is pending, yet overdue at first sight, may be a fresh one on a device whose clock is fast.
  const doubtsClock = view === 'overdue' && state.reliesOnDeviceClock && !till && !seen.sawCountdown;
  return doubtsClock && !seen.sawTransfer
    ? { ...content, title: words.clockTitle, text: words.clockText, action: 'showDetails' }
    : content;
}

/** What a screen reader hears when the view changes. */
export function spokenSummary(content: Content): string[] {
  const { title, text, refundText, caution, reminder, advisesSender, words } = content;
  const advice = advisesSender ? [words.alreadySentTitle, words.alreadySentText] : [];
  return [title, caution, reminder, text, refundText, ...advice].filter((line): line is string =>
    Boolean(line),
  );
}
