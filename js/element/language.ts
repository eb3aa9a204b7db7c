import { checkOptions, type Rules, text } from '../common/options.js';
import { en } from './messages/en.js';
import type { Messages } from './messages.js';

/** The panel's texts, and the language that they are in. */
export interface Words extends Required<Messages> {
  language: string;
  direction: 'ltr' | 'rtl';
}

/** Each path is written out, so that every bundler gives the language a file of its own. */
const DOWNLOADS: Record<string, () => Promise<{ default: Required<Messages> }>> = {
  ar: () => import('./messages/ar.js'),
  de: () => import('./messages/de.js'),
  es: () => import('./messages/es.js'),
  fr: () => import('./messages/fr.js'),
  id: () => import('./messages/id.js'),
  ja: () => import('./messages/ja.js'),
  pt: () => import('./messages/pt.js'),
  ru: () => import('./messages/ru.js'),
  tr: () => import('./messages/tr.js'),
  uk: () => import('./messages/uk.js'),
  zh: () => import('./messages/zh.js'),
};

/** Arabic, and the languages written from right to left that a shop may add with `messages`. */
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)$/;

/** After this long, English is shown until the language arrives. */
const ENGLISH_AFTER_MS = 3000;

/** For the moment before the first language arrives, when a flash of English would be worse than no text. */
export const NO_WORDS_YET: Words = { ...en, loadingTitle: '…', language: 'en', direction: 'ltr' };

/** The languages that no panel waits for any more. One that failed to load, or is late, has no texts. */
const settled = new Map<string, Required<Messages> | undefined>([['en', en]]);
/** For each language that was asked for, who is to hear of its arrival. */
const listeners = new Map<string, Set<() => void>>();

function download(language: string, load: (typeof DOWNLOADS)[string]): Set<() => void> {
  const waiting = new Set<() => void>();
  const settle = (module?: { default: Required<Messages> }) => {
    clearTimeout(timer);
    settled.set(language, module?.default);
    for (const notify of waiting) notify();
  };
  const timer = setTimeout(settle, ENGLISH_AFTER_MS);
  listeners.set(language, waiting);
  // The browser itself reports a failed download.
  load().then(settle, () => settle());
  return waiting;
}

/** Throws a `TypeError` for a name that is not a message's, or an empty text. */
export function checkMessages(messages: Partial<Messages>): Partial<Messages> {
  const rules = Object.fromEntries(Object.keys(en).map((name) => [name, text]));
  checkOptions(messages, rules as Rules<Partial<Messages>>, 'messages');
  return messages;
}

/** The nearest `lang`, which `closest` alone would not find outside a shadow tree. */
function declaredTag(element: Element): string {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  return declared ?? (root instanceof ShadowRoot ? declaredTag(root.host) : '');
}

/**
 * The texts for an element, or `undefined` while its language downloads; `onLoaded` then says when to ask
 * again. A language that is not built in gets English, unless the replacements are there to translate it.
 */
export function wordsFor(
  element: Element,
  replacements: Partial<Messages>,
  onLoaded: () => void,
): Words | undefined {
  const declared = /^[a-z]{2,3}(?![a-z])/.exec(declaredTag(element).trim().toLowerCase())?.[0] ?? 'en';
  const load = DOWNLOADS[declared];
  if (load && !settled.has(declared)) {
    (listeners.get(declared) ?? download(declared, load)).add(onLoaded);
    return undefined;
  }
  // A shop's own "Time is up" also replaces "Time may be up", unless the shop gives that one too.
  const given = Object.entries({ clockTitle: replacements.overdueTitle, ...replacements });
  const replaced = given.filter(([, message]) => message !== undefined);
  const builtIn = settled.get(declared);
  const language = builtIn || (!load && replaced.length > 0) ? declared : 'en';
  const direction = RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
  return { ...(builtIn ?? en), ...Object.fromEntries(replaced), language, direction };
}
