import { losslessJson } from '../common/lossless-json.js';
import { refuse } from '../common/options.js';
import { isRecord } from './options.js';

/** The text of a body. It is made once, so changing the object later cannot change a retry. */
export function encodeBody(body: unknown): string {
  if (typeof body === 'string') return body;
  if (!isRecord(body) && !Array.isArray(body)) refuse('body must be a plain object, an array or JSON text');
  return losslessJson('the body', body);
}

/** A query string with its question mark, or nothing. */
export function encodeQuery(query: unknown = {}): string {
  if (!isRecord(query)) refuse('query must be a plain object');
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value ?? []].flat()) {
      if (typeof item !== 'string' && typeof item !== 'boolean' && !Number.isFinite(item)) {
        refuse(`query.${name} must be a string, a finite number, a boolean or a list of those`);
      }
      params.append(name, String(item));
    }
  }
  return params.size > 0 ? `?${params}` : '';
}
