import { parseArgs } from 'node:util';
import { diagnoseCapture } from '../diagnose/diagnose.js';
import { type Scheme, type SchemeName, schemes } from '../webhook/schemes.js';
import { parseCapture, withoutTrailingSpaces } from './capture.js';
import { printable, readInput, requireSecret } from './input.js';

export const usage = `Usage: TILLWATCH_SECRET=… tillwatch diagnose [FILE] [--url URL]

Reads a captured HTTP request (its headers, an empty line, then its body) from FILE or standard input,
and prints the createVerifier options that verify it. Exits with 1 if none do.

  --url URL   The URL that you registered, in case it is signed (default: from the capture)`;

/** The options as code to paste. */
function asCode(found: SchemeName | Scheme, url: string | undefined): string {
  const { content, idField, idHeader } = typeof found === 'string' ? schemes[found] : found;
  const lines = [
    `scheme: ${JSON.stringify(found, null, 2).replaceAll('\n', '\n  ')},`,
    'secret: env.WEBHOOK_SECRET,',
    ...(content?.includes('{url}') ? [`url: ${JSON.stringify(url)},`] : []),
    ...(idField || idHeader
      ? []
      : ["// To act once, add idField: the path of the event's own id in the body."]),
  ];
  return `createVerifier({\n${lines.map((line) => `  ${line}\n`).join('')}});`;
}

export async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({
    args,
    options: { url: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length > 1 || (positionals.length === 0 && process.stdin.isTTY)) {
    throw new Error(`give one file\n\n${usage}`);
  }
  const secret = requireSecret();
  const capture = parseCapture(await readInput(positionals[0] ?? '-'));
  const url = values.url ?? capture.url;
  const diagnose = (body: Uint8Array) => diagnoseCapture({ ...capture, body, secret, url }, true);
  const { scheme: asSaved, hints } = diagnose(capture.body);
  const tidied = withoutTrailingSpaces(capture.body);
  const scheme = asSaved ?? (tidied.length < capture.body.length ? diagnose(tidied).scheme : null);
  if (scheme) console.log(asCode(scheme, url));
  else console.log(['No scheme verifies this delivery.', ...hints.map(printable)].join('\n- '));
  return scheme !== null;
}
