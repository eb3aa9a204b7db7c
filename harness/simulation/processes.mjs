// The shop's servers: eight processes on one store, which is sometimes slow and sometimes fails.
import { sleep } from '../clock.mjs';
import { anyOf, chance } from '../random.mjs';

/** The chance that a process dies just before, or just after, a call to the store, the provider or a hook. */
const DEATH_RATE = 1 / 2000;
const STORE_FAILURE_RATE = 1 / 4000;
const SLOW_STORE_RATE = 1 / 25;
/** How many times likelier a death or a store's failure is during a call that is `imperilled`. */
const PERIL = 20;

/** Whatever a process learnt this long before a mishap, it may not have stored. */
const DOUBT_MS = 20_000;

export const never = () => new Promise(() => {});

/** Stands for a process to which nothing ever happens. */
export const IMMORTAL = { mortal: (work) => work, connect: (store) => store };

/** A dead one does nothing more, not even a `finally`, because all its calls hang. */
class Process {
  #isDead = false;
  #recent = [];
  #callers = new Set();
  #onDeath;
  #perils = 0;

  constructor(onDeath) {
    this.#onDeath = onDeath;
  }

  /** Ends a fact of the journal now. It is put in doubt if this process fails before it can have stored it. */
  learn(fact) {
    fact.to = Date.now();
    fact.isInDoubt ||= this.#isDead;
    while (this.#recent[0]?.to < fact.to - DOUBT_MS) this.#recent.shift();
    this.#recent.push(fact);
    return fact;
  }

  /** Settles as `work` does, and until then has far worse luck. */
  imperilled(work) {
    this.#perils++;
    return work.finally(() => this.#perils--);
  }

  #meets(rate) {
    return chance(this.#perils > 0 ? PERIL * rate : rate);
  }

  #stumble() {
    for (const fact of this.#recent) fact.isInDoubt ||= fact.to >= Date.now() - DOUBT_MS;
  }

  #survives() {
    if (!this.#isDead && this.#meets(DEATH_RATE)) {
      this.#isDead = true;
      this.#stumble();
      this.#onDeath();
      for (const hangUp of this.#callers) hangUp(new Error('the process died'));
    }
    return !this.#isDead;
  }

  /** `work` as this process calls it. */
  mortal(work) {
    return async (...args) => {
      if (!this.#survives()) return never();
      try {
        return await work(...args);
      } finally {
        if (!this.#survives()) await never();
      }
    };
  }

  /** The store as this process reaches it. */
  connect(store) {
    const hazard = () => {
      if (chance(SLOW_STORE_RATE)) return sleep(Math.random() * 150);
      if (!this.#meets(STORE_FAILURE_RATE)) return undefined;
      this.#stumble();
      throw new Error('the store is down');
    };
    const remote =
      (work) =>
      async (...args) => {
        await hazard();
        if (!this.#survives()) return never();
        const answer = await work(...args);
        await hazard();
        return this.#survives() ? answer : never();
      };
    const all = (methods) =>
      Object.fromEntries(Object.entries(methods).map(([name, work]) => [name, remote(work)]));
    return { ...all(store), records: (name) => all(store.records(name)) };
  }

  /** Settles as `work` does, or rejects if the process dies first. */
  serve(work) {
    return new Promise((resolve, reject) => {
      this.#callers.add(reject);
      work.then(resolve, reject).then(() => this.#callers.delete(reject));
    });
  }
}

/** Gives a function that runs `work(till, process)` on any of the processes. A new one replaces each that dies. */
export function crashingProcesses(makeTill, onDeath) {
  function boot(slot) {
    const process = new Process(() => {
      onDeath();
      running[slot] = boot(slot);
    });
    return { process, till: makeTill(process) };
  }
  const running = Array.from({ length: 8 }, (_, slot) => boot(slot));
  return (work) => {
    const { till, process } = anyOf(running);
    return process.serve(work(till, process));
  };
}
