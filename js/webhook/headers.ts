import { textOf } from './body.js';

/** A `Headers`, or a plain object with names in any letter case, such as Node's `request.headers`. */
export type HeaderSource = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;

const isHeaders = (headers: HeaderSource): headers is Headers => typeof headers.get === 'function';

/**
 * What the core asks for the headers that a scheme needs, by their lower-case names.
 * @internal
 */
export interface HeaderLookup {
  /** The name comes as ASCII bytes. */
  get(name: Uint8Array): string | undefined;
}

/** There is a limit since, in one scheme, the sender says which headers to read. */
const MOST_KEPT_NAMES = 32;
const keptNames: string[] = [];

/** Making a string takes longer than looking its header up, so each name is made once. */
function nameOf(bytes: Uint8Array): string {
  for (const name of keptNames) {
    let at = 0;
    while (at < bytes.length && name.charCodeAt(at) === bytes[at]) at++;
    if (at === bytes.length && at === name.length) return name;
  }
  const name = textOf(bytes);
  if (keptNames.length < MOST_KEPT_NAMES) keptNames.push(name);
  return name;
}

/** @internal */
export const lookupIn = (headers: HeaderSource): HeaderLookup => ({
  get: (name) => headerIn(headers, nameOf(name)),
});

const headerIn = (headers: HeaderSource, name: string): string | undefined =>
  asText(isHeaders(headers) ? headers.get(name) : (headers[name] ?? inAnyCase(headers, name)));

/**
 * The name of each header, once and in lower case.
 * @internal
 */
export function namesIn(headers: HeaderSource): string[] {
  const pairs = isHeaders(headers) ? [...headers] : Object.entries(headers);
  return [...new Set(pairs.map(([name]) => name.toLowerCase()))];
}

/** A plain object's value as `Headers` would give it. */
function asText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(asText).join(', ');
  return typeof value === 'number' ? String(value) : undefined;
}

function inAnyCase(headers: Readonly<Record<string, unknown>>, name: string): unknown {
  for (const key in headers) {
    if (key.length === name.length && key.toLowerCase() === name) return headers[key];
  }
  return undefined;
}
