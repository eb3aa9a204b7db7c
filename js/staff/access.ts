// Who is asking, and what they may do.
import { isText, type Rule, refuse } from '../common/options.js';
import { Refusal } from './address.js';

/**
 * Something that a person may do beyond looking.
 *
 * - `decide`: fulfil, dismiss, cancel and amend.
 * - `refund`: send or record a refund, say what became of one in doubt, and see the link at which a buyer claims one.
 * - `erase`: remove an order's private data.
 * - `export`: download a CSV file.
 */
export type Permission = 'decide' | 'refund' | 'erase' | 'export';

/** A person who may do only some things. */
export interface StaffMember {
  /** Their name, for the history. */
  readonly name: string;
  /** What they may do. With an empty list, they only look. */
  readonly can: readonly Permission[];
}

/** Says who is asking: a name that may do everything, a `StaffMember`, a `Response` to send instead, or `null` for a 403. */
export type Authorize = (
  request: Request,
) => string | StaffMember | Response | null | Promise<string | StaffMember | Response | null>;

/** Each permission, as the end of "Your account may not …". */
const PERMISSIONS: Record<Permission, string> = {
  decide: 'fulfil, dismiss, cancel or amend orders',
  refund: 'make or record refunds',
  erase: 'erase private data',
  export: 'export files',
};

const ALL = Object.keys(PERMISSIONS) as Permission[];

/** The till's limit for `by`. */
const LONGEST_NAME = 200;

/** @internal */
export const permissions: Rule = [
  (value) => Array.isArray(value) && value.every((name) => ALL.includes(name)),
  `a list of any of ${ALL.join(', ')}`,
];

/**
 * The person that `authorize` named. Whatever is not clearly a person throws, and so keeps the page closed.
 * @internal
 */
export function personOf(verdict: unknown): StaffMember {
  const { name, can } = (
    typeof verdict === 'string' ? { name: verdict, can: ALL } : Object(verdict)
  ) as StaffMember;
  const [isList, expected] = permissions;
  if (!isText(name)) refuse('options.authorize must resolve with a name, { name, can }, a Response or null');
  if (!isList(can)) refuse(`the can that options.authorize resolves with must be ${expected}`);
  return {
    name: name
      .trim()
      .slice(0, LONGEST_NAME)
      .replace(/\p{Surrogate}/gu, ''),
    can,
  };
}

/**
 * The sentence that tells a person why they are not offered something.
 * @internal
 */
export const mayNot = (permission: Permission): string => `Your account may not ${PERMISSIONS[permission]}.`;

/** @internal */
export function demand({ can }: StaffMember, permission: Permission): void {
  if (!can.includes(permission)) {
    throw new Refusal(403, `${mayNot(permission)} Nothing was done. Ask a colleague who may.`);
  }
}
