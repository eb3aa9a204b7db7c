// What may be meant by the text that staff paste into the search field.
import { LONGEST_ID } from './desk.js';

/** Each word that is tried costs a few store calls. */
const MOST_WORDS = 4;

/** Words that stand beside an order's id in a subject line or a link. */
const FILLER = /^(?:re|fwd?|aw|orders?|id|no|number|token|status|my|your|about|the|for)$/i;

const UUID = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/i;

const possibleIds = (texts: string[]) =>
  [...new Set(texts)].filter((text) => text.trim() && text.length <= LONGEST_ID);

/** Without the spaces around it, and the invisible marks that copying brings along. */
export const tidied = (pasted: string): string => pasted.replace(/\p{Cf}/gu, '').trim();

/** The whole text as a name: itself, then tidied, then without an "Order #" before it. */
export const wholeNamesIn = (pasted: string): string[] =>
  possibleIds([pasted, tidied(pasted), tidied(pasted).replace(/^(?:order:?\s+#?|#)/i, '')]);

/** The pieces of a link after its host, which may hold another link. Any other word is one piece. */
function piecesOf(word: string): string[] {
  const [, rest] = /^(?:https?:\/\/|[\w.-]+\.[a-z]+(?=[:/])|(?=\/))[^/?#]*([/?#].*)$/i.exec(word) ?? [];
  if (rest === undefined) return [word];
  const decoded = (piece: string) => new URLSearchParams(`piece=${piece}`).get('piece') ?? '';
  return rest.split(/[/?#&=]/).flatMap((piece) => piecesOf(decoded(piece)));
}

const withoutPunctuation = (word: string) =>
  word.replace(/^(?:mailto:|[^\p{L}\p{N}/])+|[^\p{L}\p{N}]+$/giu, '');

/** A UUID in any letter case, or with no dashes, as it is usually stored. */
const asStored = (word: string) =>
  UUID.test(word) ? word.replace(UUID, '$1-$2-$3-$4-$5').toLowerCase() : word;

/** The words of a sentence or a link that may name an order, the likeliest first: with a digit or an @, and long. */
export function wordsIn(pasted: string): string[] {
  const words = tidied(pasted).split(/\s+/).map(withoutPunctuation).flatMap(piecesOf);
  const likelihood = (word: string) => word.length + (/[\d@]/.test(word) ? LONGEST_ID : 0);
  return possibleIds(words.flatMap((word) => [asStored(word), word]))
    .filter((word) => !FILLER.test(word))
    .sort((one, other) => likelihood(other) - likelihood(one))
    .slice(0, MOST_WORDS);
}
