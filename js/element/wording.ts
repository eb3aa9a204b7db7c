// Chooses the sentences that are true for this buyer.
import type { TillReply } from '../watch/till-reply.js';
import { type Balance, isAboveZero } from './balance.js';
import type { Words } from './language.js';
import type { State } from './state.js';
import type { View } from './view.js';

/** A text that the card shows if it is there. */
export type Shown = string | false | null | undefined;

/** The views of a payment that has ended unpaid. */
export const ENDED_UNPAID: View[] = ['expired', 'cancelled', 'failed'];

type Headline = [title: string, text?: Shown];

function paidHeadline({ words }: State, till: TillReply | undefined, { overpaid }: Balance): Headline {
  if (till?.price && !isAboveZero(till.price)) return [words.freeTitle, words.freeText];
  // A till knows of second payments, and of what has gone back.
  if (till ? till.extra : overpaid) return [words.paidTitle, words.overpaidText];
  return [words.paidTitle, !till?.refunded && words.paidText];
}

/** Only an ending's usual text invites a new payment. */
function endedHeadline(
  [title, usualText]: Headline,
  { seen, words }: State,
  till: TillReply | undefined,
  { arrived }: Balance,
): Headline {
  if (till?.ending === 'cancelled') {
    if (till.extra) return [words.orderCancelledTitle, words.paidCancelledText];
    return [words.orderCancelledTitle, till.stillOpen ? words.stillOpenText : words.orderCancelledText];
  }
  if (till?.ending === 'erased') return [words.erasedTitle, words.erasedText];
  if (till?.ending === 'dismissed') return [title, words.dismissedText];
  if (arrived) return [title, words.arrivedText];
  // A till knows better than this tab whether there was a transfer.
  const sawTransfer = till ? till.ending === 'transferSeen' : seen.sawTransfer;
  return [title, sawTransfer ? words.transferSeenText : usualText];
}

/** A view's title, and the text under it. */
export function headlineOf(
  view: View,
  state: State,
  till: TillReply | undefined,
  balance: Balance,
): Headline {
  const { snapshot, words } = state;
  if (view === 'loading') return [words.loadingTitle];
  if (view === 'preparing' && till?.inLine) return [words.inLineTitle, words.inLineText];
  if (view === 'review' && !balance.arrived) return [words.contactTitle, words.contactText];
  if (view === 'mismatch') return [words.mismatchTitle, words.underpaidText];
  if (view === 'topUp') return [words.underpaidTitle, words.waitingText];
  if (view === 'underpaid' && snapshot.payment?.outcome === 'checking') {
    return [words.underpaidTitle, words.checkingText];
  }
  if (view === 'paid') return paidHeadline(state, till, balance);
  if (view === 'refunded') {
    if (till?.ending === 'disputed') return [words.disputedTitle, words.disputedText];
    return [till?.refundPending ? words.refundPendingTitle : words.refundedTitle];
  }
  const usual: Headline = [words[`${view}Title`], words[`${view}Text`]];
  return ENDED_UNPAID.includes(view) ? endedHeadline(usual, state, till, balance) : usual;
}

/** How far the money that goes back has come, whatever the view. A dispute's headline has said that already. */
export function refundTextOf(till: TillReply | undefined, canClaim: boolean, words: Words): Shown {
  if (canClaim) return words.refundClaimText;
  if (till?.refundPending) return words.refundPendingText;
  return till?.refunded && till.ending !== 'disputed' && words.refundedText;
}

/** What a buyer who may have paid already must read first. */
export function cautionOf(view: View, { seen, words }: State, till: TillReply | undefined): Shown {
  if (view === 'topUp') return words.restWarning;
  if (till?.earlierTransfer && (view === 'waiting' || view === 'preparing'))
    return words.earlierTransferWarning;
  if (view === 'notFound' || (view === 'preparing' && seen.details)) return words.doNotPayAgain;
  if (view !== 'waiting') return null;
  if (seen.sawTransfer) return words.doNotPayAgain;
  return seen.sawOtherDetails ? words.changedWarning : seen.overruledClock && words.clockWarning;
}
