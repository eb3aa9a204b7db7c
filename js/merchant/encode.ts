import { refuse } from '../common/options.js';
import { isRecord } from './options.js';

const PLAIN_KINDS = ['Object', 'Array', 'String', 'Boolean'];

/** The text of a body. It is made once, so changing the object later cannot change a retry. */
export function encodeBody(body: unknown): string {
  if (typeof body === 'string') return body;
  if (!isRecord(body) && !Array.isArray(body)) refuse('body must be a plain object, an array or JSON text');
  const paths = new Map<unknown, string[]>();
  return JSON.stringify(body, function (this: Record<string, unknown>, name, value: unknown) {
    const parent = paths.get(this);
    const path = parent ? [...parent, name] : [];
    const fault = lostInJson(value, this[name], Array.isArray(this));
    if (fault) refuse(`"${name}" in the body is ${fault}${path.length > 1 ? ` (at ${path.join('.')})` : ''}`);
    if (typeof value === 'object') paths.set(value, path);
    return value;
  });
}

/** Names a value that JSON would silently send as `null` or `{}`. `given` is the value before its `toJSON`. */
function lostInJson(value: unknown, given: unknown, isInArray: boolean): string | undefined {
  const kind = Object.prototype.toString.call(value === null ? given : value).slice('[object '.length, -1);
  switch (kind) {
    case 'Number':
      return Number.isFinite(Number(value)) ? undefined : String(value);
    case 'BigInt':
      return 'a bigint; send it as a string';
    case 'Date':
      return 'an invalid Date';
    case 'Promise':
      return 'a promise; await it first';
  }
  // An object leaves such a member out, as is expected. An array cannot.
  if (['undefined', 'function', 'symbol'].includes(typeof value)) {
    return isInArray ? `of type ${typeof value}` : undefined;
  }
  const isOpaque = typeof value === 'object' && value !== null && !PLAIN_KINDS.includes(kind);
  const isLost = isOpaque && (ArrayBuffer.isView(value) || Object.keys(value).length === 0);
  return isLost ? `of type ${kind}, which JSON cannot hold` : undefined;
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
