import type { Content } from '../content.js';
import { button, type Child, html } from '../dom.js';
import { isFramed } from '../scrolling.js';
import type { View } from '../view.js';
import type { PanelServices } from './pieces.js';

const ACTION_PARTS = { tryAgain: 'try-again', checkNow: 'check-now', showDetails: 'show-details' };

/** The views whose main button returns to the shop. In the others, the buyer should stay or press something else. */
const RETURN_IS_PRIMARY: View[] = ['paid', 'refunded', 'expired', 'cancelled', 'failed'];

/**
 * A link that leaves this page open, so that it goes on checking. A web page needs a tab for that. So does any link
 * in a frame, which would turn into an error page if the policy of the page around it forbade the link's scheme.
 */
export function outwardLink(part: string, href: string, ...label: Child[]): HTMLElement {
  const target = isFramed() || /^\s*http/i.test(href) ? '_blank' : undefined;
  return html('a', { part, href, target, rel: 'noreferrer' }, ...label);
}

/** The buttons and links at the foot of a card. */
export function waysOnward(content: Content, { refresh, overruleClock }: PanelServices): Child[] {
  const { view, action, paymentUrl, refundUrl, returnUrl, returnTarget, supportUrl, words } = content;
  const onClick = action === 'showDetails' ? overruleClock : refresh;
  const returnPart =
    RETURN_IS_PRIMARY.includes(view) && !refundUrl ? 'button primary return' : 'button return';
  const buttons = [
    paymentUrl && outwardLink('button primary payment-page', paymentUrl, words.openPaymentPage),
    refundUrl && outwardLink('button primary claim-refund', refundUrl, words.claimRefund),
    action && button({ part: `button primary ${ACTION_PARTS[action]}` }, onClick, words[action]),
    returnUrl && html('a', { part: returnPart, href: returnUrl, target: returnTarget }, words.returnLink),
  ];
  return [
    buttons.some(Boolean) && html('div', { class: 'actions' }, ...buttons),
    supportUrl && outwardLink('support', supportUrl, words.supportLink),
  ];
}
