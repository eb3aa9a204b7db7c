import type { Snapshot, WatchOptions } from '../index.js';
import { ElementWithAttributes } from './attributes.js';
import type { Messages } from './messages.js';
import type { View } from './view.js';
declare global {
    interface HTMLElementTagNameMap {
        'till-payment': TillPaymentElement;
    }
    interface GlobalEventHandlersEventMap {
        /** A `<till-payment>` has a new snapshot. */
        'till-change': CustomEvent<Snapshot>;
        /** The payment of a `<till-payment>` has ended, paid or not. It comes once, though late money or a refund may follow. */
        'till-finish': CustomEvent<Snapshot>;
        /** A `<till-payment>` shows another view. */
        'till-view': CustomEvent<{
            view: View;
        }>;
    }
}
/**
 * `<till-payment>`: a whole payment panel. It dispatches `till-change` with each new snapshot, `till-view`
 * with each new view, and `till-finish` when the payment has ended.
 */
export declare class TillPaymentElement extends ElementWithAttributes {
    #private;
    constructor();
    /** Any of `watchPayment`'s options. They outrank the attributes. */
    get options(): Partial<WatchOptions>;
    set options(options: Partial<WatchOptions> | undefined);
    /** Replacements for any of the panel's texts. */
    get messages(): Partial<Messages>;
    set messages(messages: Partial<Messages> | undefined);
    /** The snapshot that the panel shows. */
    get snapshot(): Snapshot;
    /** Checks now, and restarts a watch in phase `error`. */
    refresh(): void;
}
