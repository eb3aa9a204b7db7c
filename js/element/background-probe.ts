import { html } from './dom.js';

/** Whether a computed colour is light or dark, or `undefined` if it is mostly transparent. */
function shadeOf(colour: string): 'light' | 'dark' | undefined {
  // It is `rgb(0–255 …)` or, through `color-mix()` in theme.css, `color(srgb 0–1 …)`.
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/-?\d[\d.e-]*/g)?.map(Number) ?? [
    0, 0, 0, 0,
  ];
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / (colour.startsWith('rgb') ? 255 : 1);
  if (alpha < 0.5) return undefined;
  return brightness > 0.5 ? 'light' : 'dark';
}

/**
 * Tells the style sheet whether a shop's `--till-background` is light or dark, so that the other colours suit
 * it whatever the device prefers. No event reports a change of a custom property. So a hidden element takes its
 * background from that property, with a transition whose end is reported.
 */
export class BackgroundProbe {
  readonly element = html('div', { class: 'unseen probe' });

  constructor(private readonly frame: HTMLElement) {
    this.element.addEventListener('transitionend', () => this.update());
  }

  /** Reads the colour now. */
  update(): void {
    const shade = shadeOf(getComputedStyle(this.element).backgroundColor);
    for (const name of ['light', 'dark']) this.frame.classList.toggle(name, name === shade);
  }
}
