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
export type Authorize = (request: Request) => string | StaffMember | Response | null | Promise<string | StaffMember | Response | null>;
