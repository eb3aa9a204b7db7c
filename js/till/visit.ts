import type {
  Action,
  Details,
  Input,
  PaymentKey,
  Purpose,
  ReadRequest,
  Rejection,
  Step,
  Stepped,
} from '#core/till/bindings';
import type { KnownRecord, Trust } from '../common/known-record.js';
import type { Records, StoredRecord } from '../common/store.js';
import { sleep } from '../common/timers.js';
import { trace } from '../common/trace.js';
import { core, opening } from './core.js';
import { TillError } from './error.js';
import { type HookAction, Hooks } from './hooks.js';
import type { Order } from './order-types.js';
import { ProviderError } from './provider/error.js';
import { FailedRequest, toFailure } from './provider/failure.js';
import { placesOf } from './records.js';
import { type Allowance, Requests } from './requests.js';
import type { Setup } from './setup.js';

/** What came of an action: what to tell the core, with the error if that is a failure, or the step that a transaction has stored. */
type Result = { input: Input; thrown?: { error: unknown } } | { stepped: Stepped };

type Work = Exclude<Action, { type: 'finish' | 'rethrow' | 'reject' | 'rollBack' }>;

/** What a visit's caller has already. */
interface Given {
  allowance?: Allowance;
  /** The order's record. The first step then does without a read. */
  known?: StoredRecord | null | undefined;
  /** The details of the payment to recover. */
  details?: Details;
  /** The caller has just read the roster, and so knows of any restore. */
  hasReadRoster?: boolean;
}

export const noRoom = (): Error =>
  new ProviderError('busy', "the provider's rate limit leaves no room for the request");

/** One call of the till on one order. It does what the core says, until the core says that it is over. */
export class Visit {
  /** The last step that was stored. */
  latest: Step | undefined;
  /** The error that its caller will get once it ends. */
  kept: { error: unknown } | undefined;
  /** How many of its actions have failed. */
  failures = 0;
  /** Whether `onPaid` succeeded in it. */
  hasFulfilled = false;
  /** Is told of each step that is stored. */
  onStep: ((step: Step) => void) | undefined;

  readonly #setup: Setup;
  readonly #orderId: string;
  readonly #purpose: Purpose | ((stored: Order | null) => Purpose);
  readonly #given: Given;
  readonly #record: KnownRecord;
  readonly #requests: Requests;
  readonly #hooks: Hooks;
  /** What the core keeps about this visit between steps. Only the core reads it. */
  #state: Uint8Array = new Uint8Array();

  /** The purpose may depend on the order as it is stored. That costs no more reads. */
  constructor(
    setup: Setup,
    orderId: string,
    purpose: Purpose | ((stored: Order | null) => Purpose),
    given: Given = {},
  ) {
    this.#setup = setup;
    this.#orderId = orderId;
    this.#purpose = purpose;
    this.#given = { ...given };
    this.#record = setup.records.order(orderId, given.known);
    this.#requests = new Requests(setup, given.allowance);
    this.#hooks = new Hooks(setup, orderId);
  }

  /** The order's record as this visit last saw it. */
  get stored(): StoredRecord | null | undefined {
    return this.#record.latest;
  }

  /** The order as this visit last saw it, or `null` if the caller may have none. */
  async order(): Promise<Order | null> {
    return this.latest?.isFound ? this.#current() : null;
  }

  /** Resolves with the last step. */
  async run(): Promise<Step> {
    await this.#begin();
    let result: Result = { input: 'start' };
    let trust: Trust = 'fully';
    try {
      for (;;) {
        const stepped: Stepped =
          'stepped' in result ? result.stepped : await this.#step(result.input, this.#record, trust);
        const { action } = this.#keep(stepped, 'thrown' in result ? result.thrown : undefined);
        if (action.type === 'finish' || action.type === 'rollBack') return stepped.step;
        if (action.type === 'rethrow') throw this.kept?.error;
        if (action.type === 'reject') throw toError(action.rejection);
        // Only after these may a step that stores nothing do without another visit's news.
        trust = action.type === 'read' || action.type === 'turn' ? 'fully' : 'toWrite';
        result = await this.#perform(action).catch((caught: unknown) => ({
          input: { failed: toFailure(caught) },
          thrown: { error: caught instanceof FailedRequest ? caught.error : caught },
        }));
      }
    } finally {
      await Promise.all([this.#hooks.releaseLease(), this.#requests.close()]);
    }
  }

  async #begin(): Promise<void> {
    const startedAt = Date.now();
    let purpose = this.#purpose;
    if (typeof purpose === 'function') {
      this.#record.latest = await this.#setup.records.readOrder(this.#orderId);
      purpose = purpose(this.stored ? await this.#current() : null);
    }
    if (typeof purpose === 'object' && 'decide' in purpose) await this.#learnOfRestore();
    this.#state = core().newVisit(await this.#setup.settings(), this.#orderId, purpose, startedAt);
  }

  #step(input: Input, record: KnownRecord, trust: Trust): Promise<Stepped> {
    return record.update(trust, (stored) => {
      const restoredAt = this.#setup.roster.known?.restoredAt;
      const answer = opening(`the order ${this.#orderId}`, () =>
        core().step(this.#state, stored, input, restoredAt, Date.now()),
      );
      const { write } = answer.step;
      return { answer, write: write && { value: write.value, due: placesOf(write), wakes: write.wakes } };
    });
  }

  /** Goes on from a step that has been stored, and tells the shop what it should know of that. */
  #keep({ step, visit }: Stepped, thrown: { error: unknown } | undefined): Step {
    const { options, report } = this.#setup;
    this.latest = step;
    this.#state = visit;
    if (step.keepsError) {
      this.kept = thrown ?? { error: noRoom() };
    } else if (thrown && !(step.action.type === 'wait' && step.action.isRetry)) {
      this.failures++;
      report(thrown.error);
    }
    for (const warning of step.warnings) report(new Error(`tillwatch: ${warning}`));
    const { from = null, to } = step.write ?? {};
    if (to && from !== to) {
      this.hasFulfilled ||= to === 'fulfilled';
      if (options.onTrace)
        trace(options.onTrace, { type: 'order', at: Date.now(), orderId: this.#orderId, from, to });
    }
    this.onStep?.(step);
    return step;
  }

  async #perform(action: Work): Promise<Result> {
    switch (action.type) {
      case 'onPaid':
      case 'onEnded':
      case 'onRefund':
      case 'onProblem':
        return this.#runHook(action);
      default:
        return { input: await this.#answer(action) };
    }
  }

  async #answer(action: Exclude<Work, HookAction>): Promise<Input> {
    const { records, accounts } = this.#setup;
    const requests = this.#requests;
    switch (action.type) {
      case 'makeToken': {
        const token = crypto.randomUUID().replaceAll('-', '');
        await Promise.all([records.linkToken(token, this.#orderId), accounts.enrol()]);
        return { token };
      }
      case 'import': {
        const details = this.#given.details ?? (await requests.read(action.request))?.details;
        if (!details) return 'skipped';
        await Promise.all([requests.claim(action.request, this.#orderId), this.#learnOfRestore()]);
        return { read: details };
      }
      case 'read':
        return this.#read(action.request);
      case 'turn':
        return requests.turn(action);
      case 'prepare':
        return requests.prepare(action, await this.#current());
      case 'create':
        return requests.create(action, await this.#current());
      case 'cancel':
        return requests.cancel(action);
      case 'refund':
        return requests.refund(action);
      case 'post':
        await Promise.all(action.entries.map((entry) => records.post(entry)));
        return 'succeeded';
      case 'retire':
        await records.retire(
          (await this.#findRetired(action.payment)).key,
          action.payment.account,
          action.text,
          action.dueAt,
        );
        return 'succeeded';
      case 'recall':
        return { recalled: { text: (await this.#findRetired(action.payment)).text } };
      case 'lease':
        await this.#learnOfRestore();
        return this.#hooks.takeLease();
      case 'wait':
        await sleep(action.ms);
        return 'succeeded';
    }
  }

  async #read(request: ReadRequest): Promise<Input> {
    const { details } = (await this.#requests.read(request)) ?? {};
    if (!details) return 'skipped';
    const { account, id: paymentId } = request.payment;
    const isSettling = typeof this.#purpose === 'object' && 'settle' in this.#purpose;
    const expectsWebhook = !isSettling && this.#setup.accounts.find(account)?.provider.webhook;
    if (expectsWebhook && details.reading.outcome === 'paid' && !request.wasPaid) {
      await this.#setup.roster.note({ foundPaid: { account, paymentId } });
      this.#given.hasReadRoster = true;
    }
    if (core().showsMoney(details.reading)) await this.#learnOfRestore();
    return { read: details };
  }

  /** A process may have outlived a restore, so what it remembers will not do for an order that may ship. */
  async #learnOfRestore(): Promise<void> {
    if (!this.#given.hasReadRoster) await this.#setup.roster.read();
    this.#given.hasReadRoster = true;
  }

  #findRetired({ account, id }: PaymentKey): Promise<{ key: string; text: string | null }> {
    const { records, accounts } = this.#setup;
    const own = accounts.find(account);
    return records.findRetired(this.#orderId, id, own ? accounts.idsOf(own) : [account]);
  }

  #current(): Promise<Order> {
    return this.#setup.open(this.#orderId, (this.stored as StoredRecord).value);
  }

  async #runHook(action: HookAction): Promise<Result> {
    const setup = this.#setup;
    const outcome = await this.#hooks.run(action, await this.#current(), {
      commit: async (records: Records<unknown>) => {
        const record = setup.records.order(this.#orderId, this.stored, records);
        const stepped = await this.#step('committing', record, 'never');
        return stepped.step.action.type === 'rollBack' ? undefined : { stepped, stored: record.latest };
      },
      onLateSuccess: () => {
        if (action.type === 'onPaid') new Visit(setup, this.#orderId, 'fulfilled').run().catch(setup.report);
      },
    });
    if (typeof outcome === 'string') return { input: outcome };
    this.#record.latest = outcome.stored;
    return { stepped: outcome.stepped };
  }
}

function toError({ code, message }: Rejection): Error {
  return code === 'misuse'
    ? new TypeError(`tillwatch: ${message}`)
    : new TillError(code, `tillwatch: ${message}`);
}
