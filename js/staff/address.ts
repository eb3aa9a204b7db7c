// Everything is routed by the query string, so links are relative and the page can be mounted at any path.

/** The values of a query string. Those that are `undefined` are left out. */
export type Params = Readonly<Record<string, string | number | undefined>>;

/** A link to another view of the staff page. */
export function link(params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** A request that is turned down, with a message for the person who made it. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The refusal of a value in the address. */
export const wrongValue = (name: string, value: string, expected: string): Refusal =>
  new Refusal(400, `“${value.slice(0, 80)}” is no good as “${name}”, which must be ${expected}.`);

/** A value that must be one of `choices`, or `undefined` if it is absent or empty. */
export function readChoice<Choice extends string>(
  query: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = query.get(name);
  if (!value) return undefined;
  if (!choices.includes(value as Choice)) throw wrongValue(name, value, `one of ${choices.join(', ')}`);
  return value as Choice;
}

export function readWholeNumber(query: URLSearchParams, name: string): number | undefined {
  const value = query.get(name);
  if (value === null) return undefined;
  if (!/^\d{1,15}$/.test(value)) throw wrongValue(name, value, 'a whole number');
  return Number(value);
}

/** A browser sends the password or cookie with another site's form too. Over plain HTTP it sends only `Origin`. */
export function isFromThisPage({ headers, url }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  const { origin, host } = new URL(url);
  return [origin, `https://${host}`].includes(headers.get('origin') ?? '');
}
