/** Reads epoch milliseconds, and is never behind a timer that has fired. */
export class Clock {
  readonly #read: () => number;
  #behindMs = 0;

  constructor(read: () => number) {
    this.#read = read;
  }

  now(): number {
    return this.#read() + this.#behindMs;
  }

  /**
   * Notes that a timer set for `time` has fired. Some fake timers skip ahead without moving the clock,
   * and a call that trusted the clock alone would then wait again, for ever.
   */
  reached(time: number): void {
    this.#behindMs += Math.max(0, time - this.now());
  }
}

/** The time of day, which is the only clock that processes have in common. */
export const wallClock = (): Clock => new Clock(() => Date.now());

/** Starts at the time of day when it is first read, and ignores any later change to the system's clock. */
export function steadyClock(): Clock {
  let origin: number | undefined;
  return new Clock(() => {
    origin ??= Math.round(Date.now() - performance.now());
    return origin + performance.now();
  });
}
