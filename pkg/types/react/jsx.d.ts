import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TillPaymentElement } from '../element/till-payment.js';
import type { Snapshot } from '../index.js';
/** What `<till-payment>` takes in JSX. React sets its properties and listeners from version 19. */
export interface TillPaymentProps extends DetailedHTMLProps<HTMLAttributes<TillPaymentElement>, TillPaymentElement>, Partial<Pick<TillPaymentElement, 'options' | 'messages'>> {
    /** The provider's address. */
    'base-url'?: string | undefined;
    /** The payment's public token. */
    token?: string | undefined;
    /** Any status URL, in place of `base-url` and `token`. */
    url?: string | undefined;
    /** The `fields` option, as JSON. */
    fields?: string | undefined;
    /** The `statuses` option, as JSON. */
    statuses?: string | undefined;
    /** Where the link shown at the end leads. */
    'return-url'?: string | undefined;
    /** Overrides the device's choice. */
    theme?: 'light' | 'dark' | undefined;
    /** Called with each new snapshot. */
    'ontill-change'?: ((event: CustomEvent<Snapshot>) => void) | undefined;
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
