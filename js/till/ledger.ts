// Lists the ledger from the entries' own records, so that no order need be opened.
import { checkOptions, refuse } from '../common/options.js';
import type { QueuePlace } from '../common/store.js';
import { periodRules } from './arguments.js';
import { core, opening } from './core.js';
import type { LedgerEntry } from './order-types.js';
import { toEntry } from './order-view.js';
import { EVER, LEDGER_QUEUE } from './records.js';
import type { Setup } from './setup.js';
import type { Period } from './types.js';

/** A month of 10,000 entries then takes 21 queries, which even D1's free plan allows. */
const PAGE = 500;

/** An entry that cannot be read rejects, since books that leave one out would be false. */
export async function* ledger({ records, accounts }: Setup, period: Period): AsyncGenerator<LedgerEntry> {
  if (period instanceof Date) refuse('period must be { from, to }');
  checkOptions(period, periodRules, 'period');
  await accounts.learnNames();
  const { from, to } = period;
  const until = to === undefined ? EVER : Math.ceil(Number(to)) - 1;
  let after: QueuePlace | undefined =
    from === undefined ? undefined : { at: Math.ceil(Number(from)), key: '' };
  for (;;) {
    const places: QueuePlace[] = await records.collection.list(LEDGER_QUEUE, {
      until,
      limit: PAGE,
      after,
      withValues: true,
    });
    for (const { key, value } of places) {
      const text = value ?? (await records.collection.read(key))?.value ?? '';
      yield toEntry(
        opening(key, () => core().openEntry(text)),
        accounts,
      );
    }
    const last = places[PAGE - 1];
    if (!last) return;
    after = { key: last.key, at: last.at };
  }
}
