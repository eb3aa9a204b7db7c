import { setAlarm } from './alarm.js';
import { attempt, isAborted, type Outgoing, type Progress } from './attempt.js';
import type { Clock } from './clock.js';
import { core } from './core.js';
import { ApiError } from './error.js';
import type { News, Stepped } from './messages.js';
import type { StepOn } from './shared-pacer.js';
import type { Tracer } from './trace.js';
import type { ApiResponse } from './types.js';

/** A call that is ready to be made. */
export interface Plan {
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

const WAKE: News = { input: 'wake' };

/** Does what the core says, on `fetch` and timers, until the call has a result. */
export async function run(plan: Plan): Promise<ApiResponse> {
  const { outgoing, idempotencyKey, clock, stepAlone, stepShared, tracer } = plan;
  let { call } = plan;
  let progress: Progress = { news: isAborted(outgoing) ? 'withdrawn' : WAKE };
  for (;;) {
    const { news, result } = progress;
    const stepOn = stepper(call, news, clock);
    // The client's own pacer hears how every attempt ended, so that it is ready should the store go down.
    const alone = news === WAKE ? undefined : stepAlone(stepOn);
    const shared = stepShared && (await stepShared(stepOn));
    const stepped = shared ?? alone ?? stepAlone(stepOn);
    const { next } = stepped;
    call = stepped.call;

    // A refusal is reported a moment late, so that an abort in the same tick as the call still comes first.
    if (next.step === 'fail') await undefined;
    if (news === WAKE && isAborted(outgoing)) {
      progress = { news: 'withdrawn' };
    } else if (next.step === 'wait') {
      tracer?.wait(stepped.waitReason, next.ms);
      progress = await sleepUntil(stepped.at + next.ms, plan);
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
      throw new ApiError({ ...next, idempotencyKey });
    }
  }
}

function stepper(call: Uint8Array, news: News, clock: Clock): StepOn {
  const random = Math.random();
  return (pacer) => core().step(call, news, pacer, clock.now(), random);
}

async function sleepUntil(time: number, { outgoing, clock }: Plan): Promise<Progress> {
  if (!isAborted(outgoing)) {
    const alarm = setAlarm(Math.max(0, time - clock.now()), outgoing.signals);
    await alarm.rung;
    alarm.clear();
  }
  if (isAborted(outgoing)) return { news: 'withdrawn' };
  clock.reached(time);
  return { news: WAKE };
}
