// What a Stripe account holds, and how its money moves. Amounts are in Stripe's units, such as cents.
/** @import Stripe from 'stripe' */

/**
 * The members of `T` that the imitation has. One that the SDK's types lack is a type error.
 * @template T
 * @template {keyof T} Names
 * @typedef {Required<Pick<T, Names>>} Some
 */
/**
 * @typedef {Some<Stripe.Checkout.Session, 'id' | 'object' | 'created' | 'expires_at' | 'livemode' | 'mode' | 'status'
 *   | 'payment_status' | 'amount_total' | 'currency' | 'metadata' | 'url' | 'success_url' | 'cancel_url'
 *   | 'allowed_payment_method_types' | 'payment_intent'>} Session
 * @typedef {Some<Stripe.PaymentIntent, 'id' | 'object' | 'created' | 'status' | 'amount' | 'amount_received'
 *   | 'currency' | 'description' | 'metadata' | 'client_secret' | 'latest_charge'>} Intent
 * @typedef {Some<Stripe.Charge, 'id' | 'object' | 'created' | 'status' | 'paid' | 'amount' | 'amount_refunded'
 *   | 'currency' | 'refunded' | 'disputed' | 'metadata' | 'payment_intent' | 'payment_method_details'>} Charge
 * @typedef {Some<Stripe.Refund, 'id' | 'object' | 'created' | 'status' | 'amount' | 'currency' | 'metadata'
 *   | 'charge' | 'payment_intent'>} Refund
 * @typedef {Some<Stripe.Dispute, 'id' | 'object' | 'created' | 'status' | 'amount' | 'currency' | 'metadata'
 *   | 'charge' | 'payment_intent'>
 *   & { balance_transactions: Some<Stripe.BalanceTransaction, 'object' | 'amount' | 'created'>[] }} Dispute
 * @typedef {{ 'checkout.session': Session, payment_intent: Intent, charge: Charge, refund: Refund, dispute: Dispute }} Kinds
 * @typedef {Kinds[keyof Kinds]} Held
 * @typedef {Some<Stripe.Event, 'id' | 'object' | 'created' | 'livemode' | 'type'> & { data: { object: Held } }} Event
 * @typedef {{ at: number, kind: 'payment' | 'refund' | 'chargeback', amount: number, currency: string, session: string }} Movement
 */

/** An error as the API answers it. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {Partial<Pick<Stripe.StripeRawError, 'type' | 'code' | 'param'>>} [details] */
  constructor(status, message, details) {
    super(message);
    this.status = status;
    this.body = { error: { type: 'invalid_request_error', message, ...details } };
  }
}

export class Account {
  /** @type {Map<string, Held>} */
  objects = new Map();
  /** @type {{ session: string, event: Event }[]} */
  events = [];
  /** Every change of the balance, fees aside. @type {Movement[]} */
  movements = [];
  /** @type {Map<string, Stripe.Checkout.SessionCreateParams.PaymentIntentData | undefined>} */
  #intentData = new Map();
  #now;
  #livemode;

  /** @param {() => number} now @param {boolean} livemode */
  constructor(now, livemode) {
    this.#now = now;
    this.#livemode = livemode;
  }

  get seconds() {
    return Math.floor(this.#now() / 1000);
  }

  /** Newest first, as Stripe lists. @template {keyof Kinds} Kind @param {Kind} kind */
  all(kind) {
    return /** @type {Kinds[Kind][]} */ (
      [...this.objects.values()].filter(({ object }) => object === kind).reverse()
    );
  }

  /** @template {keyof Kinds} Kind @param {Kind} kind @param {unknown} id */
  get(kind, id) {
    const found = this.objects.get(String(id));
    if (found?.object !== kind)
      throw new ApiError(404, `No such ${kind}: '${id}'`, { code: 'resource_missing' });
    return /** @type {Kinds[Kind]} */ (found);
  }

  /** @param {string} sessionId */
  chargeOf(sessionId) {
    const intent = this.get('payment_intent', this.get('checkout.session', sessionId).payment_intent);
    return this.get('charge', intent.latest_charge);
  }

  /** @param {Session | Charge | Refund | Dispute} about */
  #sessionOf(about) {
    if (about.object === 'checkout.session') return about.id;
    return String(
      this.all('checkout.session').find((one) => one.payment_intent === about.payment_intent)?.id,
    );
  }

  /** @param {string} prefix */
  #newObject(prefix) {
    return { id: `${prefix}_${this.objects.size + 1}`, created: this.seconds };
  }

  /** @template {Held} T @param {T} object */
  #keep(object) {
    this.objects.set(object.id, object);
    return object;
  }

  /** @param {Stripe.Event['type']} type @param {Session | Charge | Refund | Dispute} about */
  #emit(type, about) {
    const id = `evt_${this.events.length + 1}`;
    const data = { object: structuredClone(about) };
    this.events.push({
      session: this.#sessionOf(about),
      event: { id, object: 'event', created: this.seconds, livemode: this.#livemode, type, data },
    });
  }

  /** @param {Movement['kind']} kind @param {1 | -1} sign @param {Charge | Refund | Dispute} about */
  #move(kind, sign, about) {
    const { amount, currency } = about;
    this.movements.push({
      at: this.#now(),
      kind,
      amount: sign * amount,
      currency,
      session: this.#sessionOf(about),
    });
  }

  /** @param {Stripe.Checkout.SessionCreateParams} params @param {number} total @param {string} currency @param {string} origin */
  createSession(params, total, currency, origin) {
    const made = this.#newObject(this.#livemode ? 'cs_live' : 'cs_test');
    /** @type {Session} */
    const session = {
      ...made,
      object: 'checkout.session',
      expires_at: Number(params.expires_at ?? this.seconds + 24 * 3600),
      livemode: this.#livemode,
      mode: 'payment',
      status: 'open',
      payment_status: 'unpaid',
      amount_total: total,
      currency,
      metadata: /** @type {Stripe.Metadata} */ (params.metadata ?? {}),
      url: `${origin}/c/pay/${made.id}`,
      success_url: params.success_url ?? null,
      cancel_url: params.cancel_url ?? null,
      allowed_payment_method_types: params.allowed_payment_method_types ?? null,
      payment_intent: null,
    };
    this.#intentData.set(session.id, params.payment_intent_data);
    return this.#keep(session);
  }

  /** Expires the sessions whose time has come. */
  catchUp() {
    for (const { id, status, expires_at } of this.all('checkout.session')) {
      if (status === 'open' && expires_at <= this.seconds) this.expire(id);
    }
  }

  /** @param {string} id */
  #openSession(id) {
    const session = this.get('checkout.session', id);
    if (session.status !== 'open')
      throw new ApiError(400, `This Checkout Session is ${session.status}, not open.`);
    return session;
  }

  /** @param {string} id */
  expire(id) {
    const session = this.#openSession(id);
    session.status = 'expired';
    session.url = null;
    this.#emit('checkout.session.expired', session);
    return session;
  }

  /** The buyer presses Pay, which makes the session's PaymentIntent. @param {Session} session @param {string} method */
  #attempt(session, method) {
    const data = this.#intentData.get(session.id);
    const terms = {
      amount: Number(session.amount_total),
      currency: String(session.currency),
      metadata: /** @type {Stripe.Metadata} */ (data?.metadata ?? {}),
    };
    const made = this.#newObject('pi');
    /** @type {Intent} */
    const fresh = {
      ...made,
      ...terms,
      object: 'payment_intent',
      status: 'processing',
      amount_received: 0,
      description: data?.description ?? null,
      client_secret: `${made.id}_secret_made-up`,
      latest_charge: null,
    };
    const intent = session.payment_intent
      ? this.get('payment_intent', session.payment_intent)
      : this.#keep(fresh);
    /** @type {Charge} */
    const charge = {
      ...this.#newObject('ch'),
      ...terms,
      object: 'charge',
      status: 'pending',
      paid: false,
      amount_refunded: 0,
      refunded: false,
      disputed: false,
      payment_intent: intent.id,
      payment_method_details: { type: method },
    };
    session.payment_intent = intent.id;
    intent.status = 'processing';
    intent.latest_charge = this.#keep(charge).id;
  }

  /** @param {string} id @param {boolean} succeeds */
  #decide(id, succeeds) {
    const charge = this.chargeOf(id);
    const intent = this.get('payment_intent', charge.payment_intent);
    if (charge.status !== 'pending') throw new Error(`The charge of ${id} has already ${charge.status}`);
    charge.status = succeeds ? 'succeeded' : 'failed';
    intent.status = succeeds ? 'succeeded' : 'requires_payment_method';
    if (succeeds) {
      charge.paid = true;
      intent.amount_received = intent.amount;
      this.get('checkout.session', id).payment_status = 'paid';
      this.#move('payment', 1, charge);
    }
    this.#emit(succeeds ? 'charge.succeeded' : 'charge.failed', charge);
  }

  /** @param {string} id */
  decline(id) {
    this.#attempt(this.#openSession(id), 'card');
    this.#decide(id, false);
  }

  /** A card pays at once. Any other method stays pending until `settle`. @param {string} id @param {string} method */
  complete(id, method) {
    const session = this.#openSession(id);
    this.#attempt(session, method);
    if (method === 'card') this.#decide(id, true);
    session.status = 'complete';
    session.url = null;
    this.#emit('checkout.session.completed', session);
  }

  /** @param {string} id @param {boolean} succeeds */
  settle(id, succeeds) {
    this.#decide(id, succeeds);
    const type = succeeds
      ? 'checkout.session.async_payment_succeeded'
      : 'checkout.session.async_payment_failed';
    this.#emit(type, this.get('checkout.session', id));
  }

  /** @param {Charge} charge @param {number | undefined} asked @param {Stripe.Metadata} metadata */
  refund(charge, asked, metadata) {
    const left = charge.amount - charge.amount_refunded;
    const amount = asked ?? left;
    const isHeld = this.all('dispute').some((one) => one.charge === charge.id && withdrawn(one));
    if (!charge.paid)
      throw new ApiError(400, 'This PaymentIntent does not have a successful charge to refund.');
    if (isHeld)
      throw new ApiError(400, `Charge ${charge.id} has been charged back.`, { code: 'charge_disputed' });
    if (left === 0)
      throw new ApiError(400, `Charge ${charge.id} has already been refunded.`, {
        code: 'charge_already_refunded',
      });
    if (amount > left)
      throw new ApiError(400, 'The refund is greater than what is left.', { param: 'amount' });
    /** @type {Refund} */
    const refund = {
      ...this.#newObject('re'),
      object: 'refund',
      status: charge.payment_method_details?.type === 'card' ? 'succeeded' : 'pending',
      amount,
      currency: charge.currency,
      metadata,
      charge: charge.id,
      payment_intent: charge.payment_intent,
    };
    this.#countRefund(this.#keep(refund), 1);
    this.#emit('refund.created', refund);
    this.#emit('charge.refunded', charge);
    return refund;
  }

  /** @param {Refund} refund @param {1 | -1} sign */
  #countRefund(refund, sign) {
    const charge = this.get('charge', refund.charge);
    charge.amount_refunded += sign * refund.amount;
    charge.refunded = charge.amount_refunded === charge.amount;
    this.#move('refund', sign > 0 ? -1 : 1, refund);
  }

  /** @param {string} id @param {'requires_action' | 'succeeded' | 'failed' | 'canceled'} status */
  updateRefund(id, status) {
    const refund = this.get('refund', id);
    const isUndone = () => refund.status === 'failed' || refund.status === 'canceled';
    if (isUndone()) throw new Error(`${id} has already ${refund.status}`);
    refund.status = status;
    if (isUndone()) this.#countRefund(refund, -1);
    this.#emit(status === 'failed' ? 'refund.failed' : 'refund.updated', refund);
  }

  /** @param {Charge} charge @param {Partial<Pick<Dispute, 'amount' | 'currency' | 'status'>>} terms */
  dispute(charge, terms) {
    /** @type {Dispute} */
    const dispute = {
      ...this.#newObject('du'),
      object: 'dispute',
      status: terms.status ?? 'needs_response',
      amount: terms.amount ?? charge.amount,
      currency: terms.currency ?? charge.currency,
      metadata: {},
      charge: charge.id,
      payment_intent: charge.payment_intent,
      balance_transactions: [],
    };
    charge.disputed = true;
    this.#followStatus(this.#keep(dispute));
    this.#emit('charge.dispute.created', dispute);
    return dispute;
  }

  /** @param {string} id @param {Stripe.Dispute.Status} status */
  updateDispute(id, status) {
    const dispute = this.get('dispute', id);
    dispute.status = status;
    this.#followStatus(dispute);
    const isClosed = ['won', 'lost', 'warning_closed'].includes(status);
    this.#emit(isClosed ? 'charge.dispute.closed' : 'charge.dispute.updated', dispute);
  }

  /** An inquiry takes no money, and a won dispute gives it back. @param {Dispute} dispute */
  #followStatus(dispute) {
    const isGone = dispute.status !== 'won' && !dispute.status.startsWith('warning_');
    if (isGone === withdrawn(dispute)) return;
    const sign = isGone ? -1 : 1;
    const amount = sign * dispute.amount;
    dispute.balance_transactions.push({ object: 'balance_transaction', amount, created: this.seconds });
    this.#move('chargeback', sign, dispute);
  }
}

/** @param {Dispute} dispute */
const withdrawn = (dispute) => dispute.balance_transactions.length % 2 === 1;
