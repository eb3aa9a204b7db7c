/** An HTTP request, read from the text that someone saved. */
interface Capture {
  headers: Headers;
  body: Uint8Array;
  /** Where it was sent, if it says. */
  url: string | undefined;
}

const REQUEST_LINE = /^[A-Z]+ (\S+)( HTTP\/[\d.]+)?$/;
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([^\0\r]*)$/;

/** The body without the spaces that copying from a terminal leaves at the ends of lines. */
export function withoutTrailingSpaces(body: Uint8Array): Uint8Array {
  const text = Buffer.from(body).toString('latin1');
  return Buffer.from(text.replace(/(?<![ \t])[ \t]+$/gm, ''), 'latin1');
}

/** Unlike an HTTP parser, it needs no request line or CRLF, and distrusts `Content-Length`: editors change bodies. */
export function parseCapture(file: Buffer): Capture {
  // In latin1 each byte is one character, so offsets carry over and the body is never decoded.
  const text = file.toString('latin1');
  const start = text.match(/^(\xef\xbb\xbf)?\s*/)?.[0].length ?? 0;
  if (start === text.length) throw new Error('the capture is empty');
  const [blank] = text.slice(start).matchAll(/\n[ \t\r]*\n/g);
  const end = blank ? start + blank.index : text.length;

  const lines = text.slice(start, end).trimEnd().split('\n');
  const target = lines[0]?.trimEnd().match(REQUEST_LINE)?.[1];
  const headers = new Headers();
  for (const [at, line] of lines.entries()) {
    const [, name, value = ''] = line.trimEnd().match(HEADER) ?? [];
    if (name) headers.append(name, value);
    // HTTP/2 captures list pseudo-headers, such as `:method`.
    else if (!(at === 0 && target) && !line.startsWith(':')) {
      const number = text.slice(0, start).split('\n').length + at;
      throw new Error(
        `line ${number} is not a header. A capture is UTF-8 text (not UTF-16): ` +
          'one "Name: value" on each line (ended by LF or CRLF, not a lone CR), an empty line, then the body',
      );
    }
  }
  const body = file.subarray(end + (blank?.[0].length ?? 0));
  const host = headers.get('host');
  const url = target?.startsWith('/') ? (host ? `https://${host}${target}` : undefined) : target;
  return { headers, body, url };
}
