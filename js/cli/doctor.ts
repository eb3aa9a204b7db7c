import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { examine } from './doctor/examine.js';
import { loadOptions, namesToExamine } from './doctor/load.js';
import { describe, Report, safe } from './doctor/report.js';

export const usage = `Usage: tillwatch doctor MODULE --currency CODE [options]

Makes one payment at each provider, reads it, and cancels it if it can. Prints what the till understood and what
the buyer would see. Exits with 1 on a fault. Your store and your hooks are not used.

MODULE exports your provider or your till's options, or by default a function that makes them from process.env.

  --currency CODE    The price's currency
  --amount AMOUNT    The price (default: 1)
  --provider NAME    Only this one of several providers
  --method METHOD    The buyer's choice of coin or network
  --data JSON        The order's data, if your body or quote needs it
  --return-url URL   The order's returnUrl
  --yes              Do not ask first`;

function parseData(json: string | undefined): unknown {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    throw new Error('--data must be JSON');
  }
}

/** Gives a function that asks a question. The end of the input, as in a script, is a no. */
function asker(): (question: string) => Promise<boolean> {
  let answers: AsyncIterator<string> | undefined;
  return async (question) => {
    process.stdout.write(`${question} [y/N] `);
    answers ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const { value = '' } = await answers.next();
    return /^y(es)?$/i.test(value.trim());
  };
}

export async function run(args: string[]): Promise<boolean> {
  const string = { type: 'string' } as const;
  const flags = { currency: string, amount: string, method: string, data: string, 'return-url': string };
  const { values, positionals } = parseArgs({
    args,
    options: { ...flags, provider: string, yes: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error(`give one module\n\n${usage}`);
  const { amount = '1', currency, method, 'return-url': returnUrl } = values;
  if (!currency) throw new Error("give the price's --currency");
  const terms = { amount, currency, method, returnUrl, data: parseData(values.data) };

  const agrees = asker();
  let isSound = true;
  try {
    const options = await loadOptions(positionals[0] as string);
    for (const provider of namesToExamine(options, values.provider)) {
      const report = new Report();
      await examine(
        options,
        { ...terms, provider },
        report,
        (question) => values.yes || agrees(safe(question)),
      );
      isSound = report.conclude() && isSound;
    }
  } catch (error) {
    throw new Error(describe(error));
  }
  return isSound;
}
