import type { Content } from '../content.js';
import { type Child, html, verbatim } from '../dom.js';
import { icon } from '../icons.js';
import { copyButton } from './copy.js';
import {
  amountRow,
  details,
  heading,
  type PanelServices,
  priceRow,
  reminder,
  row,
  textRow,
  warning,
  withCurrency,
} from './pieces.js';
import { qrCode } from './qr.js';
import { outwardLink, waysOnward } from './ways-onward.js';

/** Nobody reads or types a longer text, such as a Lightning invoice, so only its first lines are shown. */
const LONGEST_SHOWN_WHOLE = 200;

/** On a small phone, a longer amount needs the whole line. */
const LONGEST_BESIDE_BUTTON = 18;

const COPY_LABELS = { address: 'copyAddress', memo: 'copyMemo', uri: 'copyUri' } as const;

function amountDue(content: Content, { announce }: PanelServices): Child {
  const { missing, words } = content;
  const due = missing || content.amount;
  if (!due) return null;
  const amount = verbatim(missing ? 'amount missing' : 'amount', due.amount);
  const copy = copyButton(amount, words.copyAmount, words, announce);
  const label = missing ? words.restDue : words.amountDue;
  const list = html('dl', {}, row('due', label, withCurrency(amount, due.currency), copy), priceRow(content));
  list.classList.toggle('long', due.amount.length > LONGEST_BESIDE_BUTTON);
  return list;
}

function copyableRow(name: keyof typeof COPY_LABELS, content: Content, { announce }: PanelServices): Child {
  const { [name]: text, words } = content;
  if (!text) return null;
  const value = verbatim(name, text);
  value.classList.toggle('shortened', text.length > LONGEST_SHOWN_WHOLE);
  return row('stacked', words[name], value, copyButton(value, words[COPY_LABELS[name]], words, announce));
}

function qrCodeOrNote({ wallet, address, memo, words }: Content): Child {
  // A wallet that scanned the bare address would send the money without its memo.
  const text = wallet || (!memo && address);
  return (
    text && (qrCode(text, words.qrCode) ?? html('p', { part: 'no-qr', class: 'footnote' }, words.qrTooLong))
  );
}

function networkWarning({ network, words }: Content): Child {
  if (!network) return null;
  const pieces = words.networkWarning.split('{network}');
  return warning(
    'warning',
    ...pieces.flatMap((piece, index) => [index > 0 && verbatim(undefined, network), piece]),
  );
}

/** The layout that says what to send and where. */
export function instructions(content: Content, services: PanelServices): Child[] {
  const { amount, address, memo, wallet, caution, words } = content;
  return [
    html(
      'div',
      { part: 'header' },
      heading(content),
      content.hasCountdown && services.countdown,
      reminder(content),
    ),
    content.missing && details(amountRow('amount', content), amountRow('received', content)),
    caution && warning('caution', caution),
    amountDue(content, services),
    memo && warning('memo-warning', words.memoWarning),
    details(copyableRow('memo', content, services)),
    qrCodeOrNote(content),
    wallet && outwardLink('button primary wallet', wallet, icon('wallet'), words.openWallet),
    details(
      copyableRow(address ? 'address' : 'uri', content, services),
      !amount && textRow('currency', content),
      textRow('network', content),
    ),
    networkWarning(content),
    html('p', { part: 'text', class: 'footnote' }, content.text),
    ...waysOnward(content, services),
  ];
}
