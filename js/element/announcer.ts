import { html } from './dom.js';

/** Says a text to screen readers. */
export type Announce = (text: string) => void;

/** The panel's one live region. It outlives every view, since screen readers ignore a region that is new. */
export class Announcer {
  readonly element = html('div', { class: 'unseen', role: 'status' });
  #sameTick = false;

  /** Replaces what was said before, except in the same tick, when that has not been read yet. */
  readonly announce: Announce = (text) => {
    if (!this.#sameTick) this.element.replaceChildren();
    this.element.append(html('p', {}, text));
    this.#sameTick = true;
    void Promise.resolve().then(() => {
      this.#sameTick = false;
    });
  };
}
