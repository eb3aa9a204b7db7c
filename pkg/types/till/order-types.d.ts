import type { Payment } from '../common/payment.js';
/** A sum of money. */
export interface Money {
    /** Decimal text, such as `'24.90'`. */
    readonly amount: string;
    /** Its currency, in any letter case. */
    readonly currency: string;
}
/** What is being sold, and for how much. `Data` is the type of your own `data`. */
export interface NewOrder<Data = unknown> {
    /** Your id for the order, of 256 characters at most. `17` and `'17'` are the same order. */
    id: string | number;
    /** Decimal text, such as `'24.90'`. Zero needs the option `allowFree`. */
    amount: string;
    /** The price's currency, in any letter case. */
    currency: string;
    /** The name of the provider to pay through. A till with several needs it for a new order that is not free. */
    provider?: string | undefined;
    /** The buyer's choice of coin or network, in the provider's word. Left out, it stays as it is stored. */
    method?: string | null | undefined;
    /** Where the payment panel links back to. Left out, it stays as it is stored. */
    returnUrl?: string | null | undefined;
    /** JSON for your hooks, of 64 KiB and 32 levels at most. The buyer never sees it. Left out, it stays as it is stored. */
    data?: Data | undefined;
    /** Up to five texts that find the order, such as an e-mail address, of 254 characters each. Left out, they stay. */
    lookup?: readonly string[] | undefined;
}
/** The terms to change. Those left out stay, but another `provider` clears `method`. `data` and `lookup` are replaced whole. */
export type Amendment<Data = unknown> = {
    [Name in Exclude<keyof NewOrder, 'id'>]?: NewOrder<Data>[Name] | undefined;
};
/**
 * Where an order stands.
 *
 * - `queued`: its payment is being made. The buyer's polling takes it forward.
 * - `waiting`: it has a payment that the buyer can pay, or one whose deadline has just passed.
 * - `checking`: the provider is confirming money, or gives a status that is not listed.
 * - `paid`: the right money came, and `onPaid` has yet to succeed.
 * - `fulfilled`: `onPaid` has succeeded. Nothing undoes this, not even a refund.
 * - `review`: a person must decide.
 * - `ended`: it has no open payment, and no money counts for it. Unless it is cancelled, `checkout` gives it a new payment.
 */
export type OrderState = 'queued' | 'waiting' | 'checking' | 'paid' | 'fulfilled' | 'review' | 'ended';
/** Money that has gone back to the buyer, or is on its way. */
export interface Refund {
    /** The provider's id for it. It is `null` while the refund is in doubt, and for one that was made outside. */
    readonly id: string | null;
    /** Decimal text, in the payment's currency. */
    readonly amount: string;
    /** `unknown` is a refund in doubt: it was sent, and its answer has not come. All but `failed` count as gone. */
    readonly status: 'unknown' | 'pending' | 'succeeded' | 'failed';
    /** Who made it: `till.refund`, staff by other means, or someone at the provider. */
    readonly source: 'till' | 'outside' | 'provider';
    /** When the till learnt of it, in epoch milliseconds. */
    readonly at: number;
    /** Where the buyer claims it, while it is pending. Anyone who has this link can take the money. */
    readonly url: string | null;
}
/** A buyer's claim to have money back through their bank. */
export interface Dispute {
    /** The provider's id for it. */
    readonly id: string;
    /** Decimal text, in the payment's currency. */
    readonly amount: string;
    /** The money counts as gone unless the dispute is `won`. */
    readonly status: 'open' | 'lost' | 'won';
}
/** A payment of an order, as last read. One that is open, but must no longer be paid, has no `address`, `memo`, `uri` or `url`. */
export interface OrderPayment extends Payment {
    /** The provider's id for it. */
    readonly id: string;
    /** Its provider's name in `providers`. It is `null` in a till with a single `provider`, and if the payment is `foreign`. */
    readonly provider: string | null;
    /** The provider's `account` that it belongs to. */
    readonly account: string;
    /** Whether the till no longer has that account. Then it is not read, and its money ships nothing. */
    readonly foreign: boolean;
    /** The provider's own page for it. */
    readonly url: string | null;
    /** The `method` that it was made for. */
    readonly method: string | null;
    /** When the till learnt of it, in epoch milliseconds. */
    readonly createdAt: number;
    /** What it must receive to pay the order, before any tolerance, or `null` if it can never pay it by itself. */
    readonly required: Money | null;
    /** What the shop keeps of it: `received`, less refunds that have not failed and disputes that are not won. */
    readonly kept: string;
    /** The part of `kept` that a person has dismissed, and that no longer counts. */
    readonly dismissed: string | null;
    /** Money that has come and that `received` cannot count, as in another coin, in the provider's words. */
    readonly otherMoney?: string;
    /** Its refunds, oldest first. */
    readonly refunds: readonly Refund[];
    /** Its disputes, oldest first. */
    readonly disputes: readonly Dispute[];
    /** Whether its provider can send money back. If not, staff do so by other means, and record it with `outside`. */
    readonly canRefund: boolean;
    /** What `till.refund` needs as `destination`, in words such as `'Lightning invoice'`, or `null` for nothing. */
    readonly refundDestination: string | null;
    /** Whether its provider lists the refunds that the till does not know of, such as those that a restore has lost. */
    readonly listsRefunds: boolean;
}
/** What is wrong with an order. Later releases may add kinds. */
export type ProblemKind = 'underpaid' | 'overpaid' | 'paid_late' | 'paid_twice' | 'paid_cancelled' | 'paid_outdated' | 'wrong_currency' | 'reversed' | 'refunded' | 'refund_failed' | 'disputed' | 'recovered' | 'unreadable' | 'stuck' | 'unfulfilled';
/** Something about an order that needs a person. */
export interface Problem {
    /** What is wrong. */
    readonly kind: ProblemKind;
    /** The payment that it is about, if there is one. */
    readonly paymentId: string | null;
    /** That payment's account. */
    readonly account: string | null;
    /** The sum whose refund would clear the problem, if there is one. */
    readonly refundable: Money | null;
    /** For staff, in English. It quotes the provider, so escape it in a page. */
    readonly message: string;
}
/** One movement of money. It is never changed or dropped: what undoes it is a new entry with the other sign. */
export interface LedgerEntry {
    /** Unique among the till's entries. */
    readonly id: string;
    /** When the money moved, in epoch milliseconds. It is `recordedAt`, or the provider's time up to three days before. */
    readonly at: number;
    /** When the till learnt of it. */
    readonly recordedAt: number;
    /** What moved the money. */
    readonly kind: 'payment' | 'refund' | 'chargeback';
    /** Signed decimal text: above zero for money in, below for money out. */
    readonly amount: string;
    /** The currency of `amount`, in capitals. */
    readonly currency: string;
    /** Your id for the order. */
    readonly orderId: string;
    /** The provider's id for the payment. */
    readonly paymentId: string;
    /** The provider's `account` that the payment belongs to. */
    readonly account: string;
    /** The name of that account in `providers` today, or `null` if it has none. */
    readonly provider: string | null;
    /** The order's price when the entry was made. */
    readonly price: Money;
}
/** What a history entry is about. Later releases may add types. */
export type HistoryType = 'payment' | 'money' | 'state' | 'problem' | 'decision';
/** Something that happened to an order. */
export interface HistoryEntry {
    /** Epoch milliseconds. */
    readonly at: number;
    /** What it is about. */
    readonly type: HistoryType;
    /** For staff, in English. It may quote the provider, so escape it in a page. */
    readonly message: string;
    /** The payment that it is about, if there is one. */
    readonly paymentId: string | null;
    /** Who made the decision, if they were named. */
    readonly by: string | null;
    /** Their note. */
    readonly note: string | null;
}
/** What `till.resolve` can decide. */
export type Resolution = 'fulfil' | 'dismiss' | 'refund_sent' | 'refund_not_sent';
/** Something that a person can do about an order. */
export type Decision = Resolution | 'refund' | 'cancel' | 'amend' | 'forget';
/** An order as the till gives it. */
export interface Order<Data = unknown> {
    /** Your id for it. */
    readonly id: string;
    /** Its price, as first given or last amended. */
    readonly amount: string;
    /** The price's currency. */
    readonly currency: string;
    /** The name in `providers` of the provider that it was last asked to be paid through, or `null`. */
    readonly provider: string | null;
    /** The buyer's choice of coin or network. */
    readonly method: string | null;
    /** As first given or last amended. It is `null` if there is none, or the order is forgotten. */
    readonly data: Data;
    /** As first given or last amended, until the order is forgotten. */
    readonly returnUrl: string | null;
    /** The texts that find it, until the order is forgotten. */
    readonly lookup: readonly string[];
    /** Random, and safe to give the buyer. It ends the URL that `till.status` answers. */
    readonly token: string;
    /** Where it stands. */
    readonly state: OrderState;
    /** Rises when the order's terms, state, problems or money change, and at no other time. */
    readonly revision: number;
    /** Whether it has been called off. */
    readonly cancelled: boolean;
    /** Whether it has ended unpaid after a transfer was seen on its way. Do not simply invite the buyer to pay again. */
    readonly transferSeen: boolean;
    /** Whether `forget` has erased its private data. */
    readonly forgotten: boolean;
    /** Epoch milliseconds. */
    readonly createdAt: number;
    /** When it became paid, or `null` if it has not or that was not recorded. */
    readonly paidAt: number | null;
    /** When `onPaid` succeeded, or `null` if it has not or that was not recorded. */
    readonly fulfilledAt: number | null;
    /** The latest payment. Send a buyer to it only while the state is `waiting`. */
    readonly payment: OrderPayment | null;
    /** The payment that paid for it. It is `null` while the order is unpaid, and for a free one. */
    readonly paidBy: OrderPayment | null;
    /** Its payments, the latest last. Of those that ended empty, only the last five are kept here. */
    readonly payments: readonly OrderPayment[];
    /** Every movement of its money, in the order that the till learnt of them. */
    readonly ledger: readonly LedgerEntry[];
    /** What a person must look at. */
    readonly problems: readonly Problem[];
    /** What has happened to it, oldest first. It keeps 64 entries, and drops decisions last. */
    readonly history: readonly HistoryEntry[];
    /** The decisions that are allowed now, and would change something. */
    readonly decisions: readonly Decision[];
    /** Why each other decision is not allowed now, as an English sentence for staff. */
    readonly refusals: {
        readonly [Name in Decision]?: string;
    };
    /** If only a last look for late money keeps `forget` from being allowed, when that look is due. Otherwise `null`. */
    readonly forgettableAt: number | null;
}
