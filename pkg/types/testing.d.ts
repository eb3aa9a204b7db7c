export type { EventStore, QueuePlace, QueueRange, Records, RecordWrite, ScanPage, ScanRange, Store, StoredRecord, WaitOptions, } from './common/store.js';
export { type StoreCheck, storeConformance } from './testing/conformance.js';
export { type ProviderCheck, providerConformance } from './testing/provider-conformance.js';
export type { ProviderConformanceOptions } from './testing/provider-options.js';
