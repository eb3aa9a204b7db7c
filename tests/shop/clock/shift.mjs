// Sets a program's calendar, as setting the machine's clock would. Timers are not touched.
const RealDate = Date;

/** How far `time` is from the true time. */
export const offsetTo = (time) => RealDate.parse(time) - RealDate.now();

/** From now on, `Date` runs this far ahead of the true time. */
export function shiftClock(offsetMs) {
  const now = () => RealDate.now() + offsetMs;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, as) => Reflect.construct(target, args.length > 0 ? args : [now()], as),
    get: (target, name) => (name === 'now' ? now : target[name]),
  });
}
