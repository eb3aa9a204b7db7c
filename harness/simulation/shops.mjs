// The kinds of shop that the simulation runs, and of the providers that they use.
import { DAY, HOUR } from '../clock.mjs';

const card = {
  keyRetentionMs: DAY,
  reversalWindowMs: 20 * DAY,
  rationsReads: true,
  canCancel: true,
  canRefund: true,
  listsRefunds: true,
  listsRefundKeys: true,
  hasDisputes: true,
  saysWhen: true,
  keepsReference: true,
};
/** Its refunds are listed without their keys, and its money can go back for the default 120 days. */
const bank = {
  keyRetentionMs: HOUR,
  canCancel: true,
  canRefund: true,
  listsRefunds: true,
  hasDisputes: true,
};
const keylessBank = { ...bank, keyRetentionMs: undefined, reversalWindowMs: 5 * DAY, canCancel: false };
const lightning = { reversalWindowMs: 0, converts: true, canRefund: true, keepsReference: true };
const wallet = { keyRetentionMs: Infinity, reversalWindowMs: 5 * DAY, canRefund: true, saysWhen: true };
/** It never says how much has come, and sends money back only from its dashboard. */
const coins = {
  keyRetentionMs: HOUR,
  reversalWindowMs: 5 * DAY,
  converts: true,
  hidesReceived: true,
  listsRefunds: true,
};
/** These two are the sandbox behind a real client, and every other is simulated. */
const [dedyx, xh] = ['dedyx', 'xh'].map((sandbox) => ({ sandbox, reversalWindowMs: 5 * DAY }));

/**
 * `options` go to the till as they are. As the last buyers come, the first provider goes down for over a week if the
 * shop `hasLongOutage`, and `reconcile` stops for `scheduleStopsMs`.
 */
export const SHOPS = {
  'three providers': {
    providers: { card, lightning, coins },
    hasOnEnded: true,
    options: { allowFree: true, holdMs: 25_000, retentionMs: 3 * DAY },
  },
  'three providers, and a long outage': {
    providers: { wallet, keylessBank, lightning: { ...lightning, canCancel: true } },
    hasLongOutage: true,
    options: { allowFree: true, tolerancePercent: 2 },
  },
  'cards, and a long outage': { providers: { card }, hasOnEnded: true, hasLongOutage: true },
  'refunds listed without their keys': { providers: { bank }, options: { holdMs: 25_000 } },
  'no keys, and a schedule that stops': { providers: { keylessBank }, scheduleStopsMs: 3 * DAY + HOUR },
  'no keys, and no list of refunds': { providers: { lightning }, options: { tolerancePercent: 2 } },
  "the shop's quote": {
    providers: { wallet },
    quotes: true,
    hasOnEnded: true,
    options: { tolerancePercent: 2 },
  },
  'Dedyx and xh': { providers: { dedyx, xh }, hasOnEnded: true },
};
