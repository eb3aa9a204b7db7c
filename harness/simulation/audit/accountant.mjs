// Reads the whole ledger as an accountant does: each day once it is final, and all of it at the end.
import { DAY, HOUR, START, sleep } from '../../clock.mjs';
import { entryText } from '../journal.mjs';

/** A day is final three days after its end. An entry whose process died may take a little longer to be listed. */
const FINAL_AFTER_MS = 3 * DAY + 4 * HOUR;

/** Some of the texts that only one of the lists has. */
function differences(a, b) {
  const [inA, inB] = [new Set(a), new Set(b)];
  return [...a.filter((text) => !inB.has(text)), ...b.filter((text) => !inA.has(text))]
    .slice(0, 3)
    .join('\n');
}

export class Accountant {
  #till;
  /** The texts of the entries in the days that are closed. */
  #closed = [];
  #closedUntil = START;

  constructor(till) {
    this.#till = till;
  }

  async #list(period) {
    const entries = [];
    for await (const entry of this.#till.ledger(period)) entries.push(entry);
    return entries;
  }

  async closeEachDay(isOver) {
    while (!isOver()) {
      const [from, to] = [this.#closedUntil, this.#closedUntil + DAY];
      await sleep(to + FINAL_AFTER_MS - Date.now());
      this.#closed.push(...(await this.#list({ from, to })).map(entryText));
      this.#closedUntil = to;
    }
  }

  /** Each fault's name and details. `ofOrders` are the entries of all orders' own ledgers. */
  async faults(ofOrders) {
    const all = await this.#list();
    const closed = all.filter(({ at }) => at < this.#closedUntil);
    const findings = {
      ledgerMislisted: differences(all.map(entryText), ofOrders.map(entryText)),
      closedDayChanged: differences(closed.map(entryText), this.#closed),
      ledgerOutOfOrder: all.find(({ at }, place) => at < all[place - 1]?.at)?.id,
      entryIdRepeated: new Set(all.map(({ id }) => id)).size < all.length && 'in the whole ledger',
    };
    return Object.entries(findings).filter(([, details]) => details);
  }
}
