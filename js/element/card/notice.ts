import type { Content } from '../content.js';
import { type Child, html } from '../dom.js';
import { type IconName, icon } from '../icons.js';
import type { View } from '../view.js';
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
} from './pieces.js';
import { waysOnward } from './ways-onward.js';

/** Each view's icon, and the theme's colour that it has. */
const BADGES: Record<View, [IconName, 'accent' | 'success' | 'warning' | 'danger' | 'neutral']> = {
  loading: ['spinner', 'neutral'],
  preparing: ['spinner', 'accent'],
  waiting: ['hourglass', 'accent'],
  topUp: ['hourglass', 'warning'],
  overdue: ['hourglass', 'warning'],
  checking: ['spinner', 'accent'],
  review: ['search', 'accent'],
  unknown: ['dots', 'accent'],
  paid: ['tick', 'success'],
  underpaid: ['warning', 'warning'],
  mismatch: ['warning', 'warning'],
  refunded: ['back', 'neutral'],
  expired: ['clock', 'warning'],
  cancelled: ['barred', 'neutral'],
  failed: ['cross', 'danger'],
  notFound: ['search', 'neutral'],
  unavailable: ['warning', 'neutral'],
};

const SUMS = ['amount', 'received', 'missing', 'returned', 'extra', 'owed'] as const;

/** The layout that says where the payment stands, and what to do about it. It never holds the address. */
export function notice(content: Content, services: PanelServices): Child[] {
  const { view, text, refundText, caution, words } = content;
  const [badge, colour] = BADGES[view];
  return [
    html(
      'div',
      { class: 'summary' },
      html('div', { part: 'badge', class: colour }, icon(badge)),
      heading(content),
      ...[text, refundText].map((line) => line && html('p', { part: 'text' }, line)),
      reminder(content),
      content.hasCountdown && services.countdown,
    ),
    caution && warning('caution', caution),
    details(
      content.wait && row('inline', words.wait, html('span', { part: 'wait' }, content.wait)),
      priceRow(content),
      ...SUMS.map((name) => amountRow(name, content)),
      textRow('network', content),
      textRow('status', content),
    ),
    content.advisesSender &&
      html('p', { part: 'advice' }, html('strong', {}, words.alreadySentTitle), ' ', words.alreadySentText),
    ...waysOnward(content, services),
  ];
}
