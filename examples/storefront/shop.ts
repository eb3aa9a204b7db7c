import type { Till } from 'tillwatch/till';

/** What the storefront needs of the program that runs it. */
export interface Shop {
  till: Till;
  /** Without one, the staff page lets nobody in. */
  staffPassword: string | undefined;
  /** A Worker's context, which keeps the till's work alive if the buyer hangs up. */
  ctx?: { waitUntil(promise: Promise<unknown>): void };
}
