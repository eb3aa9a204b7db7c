import { anyOf, chance } from './random.mjs';
import { tillOn } from './till.mjs';

/** The chance that a process dies just before, or just after, a call to the store, the provider or a hook. */
const DEATH_RATE = 1 / 1000;

/**
 * Eight simulated processes, each with a till, which die at random until `totals.faultsAreOver`. A dead one
 * does nothing more, not even a `finally`, because all its calls hang. Another takes its place.
 */
export function crashingProcesses({ store, fetch, ...account }, hooks, totals) {
  function boot(slot) {
    let isDead = false;
    let die;
    const died = new Promise((resolve) => (die = resolve));
    function survives() {
      if (!isDead && !totals.faultsAreOver && chance(DEATH_RATE)) {
        isDead = true;
        totals.deaths++;
        processes[slot] = boot(slot);
        die(null);
      }
      return !isDead;
    }
    const never = () => new Promise(() => {});
    const mayCrash =
      (work) =>
      async (...args) => {
        if (!survives()) return never();
        try {
          return await work(...args);
        } finally {
          if (!survives()) await never();
        }
      };
    const allMayCrash = (methods) =>
      Object.fromEntries(Object.entries(methods).map(([name, work]) => [name, mayCrash(work)]));
    const ownStore = { ...allMayCrash(store), records: (name) => allMayCrash(store.records(name)) };
    const till = tillOn(
      { ...account, store: ownStore, fetch: mayCrash(fetch) },
      { ...allMayCrash(hooks), onError() {} },
    );
    return { till, died };
  }
  const processes = Array.from({ length: 8 }, (_, slot) => boot(slot));

  /** Runs `work` on any process. It resolves with `null` if that dies first. */
  return (work) => {
    const { till, died } = anyOf(processes);
    return Promise.race([work(till), died]);
  };
}
