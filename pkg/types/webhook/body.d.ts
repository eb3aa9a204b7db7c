/** A body exactly as it was received. */
export type RawBody = string | ArrayBuffer | ArrayBufferView;
