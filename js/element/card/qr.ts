import { correction, generate, mode } from 'lean-qr';
import { svg } from '../dom.js';

/** The white border that scanners need, in modules (the code's small squares). */
const QUIET_ZONE = 4;

/** Past this, a code as wide as a phone has too few pixels for each module to be scanned. */
const MAX_LENGTH = 1500;

/** Past this, larger modules help a camera more than error correction does. */
const LONG = 200;

/** Left to itself, the library would also use Latin-1 and Shift JIS, which some scanners take for UTF-8. */
const modes = [mode.numeric, mode.alphaNumeric, mode.ascii, mode.utf8];

function encode(text: string) {
  try {
    return generate(text, { modes, minCorrectionLevel: text.length > LONG ? correction.L : correction.M });
  } catch {
    // Characters outside ASCII take several bytes each, and may not fit in the largest code.
    return undefined;
  }
}

/**
 * A QR code, or `undefined` if the text is too long for one.
 * The colours are attributes, not theme: many scanners cannot read light on dark.
 */
export function qrCode(text: string, label: string): SVGElement | undefined {
  const code = text.length <= MAX_LENGTH && encode(text);
  if (!code) return undefined;
  let squares = '';
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) squares += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET_ZONE;
  const image = svg(
    'svg',
    { part: 'qr', role: 'img', 'aria-label': label, viewBox: `0 0 ${side} ${side}` },
    svg('rect', { width: '100%', height: '100%', fill: '#fff' }),
    svg('path', { d: squares, fill: '#000' }),
  );
  image.classList.toggle('dense', text.length > LONG);
  image.style.setProperty('--_till-modules', String(side));
  return image;
}
