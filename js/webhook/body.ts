import { WebhookError } from './error.js';

/** A body exactly as it was received. */
export type RawBody = string | ArrayBuffer | ArrayBufferView;

/** @internal */
export type Body = string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @internal */
export const isWorker = (): boolean => globalThis.navigator?.userAgent === 'Cloudflare-Workers';

/**
 * A view of `value`, if it is bytes. `instanceof` alone misses those from another realm, such as a test runner's.
 * @internal
 */
export function viewOf(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** @internal */
export const bytesOf = (body: Body): Uint8Array => (typeof body === 'string' ? encoder.encode(body) : body);

/**
 * A body as text, without a byte order mark.
 * @internal
 */
export function textOf(body: Body): string {
  if (typeof body !== 'string') return decoder.decode(body);
  return body.startsWith('\ufeff') ? body.slice(1) : body;
}

/** One buffer is used again and again, since allocating one takes longer than hashing a small body. */
const SCRATCH_BYTES = 256 * 1024;
let scratch: Uint8Array | undefined;

/**
 * The bytes of `parts`, joined. Use them at once: the next call may overwrite them.
 * @internal
 */
export function borrowBytes(...parts: Body[]): Uint8Array {
  if (parts.length === 1 && parts[0] instanceof Uint8Array) return parts[0];
  let most = 0;
  for (const part of parts) most += mostBytes(part);
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  if (most > SCRATCH_BYTES) return concat(parts.map(bytesOf));
  let length = 0;
  for (const part of parts) {
    if (typeof part !== 'string') {
      scratch.set(part, length);
      length += part.length;
    } else if (part) {
      length += encoder.encodeInto(part, length ? scratch.subarray(length) : scratch).written;
    }
  }
  return scratch.subarray(0, length);
}

/** In UTF-8, each unit of a JavaScript string takes three bytes at most. */
const mostBytes = (body: Body) => (typeof body === 'string' ? body.length * 3 : body.length);

/** @internal */
export function concat(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0] as Uint8Array;
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

const tooLarge = (limit: number) =>
  new WebhookError('body_too_large', `the body is larger than maxBodyBytes, ${limit}`);

const brokeOff = (cause: unknown) =>
  new WebhookError('signature_mismatch', 'the body broke off before its end', { cause });

const notRaw = (problem: string) =>
  new WebhookError(
    'body_not_raw',
    `${problem}, and a signature covers the raw body. Pass the Request to verify() before anything reads it ` +
      "(c.req.raw in Hono), or pass its bytes (express.raw({ type: '*/*' }) in Express); then use delivery.json()",
  );

const alreadyRead = () => notRaw('the body has been read already');

/**
 * Checks a body that the caller has read. Bytes are copied, since the caller may use its buffer again.
 * @internal
 */
export function rawBody(given: unknown, limit: number): Body {
  const body = typeof given === 'string' ? given : viewOf(given);
  if (body === undefined) throw notRaw('the body is not a string or bytes: it was parsed, or never read');
  if (body.length > limit || (mostBytes(body) > limit && bytesOf(body).length > limit)) throw tooLarge(limit);
  return typeof body === 'string' ? body : new Uint8Array(body);
}

/**
 * Reads a request's body, and stops at the first chunk past `limit`: `Content-Length` may be absent or wrong.
 * @internal
 */
export async function readBody(request: Request, limit: number): Promise<Uint8Array> {
  if (request.bodyUsed) throw alreadyRead();
  const { headers } = request;
  const declared = Number(headers.get('content-length'));
  if (declared > limit) throw tooLarge(limit);
  // A Worker reads a whole body much faster than a stream's pieces, and never reads past its declared length.
  // That does not hold for a compressed body, which may have been decompressed since, to any length.
  if (declared > 0 && isWorker() && !headers.has('content-encoding')) {
    let whole: Uint8Array;
    try {
      whole = new Uint8Array(await request.arrayBuffer());
    } catch (cause) {
      // A read that never began means that another reader holds the body. Asking that first would slow every call.
      throw request.bodyUsed ? brokeOff(cause) : alreadyRead();
    }
    if (whole.length > limit) throw tooLarge(limit);
    return whole;
  }
  return readStream(request.body, limit);
}

async function readStream(stream: Request['body'], limit: number): Promise<Uint8Array> {
  if (!stream) return new Uint8Array();
  if (stream.locked) throw alreadyRead();
  if (!stream.getReader) throw notRaw('the body is not a web stream');
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const chunk = viewOf(next.value);
      if (!chunk) throw notRaw('the body is not a stream of bytes');
      length += chunk.length;
      if (length > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
  } catch (cause) {
    reader.cancel().catch(() => {});
    throw cause instanceof WebhookError ? cause : brokeOff(cause);
  }
  return concat(chunks);
}
