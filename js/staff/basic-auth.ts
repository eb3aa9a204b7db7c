import { checkedElsewhere, checkOptions, refuse } from '../common/options.js';
import { isSameSecret } from '../common/same-secret.js';
import { refuseBrowserPage } from '../common/server-core.js';
import { type Authorize, type Permission, permissions, type StaffMember } from './access.js';
import { PRIVATE_HEADERS } from './layout.js';

/** An account of `basicAuth` that may do only some things. */
export interface StaffAccount {
  /** Of 16 characters or more. If it is empty or `undefined`, this person cannot sign in. */
  readonly password: string | undefined;
  /** What they may do. With an empty list, they only look. */
  readonly can: readonly Permission[];
}

/** Guesses are not limited, and the page can send money. */
const SHORTEST_PASSWORD = 16;

/**
 * An `authorize` that has the browser ask for a name and a password. Give `{ name: password }` for a person who
 * may do everything, and `{ name: { password, can } }` for one who may not. A person whose password is empty or
 * `undefined`, as an unset variable is, cannot sign in. Serve it over HTTPS.
 *
 * @throws TypeError for a password of fewer than 16 characters.
 */
export function basicAuth(accounts: Readonly<Record<string, string | StaffAccount | undefined>>): Authorize {
  refuseBrowserPage('basicAuth');
  if (typeof accounts !== 'object' || !accounts || Array.isArray(accounts)) {
    refuse('basicAuth takes an object of names and passwords');
  }
  const people = Object.entries(accounts).flatMap(([name, account]) => loginsOf(name, account));

  return async (request) => {
    const [, sent = ''] = /^Basic +(\S+)$/i.exec(request.headers.get('authorization') ?? '') ?? [];
    let signedIn: string | StaffMember | undefined;
    // Everyone is tried, so that the time taken does not say which names exist.
    for (const { credentials, person } of people) {
      if (await isSameSecret(sent, credentials)) signedIn = person;
    }
    return signedIn ?? challenge();
  };
}

/** What this person's browser sends and who they then are, or nothing if they have no password. */
function loginsOf(name: string, account: string | StaffAccount | undefined) {
  if (!name.trim() || name.includes(':')) refuse('a name in basicAuth must not be empty or hold a colon');
  const isLimited = typeof account === 'object' && account !== null;
  if (isLimited) {
    checkOptions(account, { password: checkedElsewhere, can: permissions }, `basicAuth's ${name}`);
    if (!account.can) refuse(`basicAuth's ${name}.can is required; with [], they only look`);
  }
  const password = (isLimited ? account.password : account) ?? '';
  if (typeof password !== 'string') refuse(`the password of ${name} in basicAuth must be a string`);
  if (password === '') return [];
  if ([...password].length < SHORTEST_PASSWORD) {
    refuse(
      `the password of ${name} in basicAuth must have ${SHORTEST_PASSWORD} characters or more, since the page can refund`,
    );
  }
  return [
    { credentials: base64(`${name}:${password}`), person: isLimited ? { name, can: account.can } : name },
  ];
}

const base64 = (text: string) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

const challenge = () =>
  new Response('This page is for the shop’s staff. Reload it to sign in.', {
    status: 401,
    headers: {
      ...PRIVATE_HEADERS,
      'content-type': 'text/plain; charset=utf-8',
      'www-authenticate': 'Basic realm="Staff", charset="UTF-8"',
    },
  });
