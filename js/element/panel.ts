import type { Snapshot } from '../index.js';
import { Announcer } from './announcer.js';
import { type Content, card, type Fittings, spokenSummary } from './card.js';
import { Connection } from './connection.js';
import { Countdown } from './countdown.js';
import { html } from './dom.js';
import type { Words } from './language.js';
import { adoptStyles } from './styles.js';
import { type View, viewOf } from './view.js';

/** What the element gives its panel. */
export interface State {
  snapshot: Snapshot;
  misconfigured: boolean;
  words: Words;
  returnUrl: string | undefined;
}

function contentOf(view: View, { snapshot: { payment, phase }, words, returnUrl }: State): Content {
  return {
    view,
    amount: payment?.amount ?? null,
    currency: payment?.currency ?? null,
    network: payment?.network ?? null,
    address: payment?.address ?? null,
    status: view === 'unknown' && payment ? payment.status : null,
    timed: view === 'waiting' && payment?.expiresAt !== null,
    retriable: phase === 'error',
    returnUrl,
    words,
  };
}

/** Draws a state into a shadow root, and keeps its clocks ticking. */
export class Panel {
  readonly #announcer = new Announcer();
  readonly #countdown = new Countdown(this.#announcer.announce);
  readonly #connection: Connection;
  readonly #fittings: Fittings;
  readonly #frame: HTMLElement;
  #card = html('div');
  #content: Content | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: ShadowRoot,
    refresh: () => void,
  ) {
    const { announce } = this.#announcer;
    this.#connection = new Connection(announce, refresh);
    this.#fittings = { countdown: this.#countdown.element, announce, retry: refresh };
    this.#frame = html(
      'div',
      { class: 'frame' },
      this.#card,
      this.#connection.element,
      this.#announcer.element,
    );
    adoptStyles(root);
    root.append(this.#frame);
  }

  show(state: State): void {
    const { snapshot, words } = state;
    const now = Date.now();
    const focused = this.root.activeElement;
    const view = state.misconfigured ? 'unavailable' : viewOf(snapshot, now, this.#content?.view);
    const content = contentOf(view, state);
    const deadline = content.timed ? (snapshot.payment?.expiresAt ?? null) : null;

    this.#showCard(content);
    this.#countdown.update(deadline === null ? null : deadline - now, words);
    this.#connection.update(snapshot, now, words);
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) {
      this.#card.querySelector('h2')?.focus({ preventScroll: true });
    }

    this.rest();
    const next = deadline ?? snapshot.retryAt;
    if (next !== null && next > now)
      this.#timer = setTimeout(() => this.show(state), (next - now) % 1000 || 1000);
  }

  /** Stops the clocks until the next `show`. */
  rest(): void {
    clearTimeout(this.#timer);
  }

  /** A reply that changes nothing must not cost the buyer their focus or selection. */
  #showCard(content: Content): void {
    const before = this.#content;
    if (JSON.stringify(content) === JSON.stringify(before)) return;
    this.#content = content;
    this.#frame.lang = content.words.language;
    const next = card(content, this.#fittings);
    this.#card.replaceWith(next);
    this.#card = next;
    if (before && before.view !== content.view) spokenSummary(content).forEach(this.#announcer.announce);
  }
}
