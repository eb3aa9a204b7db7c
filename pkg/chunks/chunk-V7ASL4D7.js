import {
  WebhookError
} from "./chunk-A4FO7MZO.js";

// js/webhook/body.ts
var encoder = new TextEncoder();
var decoder = new TextDecoder();
var isWorker = () => globalThis.navigator?.userAgent === "Cloudflare-Workers";
function viewOf(value) {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value) : void 0;
}
var bytesOf = (body) => typeof body === "string" ? encoder.encode(body) : body;
function textOf(body) {
  if (typeof body !== "string") return decoder.decode(body);
  return body.startsWith("\uFEFF") ? body.slice(1) : body;
}
var SCRATCH_BYTES = 256 * 1024;
var scratch;
function borrowBytes(...parts) {
  if (parts.length === 1 && parts[0] instanceof Uint8Array) return parts[0];
  let most = 0;
  for (const part of parts) most += mostBytes(part);
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  if (most > SCRATCH_BYTES) return concat(parts.map(bytesOf));
  let length = 0;
  for (const part of parts) {
    if (typeof part !== "string") {
      scratch.set(part, length);
      length += part.length;
    } else if (part) {
      length += encoder.encodeInto(part, length ? scratch.subarray(length) : scratch).written;
    }
  }
  return scratch.subarray(0, length);
}
var mostBytes = (body) => typeof body === "string" ? body.length * 3 : body.length;
function concat(chunks) {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
var tooLarge = (limit) => new WebhookError("body_too_large", `the body is larger than maxBodyBytes, ${limit}`);
var brokeOff = (cause) => new WebhookError("signature_mismatch", "the body broke off before its end", { cause });
var notRaw = (problem) => new WebhookError(
  "body_not_raw",
  `${problem}, and a signature covers the raw body. Pass the Request to verify() before anything reads it (c.req.raw in Hono), or pass its bytes (express.raw({ type: '*/*' }) in Express); then use delivery.json()`
);
var alreadyRead = () => notRaw("the body has been read already");
function rawBody(given, limit) {
  const body = typeof given === "string" ? given : viewOf(given);
  if (body === void 0) throw notRaw("the body is not a string or bytes: it was parsed, or never read");
  if (body.length > limit || mostBytes(body) > limit && bytesOf(body).length > limit) throw tooLarge(limit);
  return typeof body === "string" ? body : new Uint8Array(body);
}
async function readBody(request, limit) {
  if (request.bodyUsed) throw alreadyRead();
  const { headers } = request;
  const declared = Number(headers.get("content-length"));
  if (declared > limit) throw tooLarge(limit);
  if (declared > 0 && isWorker() && !headers.has("content-encoding")) {
    let whole;
    try {
      whole = new Uint8Array(await request.arrayBuffer());
    } catch (cause) {
      throw request.bodyUsed ? brokeOff(cause) : alreadyRead();
    }
    if (whole.length > limit) throw tooLarge(limit);
    return whole;
  }
  return readStream(request.body, limit);
}
async function readStream(stream, limit) {
  if (!stream) return new Uint8Array();
  if (stream.locked) throw alreadyRead();
  if (!stream.getReader) throw notRaw("the body is not a web stream");
  const reader = stream.getReader();
  const chunks = [];
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const chunk = viewOf(next.value);
      if (!chunk) throw notRaw("the body is not a stream of bytes");
      length += chunk.length;
      if (length > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
  } catch (cause) {
    reader.cancel().catch(() => {
    });
    throw cause instanceof WebhookError ? cause : brokeOff(cause);
  }
  return concat(chunks);
}

export {
  isWorker,
  viewOf,
  bytesOf,
  textOf,
  borrowBytes,
  concat,
  rawBody,
  readBody
};
