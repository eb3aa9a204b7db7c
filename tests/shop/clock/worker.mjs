// The unchanged example, with its Durable Objects, under another date.
import { env } from 'cloudflare:workers';
import { shiftClock } from './shift.mjs';

export * from '../../../examples/worker/src/index.ts';
export { default } from '../../../examples/worker/src/index.ts';

shiftClock(Number(env.CLOCK_OFFSET_MS));
