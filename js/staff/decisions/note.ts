// The note that goes with a decision. Whatever goes wrong, the person gets it back.
import { readBody } from '../../webhook/body.js';
import { Refusal } from '../address.js';
import { notice, type View } from '../layout.js';
import { html, type Markup } from '../markup.js';

/** The till's limit. */
export const LONGEST_NOTE = 1000;

/** Room for the longest note, with each character escaped as nine bytes. */
const LONGEST_FORM = 16 * 1024;

/** What a confirmation posts. */
export interface Posted {
  note: string;
  /** Whether an earlier click on it may have been recorded. */
  isInDoubt: boolean;
}

export async function readPosted(request: Request): Promise<Posted> {
  const body = await readBody(request, LONGEST_FORM).catch((error) => {
    if (error.code === 'body_too_large')
      throw new Refusal(413, `A note has ${LONGEST_NOTE} characters at most.`);
    throw new Refusal(
      400,
      'The form could not be read. It broke off, or the server read it before this page could.',
    );
  });
  const form = new URLSearchParams(new TextDecoder().decode(body));
  // A browser counts a line break as one character, and sends two.
  return { note: (form.get('note') ?? '').replaceAll('\r\n', '\n').trim(), isInDoubt: form.has('doubt') };
}

export const noteField = ({ note, isInDoubt }: Posted): Markup => html`<label>Note for the history (optional)
    <textarea name="note" rows="3" maxlength="${LONGEST_NOTE}">${note}</textarea></label>
  ${isInDoubt && html`<input type="hidden" name="doubt" value="1">`}`;

/** For a confirmation that met a failure. It needs nothing from the store, and posts the same decision again. */
export const tryAgainView = (posted: Posted, why: string): View => ({
  title: 'Try again',
  status: 503,
  body: [
    notice(
      'bad',
      posted.isInDoubt ? 'Your decision may not have been recorded' : 'Nothing was decided',
      html`<p>${why}</p><p>Confirming again is safe: a decision cannot be made twice.</p>`,
    ),
    html`<form method="post" class="card confirm">${noteField(posted)}
      <div class="row"><button class="primary">Confirm again</button></div>
    </form>`,
  ],
});
