// What the commands take from the environment, their arguments and files.
import { createReadStream } from 'node:fs';
import type { Scheme, SchemeName } from '../webhook/schemes.js';

export function requireSecret(): string {
  const secret = process.env.TILLWATCH_SECRET;
  if (!secret) throw new Error('set the environment variable TILLWATCH_SECRET to the webhook secret');
  return secret;
}

/** A preset's name, or a custom scheme as JSON. `createVerifier` checks the rest. */
export function parseScheme(argument: string): SchemeName | Scheme {
  try {
    return argument.trimStart().startsWith('{') ? JSON.parse(argument) : (argument as SchemeName);
  } catch (error) {
    throw new Error(`--scheme must be a preset's name or JSON: ${(error as Error).message}`);
  }
}

export function parseHttpUrl(name: string, argument: string): string {
  if (/^https?:\/\//i.test(argument) && URL.canParse(argument)) return argument;
  throw new Error(`${name} must be a URL that begins with http:// or https://`);
}

const MOST_MEBIBYTES = 3;

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    length += chunk.length;
    if (length > MOST_MEBIBYTES * 2 ** 20) throw new Error(`the input is larger than ${MOST_MEBIBYTES} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Text from a sender or a server, made safe for a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ').trim();
