/** Markup that is safe to put in a page. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = string | Html | readonly Html[];

function render(part: Part): string {
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return part instanceof Html ? part.text : part.map(render).join('');
}

/** A template in which every string is escaped, so that text from a buyer or a provider stays text. */
export const html = (literals: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(String.raw({ raw: literals }, ...parts.map(render)));

const STYLE = html`<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
  body { margin: 0 }
  main { max-width: 28rem; margin: min(4vw, 3rem) auto; padding: 0 .75rem; overflow-wrap: anywhere }
  h1 { margin: 0; font-size: 1.35rem }
  h1 + p { margin-top: 0 }
  h2 { margin: 0; font-size: 1.1rem }
  section { margin: 1rem 0; padding: 1rem; border: 1px solid #8886; border-radius: 12px }
  section:empty { display: none }
  section > :first-child { margin-top: 0 }
  section > :last-child { margin-bottom: 0 }
  button { padding: .65em 1.25em; border: 1px solid #2d54d9; border-radius: 10px; background: #2d54d9; color: #fff; font: inherit; cursor: pointer }
  form { display: flex; flex-wrap: wrap; gap: .5rem; margin: .75rem 0 }
  label, form details { flex-basis: 100% }
  input { display: block; box-sizing: border-box; width: 100%; margin-bottom: .5rem; padding: .6em; font: inherit }
  .notice { margin: 1rem 0; padding-left: .75rem; border-left: 4px solid #d98e04 }
  .quiet { border-color: #888; background: none; color: inherit }
  summary { padding: .25rem 0; cursor: pointer }
</style>`;

/** A whole page. It is never cached, and its address, which may name an order, goes to no other site. */
export function page(title: string, body: Html, status = 200): Response {
  const { text } = html`<!doctype html><html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title><link rel="icon" href="data:,">${STYLE}
    <body><main><h1>${title}</h1>${body}</main></body></html>`;
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-store',
    'content-security-policy': "frame-ancestors 'none'",
    'referrer-policy': 'same-origin',
  };
  return new Response(text, { status, headers });
}

/** Sends the browser on with a GET, so that reloading does not post a form again. */
export const redirect = (location: string): Response =>
  new Response(null, { status: 303, headers: { location } });
