import { LOADING, shareWatch, type WatchShare, watchKey } from '../common/shared-watch.js';
import type { Snapshot, WatchOptions } from '../index.js';
import { checkMessages, wordsFor } from './language.js';
import type { Messages } from './messages.js';
import { Panel } from './panel.js';
import { checkSomeOptions, orReport, readOptions, readReturnUrl } from './settings.js';

declare global {
  interface HTMLElementTagNameMap {
    'till-payment': TillPaymentElement;
  }
  interface GlobalEventHandlersEventMap {
    /** A `<till-payment>` has a new snapshot. */
    'till-change': CustomEvent<Snapshot>;
    /** The payment of a `<till-payment>` has ended, paid or not. */
    'till-finish': CustomEvent<Snapshot>;
  }
}

const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * `<till-payment base-url token lang return-url>`: a whole payment panel.
 * It dispatches `till-change` with each new snapshot, and `till-finish` when the payment has ended.
 */
export class TillPaymentElement extends Base {
  /** @internal */
  static observedAttributes = ['base-url', 'token', 'url', 'fields', 'statuses', 'return-url', 'lang'];

  readonly #panel = new Panel(this.attachShadow({ mode: 'open' }), () => this.refresh());
  readonly #pageLanguage = new MutationObserver(() => this.#draw());
  #options: Partial<WatchOptions> = {};
  #messages: Partial<Messages> = {};
  #returnUrl: string | undefined;
  #misconfigured = false;
  #updateQueued = false;
  #snapshot = LOADING;
  #followed: { key: string; signal: WatchOptions['signal']; share: WatchShare } | undefined;
  #unsubscribe: (() => void) | undefined;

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
    this.#followed?.share.refresh();
  }

  /** @internal */
  connectedCallback(): void {
    this.#pageLanguage.observe(this.ownerDocument, { attributeFilter: ['lang'], subtree: true });
    this.#queueUpdate();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#pageLanguage.disconnect();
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
      if (this.isConnected) return this.#update();
      this.#leave();
      this.#panel.rest();
    });
  }

  #update(): void {
    const configured = orReport(() => {
      this.#adoptEarlyProperties();
      this.#follow(readOptions(this, this.#options));
      return true;
    });
    if (!configured) this.#follow(undefined);
    this.#misconfigured = !configured;
    this.#returnUrl = orReport(() => readReturnUrl(this));
    this.#draw();
    // A payment that has ended stays so, even if the element was out of the page for a while.
    if (this.#snapshot.phase === 'finished') return;
    this.#unsubscribe ??= this.#followed?.share.subscribe(() => this.#receive());
    this.#receive();
  }

  /** A property set before the tag was defined hides the accessor of the same name. */
  #adoptEarlyProperties(): void {
    for (const name of ['options', 'messages']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  #follow(options: WatchOptions | undefined): void {
    const key = options ? watchKey(options) : '';
    if (key === this.#followed?.key && options?.signal === this.#followed.signal) return;
    const samePayment = key === this.#followed?.key;
    this.#leave();
    this.#followed = options && {
      key,
      signal: options.signal,
      share: shareWatch(options, () => this.#options.fetch),
    };
    if (!samePayment) this.#snapshot = LOADING;
  }

  #leave(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  #receive(): void {
    const detail = this.#followed?.share.getSnapshot() ?? LOADING;
    if (detail === this.#snapshot) return;
    this.#snapshot = detail;
    this.#draw();
    const event = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent('till-change', event));
    if (detail.phase === 'finished') this.dispatchEvent(new CustomEvent('till-finish', event));
  }

  #draw(): void {
    this.#panel.show({
      snapshot: this.#snapshot,
      misconfigured: this.#misconfigured,
      words: wordsFor(this, this.#messages),
      returnUrl: this.#returnUrl,
    });
  }
}
