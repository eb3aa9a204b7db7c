import type { EventStore } from '../webhook/store.js';
/** The part of a `DurableObjectNamespace` that the store uses. */
export interface DurableObjectBinding {
    /** The id of the object with this name. */
    idFromName(name: string): unknown;
    /** The object with this id. */
    get(id: unknown): {
        fetch(url: string, init: {
            method: string;
            body: string;
        }): Promise<{
            ok: boolean;
            text(): Promise<string>;
        }>;
    };
}
/** The part of a `DurableObjectStorage` that `WebhookEvents` uses. */
interface Storage {
    sql: {
        exec(sql: string, ...values: unknown[]): {
            toArray(): Record<string, unknown>[];
        };
    };
    transactionSync<T>(run: () => T): T;
    getAlarm(): Promise<number | null>;
    setAlarm(time: number): Promise<void>;
}
/** An event store on 16 Durable Objects of the class `WebhookEvents`. */
export declare function durableObjectStore(binding: DurableObjectBinding): EventStore;
/** The Durable Object behind `durableObjectStore`. Export it from your Worker, and list it in `new_sqlite_classes`. */
export declare class WebhookEvents {
    #private;
    constructor(state: {
        storage: Storage;
    });
    /** Answers `durableObjectStore`. */
    fetch(request: Request): Promise<Response>;
    /** Removes expired records, even if no more events come. */
    alarm(): Promise<void>;
}
export {};
