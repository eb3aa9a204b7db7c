import { refuse } from '../common/options.js';
import type { WatchOptions } from '../index.js';
import { checkWatchOptions } from '../watch/options.js';

/** Templates leave white space around a value, and write an empty one for a value not yet known. */
const attribute = (element: Element, name: string) => element.getAttribute(name)?.trim() || undefined;

function jsonAttribute(element: Element, name: string): unknown {
  const json = attribute(element, name);
  try {
    return json && JSON.parse(json);
  } catch (error) {
    refuse(`the ${name} attribute must be JSON (${error}); an object goes in the options property`);
  }
}

/** Checks options that the attributes may yet complete. */
export function checkSomeOptions(options: Partial<WatchOptions>): Partial<WatchOptions> {
  const { baseUrl = '/', token = 'any', url } = options;
  checkWatchOptions(url ? options : { ...options, baseUrl, token });
  return options;
}

/** The attributes and the `options` property together, or `undefined` while they name no payment. */
export function readOptions(element: Element, property: Partial<WatchOptions>): WatchOptions | undefined {
  const options = {
    baseUrl: attribute(element, 'base-url'),
    token: attribute(element, 'token'),
    url: attribute(element, 'url'),
    fields: jsonAttribute(element, 'fields'),
    statuses: jsonAttribute(element, 'statuses'),
    ...Object.fromEntries(Object.entries(property).filter(([, value]) => value !== undefined)),
  };
  return options.token || options.url ? (options as WatchOptions) : undefined;
}

/** The `return-url` attribute, made absolute. */
export function readReturnUrl(element: Element): string | undefined {
  const href = attribute(element, 'return-url');
  if (!href) return undefined;
  const link = Object.assign(document.createElement('a'), { href });
  return /^https?:$/.test(link.protocol) ? link.href : refuse('return-url must be an http or https URL');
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
