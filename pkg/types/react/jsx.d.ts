import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TillPaymentElement } from '../element/till-payment.js';
import type { View } from '../element/view.js';
import type { Fields, Snapshot, Statuses } from '../index.js';
/** What `<till-payment>` takes in JSX. React sets its properties and listeners from version 19. */
export interface TillPaymentProps extends DetailedHTMLProps<HTMLAttributes<TillPaymentElement>, TillPaymentElement>, Partial<Pick<TillPaymentElement, 'options' | 'messages'>> {
    /** The provider's address. */
    'base-url'?: string | undefined;
    /** The payment's public token. */
    token?: string | undefined;
    /** Any status URL, in place of `base-url` and `token`. */
    url?: string | undefined;
    /** The `fields` option, as JSON or, from React 19, as an object. */
    fields?: Fields | string | undefined;
    /** The `statuses` option, as JSON or, from React 19, as an object. */
    statuses?: Statuses | string | undefined;
    /** For amounts in minor units: with 8, `50000` is shown as `0.0005`. */
    decimals?: number | string | undefined;
    /** Whether to ask for the rest of a part payment. Set it only if the provider adds transfers up. */
    'top-up'?: boolean | undefined;
    /** Where the link back to the shop leads. A till's reply outranks it. */
    'return-url'?: string | undefined;
    /** That link's `target`, such as `_top` for a panel in a frame. */
    'return-target'?: string | undefined;
    /** Where a buyer can reach the shop: a page, or a `mailto:` or `tel:` link. */
    'support-url'?: string | undefined;
    /** Overrides the device's choice. */
    theme?: 'light' | 'dark' | undefined;
    /** Called with each new snapshot. */
    'ontill-change'?: ((event: CustomEvent<Snapshot>) => void) | undefined;
    /** Called with each new view. */
    'ontill-view'?: ((event: CustomEvent<{
        view: View;
    }>) => void) | undefined;
    /** Called once, when the payment has ended, paid or not. */
    'ontill-finish'?: ((event: CustomEvent<Snapshot>) => void) | undefined;
}
declare module 'react' {
    namespace JSX {
        interface IntrinsicElements {
            'till-payment': TillPaymentProps;
        }
    }
}
