// Lets many calls that want the same fresh answer, such as copies of one webhook, do with a few runs.
import { sleep } from '../common/timers.js';

/** So many run side by side, and wait for nobody. */
const MOST_AT_ONCE = 3;
/** A Worker may cancel a run with no notice, so calls share no promise: each looks for its answer on a timer. */
const LOOK_EVERY_MS = 20;
const GIVEN_UP_AFTER_MS = 20_000;
const MOST_KEYS = 10_000;

/** The calls with one key that overlap. A run answers every call that had come when it began. */
interface Burst<Answer> {
  came: number;
  left: number;
  readonly runs: Set<{ answersUpTo: number; beganAt: number }>;
  last?: { answersUpTo: number; outcome: PromiseSettledResult<Answer> };
}

export class Bursts<Answer> {
  readonly #bursts = new Map<string, Burst<Answer>>();

  /** Settles as a run of `work` does that began after this call did. */
  async join(key: string, work: () => Promise<Answer>): Promise<Answer> {
    // A cancelled call never leaves its burst.
    if (this.#bursts.size >= MOST_KEYS) this.#bursts.clear();
    const burst: Burst<Answer> = this.#bursts.get(key) ?? { came: 0, left: 0, runs: new Set() };
    this.#bursts.set(key, burst);
    const outcome = await outcomeFor(++burst.came, burst, work);
    if (++burst.left === burst.came) this.#bursts.delete(key);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }
}

async function outcomeFor<Answer>(
  call: number,
  burst: Burst<Answer>,
  work: () => Promise<Answer>,
): Promise<PromiseSettledResult<Answer>> {
  for (;;) {
    if (burst.last && burst.last.answersUpTo >= call) return burst.last.outcome;
    const live = [...burst.runs].filter(({ beganAt }) => Date.now() < beganAt + GIVEN_UP_AFTER_MS);
    if (live.length < MOST_AT_ONCE && live.every(({ answersUpTo }) => answersUpTo < call)) break;
    await sleep(LOOK_EVERY_MS);
  }
  const run = { answersUpTo: burst.came, beganAt: Date.now() };
  burst.runs.add(run);
  const [outcome] = await Promise.allSettled([work()]);
  burst.runs.delete(run);
  if (run.answersUpTo > (burst.last?.answersUpTo ?? 0))
    burst.last = { answersUpTo: run.answersUpTo, outcome };
  return outcome;
}
