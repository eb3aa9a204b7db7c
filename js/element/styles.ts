import { html } from './dom.js';
import css from './styles/panel.css';

let sheet: CSSStyleSheet | undefined;

/** A Content-Security-Policy blocks a `<style>` but not a constructed sheet, which Safari has from 16.4. */
export function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    root.append(html('style', {}, css));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}
