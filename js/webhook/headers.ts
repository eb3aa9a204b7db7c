/** A `Headers`, or a plain object with names in any letter case, such as Node's `request.headers`. */
export type HeaderSource = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;

const isHeaders = (headers: HeaderSource): headers is Headers => typeof headers.get === 'function';

/**
 * What the core asks for the headers that a scheme needs, by their lower-case names.
 * @internal
 */
export interface HeaderLookup {
  get(name: string): string | undefined;
}

/** @internal */
export const lookupIn = (headers: HeaderSource): HeaderLookup => ({
  get: (name) => asText(isHeaders(headers) ? headers.get(name) : (headers[name] ?? inAnyCase(headers, name))),
});

/**
 * Gives the same answer each time that it is asked, even if `headers` has changed since.
 * @internal
 */
export function rememberingLookupIn(headers: HeaderSource): HeaderLookup {
  const [lookup, answers] = [lookupIn(headers), new Map<string, string | undefined>()];
  return {
    get(name) {
      if (!answers.has(name)) answers.set(name, lookup.get(name));
      return answers.get(name);
    },
  };
}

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
