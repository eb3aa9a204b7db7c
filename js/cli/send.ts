import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { describeNetworkError } from '../common/http.js';
import { type Scheme, schemes } from '../webhook/schemes.js';
import { createVerifier } from '../webhook/verifier.js';
import { parseHttpUrl, parseScheme, printable, readInput, requireSecret } from './input.js';

export const usage = `Usage: TILLWATCH_SECRET=… tillwatch send URL [options]

Signs a test event, posts it to URL and prints the reply. Exits with 1 unless that is a 2xx.

  --scheme SCHEME   A preset's name, or a custom scheme as JSON (default: standard)
  --id ID           The event's id. Repeat one to test duplicates (default: a new one)
  --body TEXT       The body, in place of the test event
  --file FILE       The body, from a file, or - for standard input
  --header HEADER   Another header, as "Name: value". Repeat it for each one that the scheme signs`;

const TIMEOUT_MS = 30_000;

/** An event with its id wherever the scheme looks for one. */
function testEvent({ idField = 'id' }: Scheme, id: string): string {
  const idPart = idField.split('.').reduceRight<unknown>((inner, name) => ({ [name]: inner }), id);
  return JSON.stringify({ id, type: 'tillwatch.test', ...(idPart as object) });
}

function parseHeader(argument: string): [name: string, value: string] {
  const [, name, value = ''] = argument.match(/^([^:\s]+):(.*)$/) ?? [];
  if (!name) throw new Error('--header must be "Name: value"');
  return [name.toLowerCase(), value.trim()];
}

export async function run(args: string[]): Promise<boolean> {
  const string = { type: 'string' } as const;
  const options = {
    scheme: string,
    id: string,
    body: string,
    file: string,
    header: { ...string, multiple: true } as const,
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(`give one URL\n\n${usage}`);
  if (values.body !== undefined && values.file !== undefined)
    throw new Error('give --body or --file, not both');

  const url = parseHttpUrl('URL', positionals[0] as string);
  const scheme = parseScheme(values.scheme ?? 'standard');
  const verifier = createVerifier({ scheme, secret: requireSecret(), url });
  const { id = `evt_${randomUUID()}`, file } = values;
  const body =
    values.body ??
    (file
      ? new Uint8Array(await readInput(file))
      : testEvent(typeof scheme === 'string' ? schemes[scheme] : scheme, id));
  const others = {
    'content-type': 'application/json',
    ...Object.fromEntries((values.header ?? []).map(parseHeader)),
  };
  const headers = { ...others, ...verifier.sign({ body, id, headers: others }) };

  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
    console.log(`${response.status} ${printable((await response.text()).slice(0, 500))}`);
    return response.ok;
  } catch (error) {
    console.error(`No reply from ${new URL(url).origin}: ${describeNetworkError(error)}`);
    return false;
  }
}
