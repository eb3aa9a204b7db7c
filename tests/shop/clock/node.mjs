// For `node --import`, before the unchanged example.
import { shiftClock } from './shift.mjs';

shiftClock(Number(process.env.CLOCK_OFFSET_MS));
