import type { Snapshot, WatchOptions } from '../index.js';
import { checkSomeOptions, checkWatchOptions } from '../watch/options.js';
import { LOADING, shareWatch, type WatchShare, watchKey } from '../watch/shared.js';
import { tillReplyOf } from '../watch/till-reply.js';
import { ATTRIBUTE_NAMES, ElementWithAttributes, PROPERTY_NAMES } from './attributes.js';
import { checkMessages, NO_WORDS_YET, type Words, wordsFor } from './language.js';
import type { Messages } from './messages.js';
import { Panel } from './panel.js';
import { recall, remember, type Seen } from './seen.js';
import { type Links, orReport, readLinks, readOptions } from './settings.js';
import type { State } from './state.js';
import { adoptStyles } from './styles.js';
import type { View } from './view.js';
import { isWakeUp, WAKE_UP_EVENTS } from './wake-ups.js';

declare global {
  interface HTMLElementTagNameMap {
    'till-payment': TillPaymentElement;
  }
  interface GlobalEventHandlersEventMap {
    /** A `<till-payment>` has a new snapshot. */
    'till-change': CustomEvent<Snapshot>;
    /** The payment of a `<till-payment>` has ended, paid or not. It comes once, though late money or a refund may follow. */
    'till-finish': CustomEvent<Snapshot>;
    /** A `<till-payment>` shows another view. */
    'till-view': CustomEvent<{ view: View }>;
  }
}

/** A page may set the token a moment after it has put the panel in place. */
const TOKEN_WAIT_MS = 5000;

/**
 * `<till-payment>`: a whole payment panel. It dispatches `till-change` with each new snapshot, `till-view`
 * with each new view, and `till-finish` when the payment has ended.
 */
export class TillPaymentElement extends ElementWithAttributes {
  /** @internal */
  static observedAttributes = [...ATTRIBUTE_NAMES, 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #panel = new Panel(this.#root, {
    refresh: () => this.refresh(),
    overruleClock: () => {
      this.#seen.overruledClock = true;
      this.#draw();
    },
    onView: (view) => this.#dispatch('till-view', { view }),
  });
  readonly #redraw = () => this.isConnected && this.#draw();
  readonly #pageLanguage = new MutationObserver(this.#redraw);
  #options: Partial<WatchOptions> = {};
  #messages: Partial<Messages> = {};
  #words: Words | undefined;
  #links: Links = {};
  #fault: State['fault'];
  #tokenTimer: ReturnType<typeof setTimeout> | undefined;
  #updateQueued = false;
  /** The buyer has come back or asked for a check, and no request has ended since. */
  #awaitsCheck = false;
  #hasFinished = false;
  #snapshot = LOADING;
  #seen: Seen = {};
  #followed: { key: string; url: string; options: WatchOptions; share: WatchShare } | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor() {
    super();
    // Some in-app browsers show a page again without any event to say so.
    for (const type of ['pointerdown', 'click']) {
      this.addEventListener(type, () => this.#snapshot.phase === 'paused' && this.refresh());
    }
  }

  /** Any of `watchPayment`'s options. They outrank the attributes. */
  get options(): Partial<WatchOptions> {
    return this.#options;
  }

  set options(options: Partial<WatchOptions> | undefined) {
    this.#options = checkSomeOptions(options ?? {});
    this.#queueUpdate();
  }

  /** Replacements for any of the panel's texts. */
  get messages(): Partial<Messages> {
    return this.#messages;
  }

  set messages(messages: Partial<Messages> | undefined) {
    this.#messages = checkMessages(messages ?? {});
    this.#queueUpdate();
  }

  /** The snapshot that the panel shows. */
  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** Checks now, and restarts a watch in phase `error`. */
  refresh(): void {
    this.#awaitsCheck = true;
    this.#followed?.share.refresh();
  }

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this.#root);
    this.#pageLanguage.observe(this.ownerDocument, { attributeFilter: ['lang'], subtree: true });
    for (const type of WAKE_UP_EVENTS) addEventListener(type, this.#onPageEvent, true);
    this.#queueUpdate();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#pageLanguage.disconnect();
    for (const type of WAKE_UP_EVENTS) removeEventListener(type, this.#onPageEvent, true);
    this.#queueUpdate();
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.#queueUpdate();
  }

  /** Frameworks set attributes one at a time, and a half-changed set could name the wrong payment. */
  #queueUpdate(): void {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    void Promise.resolve().then(() => {
      this.#updateQueued = false;
      clearTimeout(this.#tokenTimer);
      if (this.isConnected) return this.#update();
      this.#leave();
      this.#panel.stopClocks();
    });
  }

  #update(): void {
    const configured = orReport(() => {
      this.#adoptEarlyProperties();
      this.#follow(readOptions(this, this.#options));
      return true;
    });
    if (!configured) this.#follow(undefined);
    if (!configured) this.#fault = 'unavailable';
    else if (this.#followed) this.#fault = undefined;
    else this.#awaitToken();
    this.#links = readLinks(this);
    this.#draw();
    // A provider's payment that is paid stays so, even if the element was out of the page for a while.
    const { payment } = this.#snapshot;
    if (payment?.outcome === 'paid' && !tillReplyOf(payment)) return;
    this.#unsubscribe ??= this.#followed?.share.subscribe(() => this.#receive());
    this.#receive();
  }

  /** Shows `loading` for a while, and then says that there is no payment to show. */
  #awaitToken(): void {
    if (this.#fault === 'notFound') return;
    this.#fault = undefined;
    this.#tokenTimer = setTimeout(() => {
      this.#fault = 'notFound';
      this.#draw();
    }, TOKEN_WAIT_MS);
  }

  /** A property set before the tag was defined hides the accessor of the same name. */
  #adoptEarlyProperties(): void {
    for (const name of [...PROPERTY_NAMES, 'options', 'messages']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  #follow(options: WatchOptions | undefined): void {
    const before = this.#followed;
    const key = options ? watchKey(options) : '';
    if (options && key === before?.key && options.signal === before.options.signal) {
      before.options = options;
      return;
    }
    this.#leave();
    this.#followed = options && {
      key,
      url: checkWatchOptions(options),
      options,
      share: shareWatch(options, () => this.#followed?.options, true),
    };
    if (key !== (before?.key ?? '')) this.#snapshot = LOADING;
    // Other options for the same URL are still the same payment.
    const url = this.#followed?.url;
    if (url === before?.url) return;
    this.#hasFinished = false;
    this.#seen = url ? recall(url) : {};
  }

  #leave(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  readonly #onPageEvent = (event: Event): void => {
    if (!isWakeUp(event)) return;
    this.#awaitsCheck = true;
    // A running watch checks by itself. One that found no payment has stopped, and the 404 may have passed.
    if (this.#snapshot.phase === 'error') this.refresh();
    this.#draw();
  };

  /** Runs for each new snapshot, and as each request starts and ends. */
  #receive(): void {
    if (!this.#followed) return;
    const { share } = this.#followed;
    const before = this.#snapshot;
    const snapshot = share.getSnapshot();
    const finishes = snapshot.phase === 'finished' && !this.#hasFinished;
    this.#snapshot = snapshot;
    this.#hasFinished ||= finishes;
    this.#awaitsCheck &&= Boolean(share.getTraffic()?.unanswered);
    this.#draw();
    if (snapshot === before) return;
    this.#dispatch('till-change', snapshot);
    if (finishes) this.#dispatch('till-finish', snapshot);
  }

  #dispatch(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #draw(): void {
    // While another language downloads, the last one stays.
    this.#words = wordsFor(this, this.#messages, this.#redraw) ?? this.#words;
    const traffic = this.#followed?.share.getTraffic();
    this.#panel.show({
      snapshot: this.#words ? this.#snapshot : LOADING,
      seen: this.#seen,
      fault: this.#fault,
      topUp: this.topUp,
      reliesOnDeviceClock: !traffic?.sawServerTime && !this.#followed?.options.fields?.expiresIn,
      rechecking: this.#awaitsCheck && Boolean(traffic?.unanswered),
      links: this.#links,
      words: this.#words ?? NO_WORDS_YET,
    });
    if (this.#followed) remember(this.#followed.url, this.#seen);
  }
}
