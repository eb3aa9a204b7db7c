/** One that is `undefined` is left out. */
type Attributes = Record<string, string | undefined>;

/** A string always becomes a text node. Empty values are left out. */
export type Child = Node | string | false | null | undefined;

function build<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Makes an HTML element. */
export const html = (tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement =>
  build(document.createElement(tag), attributes, children);

/** Makes an SVG element. */
export const svg = (tag: string, attributes: Attributes, ...children: Child[]): SVGElement =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** Makes a button that submits no form. */
export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** Text from the provider, which a page translator must not touch and which cannot reorder its neighbours. */
export const verbatim = (part: string | undefined, text: string): HTMLElement =>
  html('bdi', { part, translate: 'no', dir: 'ltr' }, text);

/** Rewriting equal text would drop a selection and disturb a screen reader. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
