import { test } from 'node:test';
import { providerConformance } from 'tillwatch/testing';

export const PRICE = { amount: '24.90', currency: 'EUR' };

export const REFERENCE = 'shop:A-17';

const signal = new AbortController().signal;

/** Calls a provider as the till would, for an order of 24.90 EUR unless `terms` say otherwise. */
export function create(provider, { id = 'A-17', returnUrl = null, ...terms } = {}) {
  const request = { ...PRICE, method: null, reference: REFERENCE, ...terms };
  return provider.create({
    ...request,
    order: { id, returnUrl, ...request },
    serial: 1,
    key: 'key',
    prepared: null,
    signal,
  });
}

export const read = (provider, id, method = null, refundIds = []) =>
  provider.read(id, { method, refundIds, signal });

/** One attempt at a refund: of the whole payment and with a new key, unless `terms` say otherwise. */
export const refund = (provider, { id: paymentId, amount, currency }, terms) =>
  provider.refund({
    paymentId,
    amount,
    currency,
    destination: null,
    key: crypto.randomUUID(),
    signal,
    ...terms,
  });

/** Resolves with the payment that `webhook` names to a till that knows none, and with what it asked of that till. */
export async function deliverToStranger(provider, request) {
  const asked = [];
  const isOurs = async (...question) => void asked.push(question);
  return [await provider.webhook(request, { signal, isOurs }), asked];
}

/** Runs the conformance suite as tests, and fails unless it has `count` checks. */
export function testConformance(title, provider, options, count) {
  test(`${title} conforms`, async (t) => {
    const checks = providerConformance(provider, { ...PRICE, ...options });
    if (checks.length !== count) throw new Error(`${checks.length} checks would run, not ${count}`);
    for (const { name, run } of checks) await t.test(name, run);
  });
}
