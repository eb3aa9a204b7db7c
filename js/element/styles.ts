import { html } from './dom.js';
import css from './styles/panel.css';

/**
 * Styles a panel that has been put in a document. A Content-Security-Policy blocks a `<style>` but not a
 * constructed sheet, which Safari has from 16.4. Such a sheet works only in the document that made it.
 */
export function adoptStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (view && root.adoptedStyleSheets) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  } else if (!root.querySelector('style')) {
    root.append(html('style', {}, css));
  }
}
