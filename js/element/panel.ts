import { Announcer } from './announcer.js';
import { Card } from './card/card.js';
import { ColourProbe } from './colour-probe.js';
import { Connection, Recheck } from './connection.js';
import { type Content, contentOf, spokenSummary } from './content.js';
import { Countdown } from './countdown.js';
import { html } from './dom.js';
import { isOutsideFrame, revealNews, uncover } from './scrolling.js';
import { note } from './seen.js';
import type { State } from './state.js';
import { type View, viewOf } from './view.js';

/** What a panel asks of its element, and tells it. */
interface PanelOwner {
  refresh(): void;
  overruleClock(): void;
  onView(view: View): void;
}

/** Draws a state into a shadow root, and keeps its clocks ticking. */
export class Panel {
  readonly #frame = html('div', { class: 'frame' });
  readonly #colourProbe = new ColourProbe(this.#frame);
  readonly #announcer = new Announcer();
  readonly #countdown = new Countdown(this.#announcer.announce);
  readonly #recheck = new Recheck();
  readonly #connection: Connection;
  readonly #card: Card;
  #content: Content | undefined;
  /** What the buyer must be made to notice, whenever it changes. */
  #news = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly owner: PanelOwner,
  ) {
    const { announce } = this.#announcer;
    this.#connection = new Connection(announce, owner.refresh);
    this.#card = new Card({ ...owner, countdown: this.#countdown.element, announce });
    const pieces = [this.#connection, this.#card, this.#recheck, this.#announcer, this.#colourProbe];
    this.#frame.append(...pieces.map(({ element }) => element));
    this.#frame.addEventListener('focusin', ({ target }) =>
      uncover(target as HTMLElement, this.#connection.element),
    );
    root.append(html('div', { class: 'reset' }, this.#frame));
  }

  /** Draws the state, and adds what it shows to `state.seen`. */
  show(state: State): void {
    const { snapshot, seen, words } = state;
    const now = Date.now();
    const focused = this.root.activeElement;
    const viewBefore = this.#content?.view;
    const view = state.fault ?? viewOf(snapshot, state.topUp, seen, now);
    note(seen, view, snapshot.payment);
    const content = contentOf(view, state, now);
    const deadline = content.hasCountdown ? (snapshot.payment?.expiresAt ?? null) : null;
    seen.sawCountdown ||= content.hasCountdown;

    this.#showCard(content);
    this.#colourProbe.update();
    this.#countdown.update(deadline === null ? null : deadline - now, words);
    this.#connection.update(state, now);
    this.#recheck.update(state);
    if (focused && (!focused.isConnected || focused.closest('[hidden]')) && !isOutsideFrame()) {
      this.root.querySelector('h2')?.focus({ preventScroll: true });
    }

    this.stopClocks();
    // The panel is drawn again each time that the seconds until then change.
    const next = deadline ?? snapshot.retryAt;
    if (next !== null && next > now) {
      this.#timer = setTimeout(() => this.show(state), (next - now) % 1000 || 1000);
    }
    const news = JSON.stringify([view, seen.details, content.returned, content.extra, content.owed]);
    if (viewBefore && news !== this.#news) this.#tell(content, viewBefore);
    this.#news = news;
    if (view !== viewBefore) this.owner.onView(view);
  }

  /** Stops the countdowns until the next `show`. */
  stopClocks(): void {
    clearTimeout(this.#timer);
  }

  /** A reply that changes nothing must not cost the buyer their focus or selection. */
  #showCard(content: Content): void {
    if (JSON.stringify(content) === JSON.stringify(this.#content)) return;
    this.#content = content;
    this.#frame.lang = content.words.language;
    this.#frame.dir = content.words.direction;
    this.#card.show(content);
  }

  /** Makes sure that the buyer notices a new view, a new payment, or money that moves. */
  #tell(content: Content, before: View): void {
    spokenSummary(content).forEach(this.#announcer.announce);
    if (before !== 'loading' && content.view !== 'loading') revealNews(this.#card.element);
  }
}
