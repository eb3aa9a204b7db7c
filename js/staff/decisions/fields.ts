// The fields in which staff give the terms of a decision.
import type { Desk } from '../desk.js';
import { type Content, html, type Markup } from '../markup.js';
import { money } from '../money.js';
import { meaningsOf, unambiguous } from '../typed-sum.js';
import { quoted } from '../words.js';
import { answered, isAnswered } from './offer.js';

/** A line of text, with a hint or what is `wrong` with it. */
export function textField(
  name: string,
  label: Content,
  value: string,
  { hint, wrong, isSum }: { hint?: Content; wrong?: Content; isSum?: boolean },
): Markup {
  return html`<label>${label}
      <input name="${name}" value="${value}" autocomplete="off" autocapitalize="none" spellcheck="false"
        aria-describedby="about-${name}" ${isSum && html`inputmode="decimal"`} ${Boolean(wrong) && html`aria-invalid="true"`}>
    </label>
    <p id="about-${name}" class="about ${wrong ? 'wrong' : 'muted'}">${wrong || hint}</p>`;
}

export const choice = (name: string, value: string, label: Content, isChosen = false): Markup =>
  html`<label class="choice"><input type="radio" name="${name}" value="${value}" ${isChosen && 'checked'}> <span>${label}</span></label>`;

interface SumRequest {
  label: string;
  currency: string;
  /** What the field holds at first. */
  suggested: string;
  hint?: Content;
  /** Says what is wrong with an amount, if anything is. */
  objection(amount: string): Content;
}

/** The field `amount`, and the sum in it once that is clear and acceptable. */
export function askForSum(desk: Desk, request: SumRequest): { field: Content; amount?: string } {
  const { currency, hint } = request;
  const query = desk.url.searchParams;
  const typed = query.get('amount') ?? unambiguous(request.suggested, currency);
  const label = `${request.label} in ${currency.toUpperCase()}`;
  const field = (wrong?: Content) => [
    answered,
    textField('amount', label, typed, { hint, wrong, isSum: true }),
  ];
  if (!isAnswered(desk)) return { field: field() };

  const meanings = meaningsOf(typed, currency);
  if (meanings.length === 0) {
    const example = 'Type a number such as 50 or 12.50, with no minus sign.';
    return {
      field: field(
        html`“${quoted(typed.slice(0, 80))}” is not a sum in ${currency.toUpperCase()}. ${example}`,
      ),
    };
  }
  const amount = meanings.length === 1 ? meanings[0] : meanings.find((each) => each === query.get('meant'));
  const which =
    meanings.length > 1 &&
    html`<fieldset><legend>Which do you mean?</legend>
      ${meanings.map((each) => choice('meant', each, [money(each, currency), sizeOf(each)], each === amount))}
    </fieldset>`;
  if (amount === undefined)
    return { field: [field(html`“${quoted(typed.trim())}” can mean two sums.`), which] };
  const wrong = request.objection(amount);
  return wrong ? { field: [field(wrong), which] } : { field: [field(), which], amount };
}

/** Digits alone would leave 1.234 as unclear as it was typed. */
const sizeOf = (amount: string) =>
  Number(amount) < 1000 ? ', less than a thousand' : ', a thousand or more';
