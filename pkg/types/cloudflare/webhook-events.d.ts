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
/** The Durable Object behind `durableObjectStore`. Export it from your Worker, and list it in `new_sqlite_classes`. */
export declare class WebhookEvents {
    #private;
    constructor(state: {
        storage: Storage;
    });
    /** Answers `durableObjectStore`. */
    fetch(request: Request): Promise<Response>;
    /** Removes expired events, even if no more come. */
    alarm(): Promise<void>;
}
export {};
