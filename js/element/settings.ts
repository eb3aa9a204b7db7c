import { refuse } from '../common/options.js';
import type { WatchOptions } from '../index.js';
import type { Attributes } from './attributes.js';
import { contactLink, pageLink } from './links.js';

/** Where the panel's links to the shop lead. */
export interface Links {
  returnUrl?: string | undefined;
  returnTarget?: string | undefined;
  supportUrl?: string | undefined;
}

/** The attributes and the `options` property together, or `undefined` while they name no payment. */
export function readOptions(
  attributes: Attributes,
  property: Partial<WatchOptions>,
): WatchOptions | undefined {
  const { baseUrl, token, url, fields, statuses, decimals } = attributes;
  const outranking = Object.fromEntries(Object.entries(property).filter(([, value]) => value !== undefined));
  const options = { baseUrl, token, url, fields, statuses, decimals, ...outranking };
  return options.token || options.url ? options : undefined;
}

/** The links' attributes. A wrong one is reported, and left out. */
export function readLinks({ returnUrl, returnTarget, supportUrl }: Attributes): Links {
  return {
    returnUrl: orReport(
      () => returnUrl && (pageLink(returnUrl) ?? refuse('return-url must be an http or https URL')),
    ),
    returnTarget,
    supportUrl: orReport(
      () =>
        supportUrl &&
        (contactLink(supportUrl) ?? refuse('support-url must be an http, https, mailto or tel URL')),
    ),
  };
}

/** An attribute has no caller to throw to, so a wrong one is reported as an uncaught error. */
export function orReport<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
    return undefined;
  }
}
