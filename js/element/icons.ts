import { svg } from './dom.js';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

const PATHS = {
  spinner: 'M12 3a9 9 0 1 0 9 9',
  clock: `${RING}M12 7.5V12l3 2`,
  hourglass: 'M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  cross: 'm6.5 6.5 11 11m0-11-11 11',
  barred: `${RING}M5.7 5.7l12.6 12.6`,
  dots: `${RING}M8 12h.01M12 12h.01M16 12h.01`,
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.8 11.3L20 20',
  warning: 'M12 3.5 2.5 20h19zM12 10v4m0 3h.01',
  copy: 'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1',
  wallet: 'M17 9V5H6a2 2 0 0 0 0 4h14v10H6a2 2 0 0 1-2-2V7m12 7h.01',
  back: 'M9 5 4 10l5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-3',
  retry: 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5',
};

/** The icons that there are. */
export type IconName = keyof typeof PATHS;

/** A line drawing in the colour of the text, hidden from screen readers. */
export const icon = (name: IconName): SVGElement =>
  svg(
    'svg',
    { class: `icon ${name}`, viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
