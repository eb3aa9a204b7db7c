import { Announcer } from './announcer.js';
import { BackgroundProbe } from './background-probe.js';
import { Card } from './card/card.js';
import { Connection, Recheck } from './connection.js';
import { type Content, contentOf, type State, spokenSummary } from './content.js';
import { Countdown } from './countdown.js';
import { html } from './dom.js';
import { adoptStyles } from './styles.js';
import { type View, viewOf } from './view.js';

/** What a panel asks of its element, and tells it. */
interface PanelOwner {
  refresh(): void;
  overruleClock(): void;
  onView(view: View): void;
}

const isTypingElsewhere = () => document.activeElement?.matches('input, textarea, select, [contenteditable]');

/** Draws a state into a shadow root, and keeps its clocks ticking. */
export class Panel {
  readonly #frame = html('div', { class: 'frame' });
  readonly #backgroundProbe = new BackgroundProbe(this.#frame);
  readonly #announcer = new Announcer();
  readonly #countdown = new Countdown(this.#announcer.announce);
  readonly #recheck = new Recheck();
  readonly #connection: Connection;
  readonly #card: Card;
  #content: Content | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly owner: PanelOwner,
  ) {
    const { announce } = this.#announcer;
    this.#connection = new Connection(announce, owner.refresh);
    this.#card = new Card({ ...owner, countdown: this.#countdown.element, announce });
    const pieces = [this.#connection, this.#card, this.#recheck, this.#announcer, this.#backgroundProbe];
    this.#frame.append(...pieces.map(({ element }) => element));
    adoptStyles(root);
    root.append(html('div', { class: 'reset' }, this.#frame));
  }

  /** Draws the state, and adds what it shows to `state.seen`. */
  show(state: State): void {
    const { snapshot, seen, words } = state;
    const now = Date.now();
    const focused = this.root.activeElement;
    const viewBefore = this.#content?.view;
    const view = state.misconfigured ? 'unavailable' : viewOf(snapshot, state.topUp, seen, now);
    const content = contentOf(view, state, now);
    const deadline = content.hasCountdown ? (snapshot.payment?.expiresAt ?? null) : null;
    seen.view = view;
    seen.sawCountdown ||= content.hasCountdown;
    seen.sawTransfer ||= view === 'checking' || view === 'review' || Boolean(content.received);

    this.#showCard(content);
    this.#backgroundProbe.update();
    this.#countdown.update(deadline === null ? null : deadline - now, words);
    this.#connection.update(state, now);
    this.#recheck.update(state);
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) {
      this.root.querySelector('h2')?.focus({ preventScroll: true });
    }

    this.stopClocks();
    // The panel is drawn again each time that the seconds until then change.
    const next = deadline ?? snapshot.retryAt;
    if (next !== null && next > now) {
      this.#timer = setTimeout(() => this.show(state), (next - now) % 1000 || 1000);
    }
    if (view !== viewBefore) this.#viewChanged(content, viewBefore);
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

  #viewChanged(content: Content, before: View | undefined): void {
    if (before) spokenSummary(content).forEach(this.#announcer.announce);
    // A tall view that gives way to a short one may leave the result above the top of the screen.
    const isNews = before && before !== 'loading' && content.view !== 'loading';
    if (isNews && !isTypingElsewhere()) this.#card.element.scrollIntoView({ block: 'nearest' });
    this.owner.onView(content.view);
  }
}
