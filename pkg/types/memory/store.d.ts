import type { Store } from '../common/store.js';
/** A store for tests. It forgets on a restart, and each process or isolate has its own. */
export declare function memoryStore(): Store;
