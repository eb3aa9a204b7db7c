import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasMethods } from '../../common/options.js';
import type { TillOptions } from '../../till/options.js';
import type { Provider } from '../../till/provider/types.js';

const isProvider = (value: unknown): value is Provider => hasMethods(value, 'create', 'read');

/** A client has a method named `provider`, and a till a list named `providers`. Neither is options. */
const isOptions = (value: unknown): value is TillOptions =>
  !hasMethods(value, 'checkout') &&
  ['provider', 'providers'].some((name) => typeof Object(value)[name] === 'object');

/** The till's options in a module. The default export comes first, and options come before a bare provider. */
export async function loadOptions(path: string): Promise<TillOptions> {
  const { default: first, ...named } = await import(pathToFileURL(resolve(path)).href);
  for (const exports of [
    { default: typeof first === 'function' ? await first(process.env) : first },
    named,
  ]) {
    for (const fits of [isOptions, isProvider]) {
      const [found, another] = Object.entries(exports).filter(([, value]) => fits(value));
      if (!found) continue;
      if (another)
        throw new Error(`${path} exports both ${found[0]} and ${another[0]}; make one the default export`);
      return (isProvider(found[1]) ? { provider: found[1] } : found[1]) as TillOptions;
    }
  }
  throw new Error(
    `${path} exports neither a provider nor a till's options, with provider or providers. For Dedyx or xh, export api.provider(…)`,
  );
}

/** The names of the providers to examine: the one that was asked for, or else all. A single `provider` has none. */
export function namesToExamine(
  { providers }: TillOptions,
  wanted: string | undefined,
): (string | undefined)[] {
  const names = Object.keys(providers ?? {});
  if (wanted === undefined) return names.length > 0 ? names : [undefined];
  if (names.includes(wanted)) return [wanted];
  throw new Error(
    names.length > 0
      ? `--provider must be one of ${names.join(', ')}`
      : 'the module has one provider, so leave out --provider',
  );
}
