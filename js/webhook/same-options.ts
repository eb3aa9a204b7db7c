type Members = Record<string, unknown>;

const isPlain = (value: unknown): value is Members =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/**
 * A copy of options that later changes to them do not reach. Bytes are left out, so nothing is the same as them.
 * @internal
 */
export function snapshot(value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (!isPlain(value)) return Symbol();
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, snapshot(member)]));
}

/**
 * Whether `value` equals the one that `earlier` is a snapshot of.
 * @internal
 */
export function isSame(value: unknown, earlier: unknown): boolean {
  if (value === earlier) return true;
  if (!isPlain(value) || !isPlain(earlier)) return false;
  for (const name in value) if (!(name in earlier && isSame(value[name], earlier[name]))) return false;
  for (const name in earlier) if (!(name in value)) return false;
  return true;
}
