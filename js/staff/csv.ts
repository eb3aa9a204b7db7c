// Orders as rows of a spreadsheet.
import type { Order, OrderPayment } from '../till.js';
import { hasMoney } from './words.js';

type Cell = string | null | undefined;

const day = (at: number | null) => (at === null ? null : new Date(at).toJSON());

/** `isFirst` is false in an order's further rows, which leave the price out so that its column adds up. */
const COLUMNS: Record<string, (order: Order, payment: OrderPayment | null, isFirst: boolean) => Cell> = {
  order_id: ({ id }) => id,
  created_at: ({ createdAt }) => day(createdAt),
  state: ({ state }) => state,
  cancelled: ({ cancelled }) => String(cancelled),
  price: ({ amount }, _, isFirst) => (isFirst ? amount : null),
  price_currency: ({ currency }) => currency,
  paid_at: ({ paidAt }) => day(paidAt),
  fulfilled_at: ({ fulfilledAt }) => day(fulfilledAt),
  problems: ({ problems }) => problems.map(({ kind }) => kind).join(' '),
  payment_id: (_, payment) => payment?.id,
  payment_outcome: (_, payment) => payment?.outcome,
  method: (_, payment) => payment?.method,
  asked: (_, payment) => payment?.amount,
  received: (_, payment) => payment?.received,
  dismissed: (_, payment) => payment?.dismissed,
  currency: (_, payment) => payment?.currency,
  other_money: (_, payment) => payment?.otherMoney,
};

/** Where a formula could begin: a cell's start, and after a sign at which some locales split cells. */
const BEFORE_FORMULA = /(?<=^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function encode(cell: Cell): string {
  const text = (cell ?? '').replace(BEFORE_FORMULA, "'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const NAMES = Object.keys(COLUMNS);

/** Every row has every column, as strict readers demand. */
const row = (cells: readonly Cell[]) => `${NAMES.map((_, index) => encode(cells[index])).join(',')}\r\n`;

/** It opens with a byte order mark, without which Excel does not read UTF-8. */
export const headerRow = (): string => `\uFEFF${row(NAMES)}`;

/** A row for each payment that has received money, or else one row, with the latest payment. */
export function rowsOf(order: Order): string {
  const withMoney = order.payments.filter(hasMoney);
  return (withMoney.length > 0 ? withMoney : [order.payment])
    .map((payment, index) => row(Object.values(COLUMNS).map((cell) => cell(order, payment, index === 0))))
    .join('');
}

export const unreadableRow = (orderId: string): string => row([orderId, null, 'UNREADABLE']);

/** The last row of a file that lacks something. */
export const incompleteRow = (reasons: readonly string[]): string =>
  row([`INCOMPLETE: ${reasons.join(' ')}`]);
