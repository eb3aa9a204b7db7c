// An order on its way out of the core.
import type { BookEntry, OrderView, PaymentView, Problem as ProblemView } from '#core/till/bindings';
import type { Accounts } from './accounts.js';
import type { LedgerEntry, Order, OrderPayment, Problem } from './order-types.js';

export function toOrder({ terms, choices, paidBy, ...view }: OrderView, accounts: Accounts): Order {
  const { account, lookup = [], data, ...rest } = terms;
  const payments = view.payments.map((payment) => toPayment(payment, accounts));
  const isFree = payments.length === 0 && !/[1-9]/.test(terms.amount);
  return {
    ...rest,
    provider: (!isFree && account && accounts.find(account)?.name) || null,
    lookup,
    data: JSON.parse(data),
    ...view,
    payment: payments.at(-1) ?? null,
    paidBy: payments.find(({ id, account }) => id === paidBy?.id && account === paidBy.account) ?? null,
    payments,
    ledger: view.ledger.map((entry) => toEntry(entry, accounts)),
    problems: view.problems.map(toProblem),
    decisions: choices.filter(([, refusal]) => refusal === null).map(([name]) => name),
    refusals: Object.fromEntries(choices.filter(([, refusal]) => refusal !== null)),
  };
}

function toPayment({ key, reading, ...own }: PaymentView, accounts: Accounts): OrderPayment {
  const { unreadable: _, price: __, reply, ...values } = reading;
  const { name = null, provider } = accounts.find(key.account) ?? {};
  return {
    ...key,
    provider: name,
    foreign: !provider,
    ...own,
    ...values,
    canRefund: provider?.refund !== undefined,
    refundDestination: provider?.refundDestination ?? null,
    listsRefunds: provider?.listsRefunds ?? false,
    body: reply === null ? null : JSON.parse(reply),
  };
}

export const toEntry = (entry: BookEntry, accounts: Accounts): LedgerEntry => ({
  ...entry,
  provider: accounts.find(entry.account)?.name ?? null,
});

export const toProblem = ({ kind, payment, refundable, message }: ProblemView): Problem => ({
  kind,
  paymentId: payment?.id ?? null,
  account: payment?.account ?? null,
  refundable,
  message,
});
