import type { Snapshot } from '../index.js';
import type { Words } from './language.js';
import type { Seen } from './seen.js';
import type { Links } from './settings.js';

/** What the element gives its panel to draw. */
export interface State {
  snapshot: Snapshot;
  seen: Seen;
  /** The view for an element that can follow no payment. */
  fault: 'unavailable' | 'notFound' | undefined;
  topUp: boolean;
  /** The deadline came with no word of the server's time, so it is only as right as the device's clock. */
  reliesOnDeviceClock: boolean;
  /** The buyer has come back, or has asked for a check, and that check has not been answered yet. */
  rechecking: boolean;
  links: Links;
  words: Words;
}
