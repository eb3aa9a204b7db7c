import type { Snapshot } from '../index.js';
import type { Announce } from './announcer.js';
import { button, html, setText } from './dom.js';
import { icon } from './icons.js';
import { fill, type Words } from './language.js';

function nextCheckText(ms: number, words: Words): string {
  if (ms <= 0) return words.checkingNow;
  const seconds = Math.ceil(ms / 1000);
  const format = new Intl.RelativeTimeFormat(words.language);
  const when =
    seconds > 90 ? format.format(Math.round(seconds / 60), 'minute') : format.format(seconds, 'second');
  return fill(words.nextCheck, 'when', when);
}

/** The notice that checks are failing. It stands outside the card, as it says nothing about the payment. */
export class Connection {
  readonly #problem = html('strong');
  readonly #next = html('span');
  readonly #button: HTMLElement;
  readonly element: HTMLElement;

  constructor(
    private readonly announce: Announce,
    checkNow: () => void,
  ) {
    this.#button = button({ part: 'button check-now' }, checkNow);
    const message = html('div', {}, icon('retry'), html('p', {}, this.#problem, this.#next));
    this.element = html('div', { part: 'connection', hidden: '' }, message, this.#button);
  }

  update({ phase, error, retryAt }: Snapshot, now: number, words: Words): void {
    // Nobody sees a paused page, and on its return the trouble may or may not be over.
    if (phase === 'paused') return;
    const wasShown = !this.element.hidden;
    this.element.hidden = phase !== 'retrying';
    if (wasShown && phase === 'watching') this.announce(words.connectionRestored);
    if (phase !== 'retrying') return;

    const busy = error?.code === 'rate_limited';
    const problem = busy ? words.connectionBusy : words.connectionTrouble;
    setText(this.#problem, problem);
    setText(this.#next, nextCheckText((retryAt ?? now) - now, words));
    setText(this.#button, words.checkNow);
    // Nothing shortens a rate limit's wait, so the button would do nothing.
    this.#button.hidden = busy;
    if (!wasShown) this.announce(problem);
  }
}
