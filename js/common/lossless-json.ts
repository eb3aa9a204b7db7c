import { refuse } from './options.js';

const PLAIN_KINDS = ['Object', 'Array', 'String', 'Boolean'];

/** As `JSON.stringify`, but it refuses what JSON would silently lose. `subject` names the value in the error. */
export function losslessJson(subject: string, whole: unknown): string {
  const paths = new Map<unknown, string[]>();
  return JSON.stringify(whole, function (this: Record<string, unknown>, name, value: unknown) {
    const parent = paths.get(this);
    const path = parent ? [...parent, name] : [];
    const fault = lostInJson(value, this[name], Array.isArray(this));
    if (fault)
      refuse(`"${name}" in ${subject} is ${fault}${path.length > 1 ? ` (at ${path.join('.')})` : ''}`);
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
