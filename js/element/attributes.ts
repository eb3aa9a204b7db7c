import { refuse } from '../common/options.js';
import type { Fields, Statuses } from '../index.js';
import { checkSomeOptions } from '../watch/options.js';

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

/** Turns an attribute's trimmed text, or `undefined` if it is absent, into its property's value. */
type Reader = (text: string | undefined, name: string) => unknown;

/** Templates write an empty attribute for a value that is not known yet. */
const asText: Reader = (text) => text || undefined;
const asNumber: Reader = (text) => (text ? Number(text) : undefined);
/** Vue and React 18 write `false` as text. */
const asFlag: Reader = (text) => text !== undefined && text !== 'false';
const asJson: Reader = (text, name) => {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    refuse(`the ${name} attribute must be JSON (${error})`);
  }
};

const READERS: Record<keyof Attributes, Reader> = {
  baseUrl: asText,
  token: asText,
  url: asText,
  fields: asJson,
  statuses: asJson,
  decimals: asNumber,
  topUp: asFlag,
  returnUrl: asText,
  returnTarget: asText,
  supportUrl: asText,
  theme: asText,
};

const attributeOf = (property: string) => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** @internal */
export const PROPERTY_NAMES = Object.keys(READERS);
/** @internal */
export const ATTRIBUTE_NAMES = PROPERTY_NAMES.map(attributeOf);

/** JSON has no functions, so an object that was assigned is kept for as long as its attribute is unchanged. */
function accessors(property: string, read: Reader): PropertyDescriptor & ThisType<Element> {
  const name = attributeOf(property);
  const assigned = new WeakMap<Element, { object: object; json: string }>();
  return {
    configurable: true,
    get() {
      const text = this.getAttribute(name);
      const kept = assigned.get(this);
      return kept?.json === text ? kept.object : read(text?.trim(), name);
    },
    set(value: unknown) {
      assigned.delete(this);
      if (value === undefined || value === null || value === false) return this.removeAttribute(name);
      if (read !== asJson || typeof value !== 'object') {
        return this.setAttribute(name, value === true ? '' : String(value));
      }
      checkSomeOptions({ [property]: value });
      const json = JSON.stringify(value);
      assigned.set(this, { object: value, json });
      this.setAttribute(name, json);
    },
  };
}

/** An element that has a property for each attribute. On a server, which has no DOM, it is a plain class. */
export const ElementWithAttributes = class extends (globalThis.HTMLElement ??
  Object) {} as new () => HTMLElement & Attributes;

for (const [property, read] of Object.entries(READERS)) {
  Object.defineProperty(ElementWithAttributes.prototype, property, accessors(property, read));
}
