import { checkOptions, type Rules, text } from '../common/options.js';
import { en } from './messages/en.js';
import type { Messages } from './messages.js';

/** The panel's texts, and the language that they are in. */
export interface Words extends Messages {
  language: string;
  direction: 'ltr' | 'rtl';
}

const NAMES = Object.keys(en);

/** Each path is written out, so that every bundler gives the language a file of its own. */
const DOWNLOADS: Record<string, () => Promise<{ default: string[] }>> = {
  ar: () => import('./messages/ar.js?texts'),
  de: () => import('./messages/de.js?texts'),
  es: () => import('./messages/es.js?texts'),
  fr: () => import('./messages/fr.js?texts'),
  id: () => import('./messages/id.js?texts'),
  ja: () => import('./messages/ja.js?texts'),
  pt: () => import('./messages/pt.js?texts'),
  ru: () => import('./messages/ru.js?texts'),
  tr: () => import('./messages/tr.js?texts'),
  uk: () => import('./messages/uk.js?texts'),
  zh: () => import('./messages/zh.js?texts'),
};

/** Arabic, and the languages written from right to left that a shop may add with `messages`. */
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)$/;

/** After this long, English is shown until the language arrives. */
const ENGLISH_AFTER_MS = 3000;

/** For the moment before the first language arrives, when a flash of English would be worse than no text. */
export const NO_WORDS_YET: Words = { ...en, loadingTitle: '…', language: 'en', direction: 'ltr' };

/** The languages that no panel waits for any more. One that failed to load, or is late, has no texts. */
const settled = new Map<string, string[] | undefined>();
/** For each language that was asked for, who is to hear of its arrival. */
const listeners = new Map<string, Set<() => void>>();

function download(language: string, load: (typeof DOWNLOADS)[string]): Set<() => void> {
  const waiting = new Set<() => void>();
  const settle = (module?: { default: string[] }) => {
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
  const rules = Object.fromEntries(NAMES.map((name) => [name, text]));
  checkOptions(messages, rules as Rules<Partial<Messages>>, 'messages');
  return messages;
}

/** The nearest `lang`, which `closest` alone would not find outside a shadow tree. */
function declaredTag(element: Element): string {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return declared ?? (host ? declaredTag(host) : '');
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
  const replaced = Object.entries(replacements).filter(([, message]) => message !== undefined);
  const translated = settled.get(declared)?.map((text, index) => [NAMES[index], text]);
  const language = translated || (!load && replaced.length > 0) ? declared : 'en';
  const direction = RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
  return { ...en, ...Object.fromEntries([...(translated ?? []), ...replaced]), language, direction };
}
