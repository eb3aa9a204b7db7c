import { attempt, isAborted, type Outgoing, type Progress } from './attempt.js';
import type { Clock } from './clock.js';
import { core } from './core.js';
import { ApiError, failedWrites } from './error.js';
import type { Input, Stepped } from './messages.js';
import { startTimer } from './timer.js';
import type { Tracer } from './trace.js';
import type { ApiResponse } from './types.js';

/** Takes one step of a call on `pacer`. It may be run more than once, and by another call, so it has no effects. */
export type StepOn = (pacer: Uint8Array | undefined) => Stepped;

/** A call that is ready to be made. */
interface PreparedCall {
  /** Its state, which only the core reads. */
  call: Uint8Array;
  outgoing: Outgoing;
  idempotencyKey: string | null;
  clock: Clock;
  /** Takes a step on the client's own pacer. */
  stepAlone(stepOn: StepOn): Stepped;
  /** Takes a step on the store's pacer, if there is a store, and gives `undefined` while that is down. */
  stepShared: ((stepOn: StepOn) => Promise<Stepped | undefined>) | undefined;
  tracer: Tracer | undefined;
}

/** Does what the core says, on `fetch` and timers, until the call has a result. */
export async function run(prepared: PreparedCall): Promise<ApiResponse> {
  const { outgoing, idempotencyKey, clock, stepAlone, stepShared, tracer } = prepared;
  let { call } = prepared;
  let progress: Progress = { input: isAborted(outgoing) ? 'withdrawn' : 'wake' };
  for (;;) {
    const { input, result } = progress;
    const stepOn = stepper(call, input, clock);
    // With a store, the stored pacer decides. The client's own pacer is still told how each attempt ended,
    // so that its count is right if the store goes down.
    const alone = input === 'wake' ? undefined : stepAlone(stepOn);
    const shared = stepShared && (await stepShared(stepOn));
    const stepped = shared ?? alone ?? stepAlone(stepOn);
    const { next } = stepped;
    call = stepped.call;

    // A refusal is reported a moment late, so that an abort in the same tick as the call still comes first.
    if (next.step === 'fail') await undefined;
    if (input === 'wake' && isAborted(outgoing)) {
      progress = { input: 'withdrawn' };
    } else if (next.step === 'wait') {
      tracer?.wait(next.reason, next.ms);
      progress = await sleepUntil(stepped.at + next.ms, prepared);
    } else if (next.step === 'send') {
      tracer?.attempt(shared !== undefined);
      const due = clock.now() + next.timeoutMs;
      progress = await attempt(outgoing, next.timeoutMs);
      if (progress.timedOut) clock.reached(due);
      tracer?.answered(progress.status ?? null);
    } else if (next.step === 'done') {
      tracer?.result(null);
      return { ...result, replayed: next.replayed, rateLimit: next.rateLimit } as ApiResponse;
    } else {
      tracer?.result(next.code);
      const error = new ApiError({ ...next, idempotencyKey });
      if (outgoing.method !== 'GET') failedWrites.add(error);
      throw error;
    }
  }
}

function stepper(call: Uint8Array, input: Input, clock: Clock): StepOn {
  const random = Math.random();
  return (pacer) => core().step(call, input, pacer, clock.now(), random);
}

async function sleepUntil(time: number, { outgoing, clock }: PreparedCall): Promise<Progress> {
  if (!isAborted(outgoing)) {
    const timer = startTimer(Math.max(0, time - clock.now()), outgoing.signals);
    await timer.ended;
    timer.clear();
  }
  if (isAborted(outgoing)) return { input: 'withdrawn' };
  clock.reached(time);
  return { input: 'wake' };
}
