// What every decision on the page has in common.
import type { Order, ResolveContext } from '../../till.js';
import type { Permission } from '../access.js';
import type { Desk } from '../desk.js';
import { type Content, html } from '../markup.js';

/** A decision that staff are offered. */
export interface Offer {
  name: string;
  gist: string;
  needs: Permission;
  /** It is seldom possible, so its absence needs no reason. */
  isRare?: boolean;
  /** What the person must still say or, once the address holds all of that, what will happen. */
  prepare(order: Order, desk: Desk): Plan | Question | Promise<Plan | Question>;
}

/** A decision that only needs confirming. */
export interface Plan {
  /** One sentence for each thing that will happen. */
  effects: Content[];
  /** What follows "Yes, " on the button, if that is not the decision's name. */
  yes?: string;
  make(context: ResolveContext): Promise<Order>;
}

/** The fields of a form, whose answers come back in the address. */
export interface Question {
  fields: Content;
  /** Whether it is asked again because of an answer. */
  isAskedAgain?: boolean;
}

/** Marks the form that has a decision's last questions. */
export const answered = html`<input type="hidden" name="answered" value="1">`;

/** Whether the address comes from that form, rather than from a link that only fills it in. */
export const isAnswered = ({ url }: Desk): boolean => url.searchParams.has('answered');
