import type { Announce } from '../announcer.js';
import { button, html } from '../dom.js';
import { icon } from '../icons.js';
import type { Words } from '../language.js';

/** `execCommand` reports success even if it copied nothing, so this also hands the text over itself. */
function copySelected(source: Element): boolean {
  let handedOver = false;
  const handOver = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', source.textContent);
    event.preventDefault();
    // The page's own listeners might add to the text.
    event.stopImmediatePropagation();
    handedOver = Boolean(event.clipboardData);
  };
  getSelection()?.selectAllChildren(source);
  addEventListener('copy', handOver, true);
  const allowed = document.execCommand('copy');
  removeEventListener('copy', handOver, true);
  return allowed && handedOver;
}

/** If it fails, the text is left selected. */
async function copy(source: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // That API is missing on plain http, and refused in a frame from another origin.
    return copySelected(source);
  }
}

/** A button that copies the text of `source`, and says whether it did. */
export function copyButton(source: Element, label: string, words: Words, announce: Announce): HTMLElement {
  const element = button({ part: 'copy', 'aria-label': label, title: label }, onClick, icon('copy'));
  async function onClick() {
    const copied = await copy(source);
    const result = copied ? words.copied : words.copyFailed;
    const tip = html('span', { class: 'tip', 'aria-hidden': 'true' }, result);
    tip.addEventListener('animationend', () => element.replaceChildren(icon('copy')));
    element.replaceChildren(icon(copied ? 'tick' : 'copy'), tip);
    announce(result);
  }
  return element;
}
