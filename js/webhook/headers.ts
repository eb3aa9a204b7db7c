/** A `Headers`, or a plain object with names in any letter case, such as Node's `request.headers`. */
export type HeaderSource = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;

const isHeaders = (headers: HeaderSource): headers is Headers => typeof headers.get === 'function';

/**
 * What the core asks for the headers that a scheme needs, by their lower-case names.
 * @internal
 */
export interface HeaderLookup {
  /** The name comes as ASCII bytes: `TextDecoder` takes longer over so few than the lookup itself. */
  get(name: Uint8Array): string | undefined;
}

/** @internal */
export const lookupIn = (headers: HeaderSource): HeaderLookup => ({
  get: (name) => headerIn(headers, Reflect.apply(String.fromCharCode, null, name)),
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
