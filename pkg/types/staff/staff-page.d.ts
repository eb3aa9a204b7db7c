import type { Till, TillContext } from '../till.js';
import { type Authorize } from './access.js';
/** The options of `staffPage`. */
export interface StaffPageOptions<Data = unknown> {
    /** What `createTill` gave. */
    till: Till<Data>;
    /** Is asked for every request, and must leave its body unread. `basicAuth` makes one. */
    authorize: Authorize;
    /** An IANA name such as `'Europe/Berlin'`, for every time shown and every day asked for. By default UTC. */
    timeZone?: string | undefined;
    /** The most orders in one exported list, which links to the rest. 900 in a Worker, and elsewhere `Infinity`. */
    exportLimit?: number | undefined;
}
/**
 * The shop's back office: health, problems, search, each order's story, decisions, refunds and the books. Give it
 * every GET and POST of one path of your choice. It routes by the query string, and needs no script in the browser.
 */
export declare function staffPage<Data>(options: StaffPageOptions<Data>): (request: Request, context?: TillContext) => Promise<Response>;
