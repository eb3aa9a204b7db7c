import jsQR from 'jsqr';
import { part } from './scenes.mjs';

async function pixelsOf(page, png) {
  const { width, height, data } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { width, height, data } = canvas.getImageData(0, 0, image.width, image.height);
    return { width, height, data: data.join() };
  }, Array.from(png));
  return [Uint8ClampedArray.from(data.split(',')), width, height];
}

/** Reads the panel's QR code from a screenshot, as a camera would, or gives `null`. */
export async function scan(page) {
  const pixels = await pixelsOf(page, await part(page, 'qr').screenshot());
  return jsQR(...pixels, { inversionAttempts: 'dontInvert' });
}
