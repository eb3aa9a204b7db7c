// Days and times in the shop's time zone. A day is text such as `2026-01-31`, so days compare as text.

export const DAY_MS = 86_400_000;

/** Turns instants, in epoch milliseconds, into the shop's days and back. */
export interface Calendar {
  /** The zone's IANA name. */
  timeZone: string;
  /** ISO 8601 with the offset in force, such as `2026-01-01T00:30:00.000+01:00`. */
  timestamp(at: number): string;
  dayOf(at: number): string;
  /** The day's first instant, which is not always a midnight. */
  startOf(day: string): number;
  /** The first instant after the day. */
  endOf(day: string): number;
}

const utcDay = (at: number) => new Date(at).toJSON().slice(0, 10);

/** @throws RangeError for a zone that the runtime does not know. */
export function calendarOf(timeZone: string): Calendar {
  const offsets = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset', year: 'numeric' });

  function offsetAt(at: number): { text: string; ms: number } {
    // An offset of zero is a bare "GMT" in some runtimes.
    const [, sign = '+', hours = '00', minutes = '00'] =
      /GMT([+-])(\d\d):(\d\d)/.exec(offsets.format(at)) ?? [];
    const ms = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
    return { text: `${sign}${hours}:${minutes}`, ms };
  }

  /** The first instant at which the shop's clocks show `wall` or later. They may skip that time, or show it twice. */
  function firstShowing(wall: number): number {
    const candidates = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - offsetAt(near).ms);
    return Math.min(...candidates.filter((at) => at + offsetAt(at).ms >= wall));
  }

  return {
    timeZone,
    timestamp(at) {
      const { text, ms } = offsetAt(at);
      return new Date(at + ms).toJSON().replace('Z', text);
    },
    dayOf: (at) => utcDay(at + offsetAt(at).ms),
    startOf: (day) => firstShowing(Date.parse(day)),
    endOf: (day) => firstShowing(Date.parse(day) + DAY_MS),
  };
}

/** The first and last days of the month that is `shift` months after that of `day`. */
export function monthOf(day: string, shift = 0): { from: string; to: string } {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + shift];
  return { from: utcDay(Date.UTC(year, month, 1)), to: utcDay(Date.UTC(year, month + 1, 0)) };
}
