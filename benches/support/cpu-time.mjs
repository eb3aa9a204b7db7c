import { readFileSync } from 'node:fs';

/** A Worker's clock stands still while it computes, so Linux is asked how long its thread has run. */
export const cpuMsOf = (pid) => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;

export const ownCpuMs = () =>
  Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);
