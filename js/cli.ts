import * as diagnose from './cli/diagnose.js';
import * as doctor from './cli/doctor.js';
import * as sandbox from './cli/sandbox.js';
import * as send from './cli/send.js';

interface Command {
  usage: string;
  /** Resolves with `true` for the exit code 0, and `false` for 1. A wrong argument rejects, which makes it 2. */
  run(args: string[]): Promise<boolean>;
}

const commands = new Map<string, Command>(Object.entries({ doctor, sandbox, send, diagnose }));

const usage = `Usage: tillwatch COMMAND [--help]

  doctor MODULE   Try your provider with one unpaid payment
  sandbox         Serve a stand-in for a provider on loopback
  send URL        Sign a test event and post it
  diagnose FILE   Find the scheme that verifies a captured webhook

Webhook secrets come from the environment variable TILLWATCH_SECRET.`;

async function main([name = '', ...args]: string[]): Promise<number> {
  const command = commands.get(name);
  // What follows `--` is for another program.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (name === 'help' || [name, ...own].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(command?.usage ?? usage);
    return 0;
  }
  if (!command) throw new Error(`${name ? `there is no command "${name}"` : 'give a command'}\n\n${usage}`);
  if (own.some((arg) => /^--secret(=|$)/.test(arg))) {
    throw new Error('set TILLWATCH_SECRET instead: other users of this machine can read your arguments');
  }
  return (await command.run(args)) ? 0 : 1;
}

// The sandbox keeps serving after its output is closed, as in `tillwatch sandbox | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2)).catch(({ message }: Error) => {
  console.error(`tillwatch: ${message.replace(/^tillwatch: /, '')}`);
  return 2;
});

// The shop's module may have opened a pool or a server, which would keep the process alive.
if (process.argv[2] === 'doctor') process.stdout.write('', () => process.exit());
