/** A `Headers`, or a plain object with names in any letter case, such as Node's `request.headers`. */
export type HeaderSource = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;

/** @internal */
export const isHeaders = (headers: HeaderSource): headers is Headers => typeof headers.get === 'function';

/**
 * A plain object's value as `Headers` would give it.
 * @internal
 */
export function headerText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(headerText).join(', ');
  return typeof value === 'number' ? String(value) : '';
}

/**
 * The value under the first of these lower-case `names` that has one, or else empty text.
 * @internal
 */
export function findHeader(headers: HeaderSource, names: readonly string[]): string {
  for (const name of names) {
    const value = headerText(
      isHeaders(headers) ? headers.get(name) : (headers[name] ?? inAnyCase(headers, name)),
    );
    if (value) return value;
  }
  return '';
}

function inAnyCase(headers: Readonly<Record<string, unknown>>, name: string): unknown {
  for (const key in headers) {
    if (key.length === name.length && key.toLowerCase() === name) return headers[key];
  }
  return undefined;
}
