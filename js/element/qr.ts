import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { svg } from './dom.js';

/** The white border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Past this, a code of the panel's size has too few pixels per module to be scanned. */
const MAX_LENGTH = 500;

/** The colours are attributes, not theme: many scanners cannot read light on dark. */
export function qrCode(text: string, label: string): SVGElement | null {
  if (text.length > MAX_LENGTH) return null;
  const code = generate(text, { minCorrectionLevel: correction.M });
  const side = code.size + 2 * QUIET_ZONE;
  return svg(
    'svg',
    { part: 'qr', role: 'img', 'aria-label': label, viewBox: `0 0 ${side} ${side}` },
    svg('rect', { width: '100%', height: '100%', fill: '#fff' }),
    svg('path', { d: toSvgPath(code), fill: '#000', transform: `translate(${QUIET_ZONE} ${QUIET_ZONE})` }),
  );
}
