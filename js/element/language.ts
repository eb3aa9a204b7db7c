import { checkOptions, type Rules, text } from '../common/options.js';
import { en } from './messages/en.js';
import { ru } from './messages/ru.js';
import type { Messages } from './messages.js';

/** The panel's texts, and the language that they are in. */
export interface Words extends Messages {
  language: string;
}

const BUILT_IN: Record<string, Messages> = { en, ru };

/** Throws a `TypeError` for a name that is not a message's, or an empty text. */
export function checkMessages(messages: Partial<Messages>): Partial<Messages> {
  const rules = Object.fromEntries(Object.keys(en).map((name) => [name, text]));
  checkOptions(messages, rules as Rules<Partial<Messages>>, 'messages');
  return messages;
}

/** The nearest `lang`, which `closest` alone would not find outside a shadow tree. */
function declaredLanguage(element: Element): string {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  return declared ?? (root instanceof ShadowRoot ? declaredLanguage(root.host) : '');
}

/** A language that is not built in gets English, unless the replacements are there to translate it. */
export function wordsFor(element: Element, replacements: Partial<Messages>): Words {
  const declared = /^[a-z]{2,3}(?![a-z])/.exec(declaredLanguage(element).trim().toLowerCase())?.[0] ?? 'en';
  const replaced = Object.entries(replacements).filter(([, message]) => message !== undefined);
  const builtIn = BUILT_IN[declared];
  const language = builtIn || replaced.length > 0 ? declared : 'en';
  return { ...(builtIn ?? en), ...Object.fromEntries(replaced), language };
}

/** Puts `value` wherever a message says `{name}`. */
export const fill = (message: string, name: string, value: string): string =>
  message.split(`{${name}}`).join(value);
