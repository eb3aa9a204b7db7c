export type { EventStore, QueuePlace, QueueRange, Records, RecordWrite, Store, StoredRecord, } from './common/store.js';
export { type StoreCheck, storeConformance } from './testing/conformance.js';
