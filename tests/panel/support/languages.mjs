import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readMessages } from '../../../scripts/build/panel.mjs';
import { root } from '../../../scripts/run.mjs';

const folder = join(root, 'js/element/messages');
const load = async (file) => [file.replace('.ts', ''), await readMessages(join(folder, file))];

/** The panel's texts in each language, from the source, since the package does not export them. */
export const LANGUAGES = Object.fromEntries(await Promise.all(readdirSync(folder).map(load)));
