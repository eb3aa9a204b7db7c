import type { Content } from '../content.js';
import { html } from '../dom.js';
import { instructions } from './instructions.js';
import { notice } from './notice.js';
import type { PanelServices } from './pieces.js';

/** The box that holds the current view, between the shop's own slots. */
export class Card {
  #body = html('div');
  readonly element = html(
    'div',
    {},
    html('slot', { name: 'logo' }),
    html('slot', { name: 'summary' }),
    this.#body,
    html('slot', { name: 'footer' }),
  );

  constructor(private readonly services: PanelServices) {}

  /** Replaces all but the slots. */
  show(content: Content): void {
    const { view, amount, network, address, uri, paymentUrl } = content;
    // With no address, a waiting buyer is still told what to send, unless the provider's own page will do that.
    const saysHowToPay = address || uri || (view === 'waiting' && !paymentUrl && (amount || network));
    const layout = saysHowToPay ? instructions : notice;
    const body = html(
      'div',
      { class: saysHowToPay ? 'body' : 'body notice' },
      ...layout(content, this.services),
    );
    this.element.setAttribute('part', `card ${view}`);
    this.#body.replaceWith(body);
    this.#body = body;
  }
}
