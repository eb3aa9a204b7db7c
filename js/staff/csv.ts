// Orders and entries of the books as rows of a spreadsheet.
import type { LedgerEntry, Order, OrderPayment } from '../till.js';
import type { Calendar } from './calendar.js';
import { askedOf, hasMoney } from './money.js';
import { providerOf } from './words.js';

/** Text, which must not become a formula, or a signed sum, which must stay a number. */
type Cell = string | null | undefined | { signed: string };

/** The columns of a file, and the rows that one item of its list takes. */
export interface Sheet<Item> {
  columns: readonly string[];
  rowsOf(item: Item): Cell[][];
}

/** Where a formula could begin: a cell's start, and after a sign at which some locales split cells. */
const BEFORE_FORMULA = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function encode(cell: Cell): string {
  if (typeof cell === 'object' && cell)
    return /^-?[\d.]+$/.test(cell.signed) ? cell.signed : encode(cell.signed);
  const text = (cell ?? '').replace(BEFORE_FORMULA, "'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Every line has every column, as strict readers demand. */
export const line = ({ columns }: Pick<Sheet<unknown>, 'columns'>, cells: readonly Cell[]): string =>
  `${columns.map((_, index) => encode(cells[index])).join(',')}\r\n`;

/** An order has a row for each payment that has received money, or else one row, with its latest payment. */
export function orderSheet(calendar: Calendar): Sheet<Order> {
  const when = (at: number | null) => (at === null ? null : calendar.timestamp(at));
  // Further rows of an order leave its price out, so that the column adds up.
  const cells: Record<string, (order: Order, payment: OrderPayment | null, isFirst: boolean) => Cell> = {
    order_id: ({ id }) => id,
    created_at: ({ createdAt }) => when(createdAt),
    state: ({ state }) => state,
    cancelled: ({ cancelled }) => String(cancelled),
    price: ({ amount }, _, isFirst) => (isFirst ? amount : null),
    price_currency: ({ currency }) => currency.toUpperCase(),
    paid_at: ({ paidAt }) => when(paidAt),
    fulfilled_at: ({ fulfilledAt }) => when(fulfilledAt),
    problems: ({ problems }) => problems.map(({ kind }) => kind).join(' '),
    payment_id: (_, payment) => payment?.id,
    payment_outcome: (_, payment) => payment?.outcome,
    method: (_, payment) => payment?.method,
    asked: (_, payment) => payment && askedOf(payment).amount,
    received: (_, payment) => payment?.received,
    dismissed: (_, payment) => payment?.dismissed,
    currency: (_, payment) => payment?.currency?.toUpperCase(),
    other_money: (_, payment) => payment?.otherMoney,
    asked_currency: (_, payment) => payment && askedOf(payment).currency?.toUpperCase(),
    kept: (_, payment) => payment?.kept,
    provider: (_, payment) => payment && providerOf(payment),
  };
  return {
    columns: Object.keys(cells),
    rowsOf(order) {
      const withMoney = order.payments.filter(hasMoney);
      return (withMoney.length > 0 ? withMoney : [order.payment]).map((payment, index) =>
        Object.values(cells).map((cell) => cell(order, payment, index === 0)),
      );
    },
  };
}

export function entrySheet(calendar: Calendar): Sheet<LedgerEntry> {
  const cells: Record<string, (entry: LedgerEntry) => Cell> = {
    at: ({ at }) => calendar.timestamp(at),
    order_id: ({ orderId }) => orderId,
    kind: ({ kind }) => kind,
    amount: ({ amount }) => ({ signed: amount }),
    currency: ({ currency }) => currency,
    price: ({ price }) => price.amount,
    price_currency: ({ price }) => price.currency.toUpperCase(),
    provider: providerOf,
    payment_id: ({ paymentId }) => paymentId,
  };
  return {
    columns: Object.keys(cells),
    rowsOf: (entry) => [Object.values(cells).map((cell) => cell(entry))],
  };
}
