import type { Fields, Statuses } from '../index.js';
/** The attributes of `<till-payment>`, as properties: `base-url` is `baseUrl`. */
export interface Attributes {
    /** The provider's address. */
    baseUrl: string | undefined;
    /** The payment's public token. */
    token: string | undefined;
    /** Any status URL, such as a till's, in place of `baseUrl` and `token`. */
    url: string | undefined;
    /** Where each value is in the reply. The attribute holds it as JSON. */
    get fields(): Fields | undefined;
    set fields(fields: Fields | string | undefined);
    /** More status names for each outcome. The attribute holds them as JSON. */
    get statuses(): Statuses | undefined;
    set statuses(statuses: Statuses | string | undefined);
    /** For amounts in minor units: with 8, `50000` is shown as `0.0005`. */
    decimals: number | undefined;
    /** Whether to ask for the rest of a part payment. Set it only if the provider adds transfers up. */
    topUp: boolean;
    /** Where the link back to the shop leads. A till's reply outranks it. */
    returnUrl: string | undefined;
    /** That link's `target`, such as `_top` for a panel in a frame. */
    returnTarget: string | undefined;
    /** Where a buyer can reach the shop: a page, or a `mailto:` or `tel:` link. */
    supportUrl: string | undefined;
    /** Overrides the device's choice. */
    theme: 'light' | 'dark' | undefined;
}
/** An element that has a property for each attribute. On a server, which has no DOM, it is a plain class. */
export declare const ElementWithAttributes: new () => HTMLElement & Attributes;
