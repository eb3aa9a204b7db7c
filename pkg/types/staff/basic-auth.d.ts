import { type Authorize, type Permission } from './access.js';
/** An account of `basicAuth` that may do only some things. */
export interface StaffAccount {
    /** Of 16 characters or more. If it is empty or `undefined`, this person cannot sign in. */
    readonly password: string | undefined;
    /** What they may do. With an empty list, they only look. */
    readonly can: readonly Permission[];
}
/**
 * An `authorize` that has the browser ask for a name and a password. Give `{ name: password }` for a person who
 * may do everything, and `{ name: { password, can } }` for one who may not. A person whose password is empty or
 * `undefined`, as an unset variable is, cannot sign in. Serve it over HTTPS.
 *
 * @throws TypeError for a password of fewer than 16 characters.
 */
export declare function basicAuth(accounts: Readonly<Record<string, string | StaffAccount | undefined>>): Authorize;
