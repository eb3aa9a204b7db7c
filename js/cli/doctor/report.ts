import { printable } from '../input.js';

const SECRET_NAME = /KEY|SECRET|TOKEN|PASSWORD/i;

/** A shorter value, such as `true`, would be hidden wherever it came up. */
const SHORTEST_SECRET = 8;

/** With no environment variable that is named like a secret, and no character that moves the cursor or turns the text around. */
export function safe(text: string): string {
  // The shop's module may have added to the environment since the command began.
  const secrets = Object.entries(process.env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? value : [],
  );
  const hidden = secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
  return printable(hidden.replace(/\p{Cf}/gu, ''));
}

/** An error's message, its code and its cause's message, and nothing else of it: the rest may hold a request. */
export function describe(error: unknown): string {
  const { name, code, message = String(error), cause } = Object(error) as Partial<Error> & { code?: string };
  const isNews = cause instanceof Error && !message.includes(cause.message);
  const hasCode = name === 'ProviderError' || name === 'TillError';
  const words = [message, isNews && `(${cause.message})`, hasCode && `(${code})`].filter(Boolean).join(' ');
  return safe(words.replace(/^tillwatch: /, ''));
}

/** What the command finds about one provider. All of it is printed through `safe`, since most is the provider's text. */
export class Report {
  readonly #faults = new Set<string>();

  get hasFaults(): boolean {
    return this.#faults.size > 0;
  }

  note(text: string): void {
    console.log(`\n${safe(text)}`);
  }

  /** Rows with no value are left out. */
  table(title: string, rows: Record<string, string | null | undefined>): void {
    this.note(title);
    for (const [name, value] of Object.entries(rows))
      if (value) console.log(`  ${name.padEnd(10)}${safe(value)}`);
  }

  fault(error: unknown): void {
    this.#faults.add(describe(error));
  }

  /** Prints the faults, and returns whether there were none. */
  conclude(): boolean {
    this.note(
      this.hasFaults
        ? 'Faults'
        : 'No fault found. Nothing was paid, so the paid status, the webhook and refunds are untested.',
    );
    for (const fault of this.#faults) console.log(`  - ${fault}`);
    return !this.hasFaults;
  }
}
