import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from './until.mjs';

/**
 * Starts a program in a process group of its own, which ends with the test.
 * `printed(pattern)` waits for a match in its output, and `interrupt()` is Ctrl-C.
 */
export function startProgram(t, command, args, options = {}) {
  const child = spawn(command, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  /** Whether any process of the group was left to take the signal. */
  function signal(name) {
    try {
      return process.kill(-child.pid, name);
    } catch {
      return false;
    }
  }
  t.after(() => signal('SIGKILL'));

  return {
    output: () => output,
    /** It needs `stdio: 'pipe'`. */
    type: (text) => child.stdin.write(text),
    printed: (pattern, seconds) =>
      until(() => {
        const match = output.match(pattern);
        if (!match && child.exitCode !== null) throw new Error('It ended early');
        return match;
      }, seconds).catch((cause) => {
        throw new Error(`${command} did not print ${pattern}:\n${output}`, { cause });
      }),
    async interrupt() {
      signal('SIGINT');
      return (await closed)[0];
    },
  };
}
