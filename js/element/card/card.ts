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
    const instructs = address || uri || (view === 'waiting' && !paymentUrl && (amount || network));
    const layout = instructs ? instructions : notice;
    const body = html(
      'div',
      { class: instructs ? 'body' : 'body notice' },
      ...layout(content, this.services),
    );
    this.element.setAttribute('part', `card ${view}`);
    this.#body.replaceWith(body);
    this.#body = body;
  }
}
