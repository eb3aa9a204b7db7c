import { html } from './dom.js';

/** At this luminance, black and white stand out equally well: each with a contrast of 4.6. */
const MIDDLE = 0.179;
/** The contrast that WCAG asks of text. */
const READABLE = 4.5;

/** From 0 for black to 1 for white. A colour that is mostly transparent has `NaN`, which fails every comparison. */
function luminanceOf(colour: string): number {
  // It is `rgb(0–255 …)` or, through `color-mix()` in theme.css, `color(srgb 0–1 …)`.
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/\d[\d.e-]*/g)?.map(Number) ?? [0, 0, 0, 0];
  const light = (channel: number) => (channel / (colour.startsWith('rgb') ? 255 : 1)) ** 2.2;
  return alpha < 0.5 ? NaN : 0.21 * light(red) + 0.72 * light(green) + 0.07 * light(blue);
}

const contrastOf = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/**
 * Tells the style sheet how light a shop's own colours are, so that the rest suit them whatever the device prefers.
 * No event reports a change of a custom property. So a hidden element takes its colours from those properties,
 * with a transition whose end is reported. theme.css says which colour is which.
 */
export class ColourProbe {
  readonly element = html('div', { class: 'unseen probe' });

  constructor(private readonly frame: HTMLElement) {
    this.element.addEventListener('transitionend', () => this.update());
  }

  /** Reads the colours now. */
  update(): void {
    const style = getComputedStyle(this.element);
    const [background, text] = [luminanceOf(style.backgroundColor), luminanceOf(style.color)];
    const { classList } = this.frame;
    classList.toggle('light', background > MIDDLE || (Number.isNaN(background) && text <= MIDDLE));
    classList.toggle('dark', background <= MIDDLE || (Number.isNaN(background) && text > MIDDLE));
    const [accent, card] = [luminanceOf(style.borderTopColor), luminanceOf(style.borderBottomColor)];
    classList.toggle('light-accent', accent > MIDDLE);
    classList.toggle('faint-accent', contrastOf(accent, card) < READABLE);
  }
}
