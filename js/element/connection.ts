import { tillReplyOf } from '../watch/till-reply.js';
import type { Announce } from './announcer.js';
import { button, html, setText } from './dom.js';
import { icon } from './icons.js';
import type { Words } from './language.js';
import type { Seen } from './seen.js';
import type { State } from './state.js';

/** Both notices keep a buyer from paying twice. Over "Payment received", they would only raise doubts. */
const isPaid = ({ view }: Seen) => view === 'paid';

function nextCheckText(ms: number, words: Words): string {
  if (ms <= 0) return words.checkingNow;
  const seconds = Math.ceil(ms / 1000);
  const format = new Intl.RelativeTimeFormat(words.language);
  const when =
    seconds > 90 ? format.format(Math.round(seconds / 60), 'minute') : format.format(seconds, 'second');
  return words.nextCheck.split('{when}').join(when);
}

/** The notice that checks are failing. It stands outside the card, as it says nothing about the payment. */
export class Connection {
  readonly #problem = html('strong');
  readonly #caution = html('p');
  readonly #next = html('span');
  readonly #button: HTMLElement;
  readonly element: HTMLElement;

  constructor(
    private readonly announce: Announce,
    checkNow: () => void,
  ) {
    this.#button = button({ part: 'button check-now' }, checkNow);
    const message = html('div', {}, this.#problem, this.#caution, this.#next);
    this.element = html('div', { part: 'connection', hidden: '' }, icon('retry'), message, this.#button);
  }

  /** Shows the notice while checks are failing, whether the panel's own or those of its till. */
  update({ snapshot: { phase, payment, error, retryAt }, seen, words }: State, now: number): void {
    // Nobody sees a paused page, and on its return the trouble may or may not be over.
    if (phase === 'paused') return;
    const wasShown = !this.element.hidden;
    const isFailing = Boolean(error || tillReplyOf(payment)?.stale);
    const isShown = isFailing && phase !== 'error' && phase !== 'stopped' && !isPaid(seen);
    this.element.hidden = !isShown;
    if (wasShown && payment && !isFailing) this.announce(words.connectionRestored);
    if (!isShown) return;

    const problem = error?.code === 'rate_limited' ? words.connectionBusy : words.connectionTrouble;
    setText(this.#problem, problem);
    setText(this.#caution, words.doNotPayAgain);
    setText(this.#next, retryAt === null ? '' : nextCheckText(retryAt - now, words));
    setText(this.#button, words.checkNow);
    // Nothing shortens a wait that the server asked for, so the button would do nothing.
    this.#button.hidden = Boolean(error?.serverAskedToWait);
    if (!wasShown) this.announce(problem);
  }
}

/** The notice that the card may be out of date, while the check after a buyer's return is under way. */
export class Recheck {
  readonly #title = html('strong');
  readonly #caution = html('span');
  readonly element = html(
    'div',
    { part: 'recheck', hidden: '' },
    icon('spinner'),
    html('p', {}, this.#title, this.#caution),
  );

  /** A watch that is loading or retrying already says that it is checking. */
  update({ rechecking, snapshot, seen, words }: State): void {
    const shown = rechecking && !snapshot.error && seen.view !== 'loading' && !isPaid(seen);
    this.element.hidden = !shown;
    setText(this.#title, shown ? words.checkingNow : '');
    setText(this.#caution, shown ? words.doNotPayAgain : '');
  }
}
