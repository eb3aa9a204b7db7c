import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Tools live outside the checkout, since some take minutes to compile. */
export const cacheDir =
  process.env.TILLWATCH_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tillwatch');

/** Puts a folder first on the `PATH` of this process and its children. */
export function prependPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
