const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 3_600_000;

/** What a page with no config.json assumes. The shop is at the site's root, unless this page is. */
const TILL_CONFIG = {
  url: '/status/{token}',
  returnUrl: new URL('.', location.href).pathname === '/' ? undefined : '/',
};

/** The wait that a reply asks for, as seconds or as a date, or 0. */
function retryAfterMs({ headers }) {
  const value = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date')) || Date.now();
  const ms = /^\d+$/.test(value) ? value * 1000 : Date.parse(value) - now;
  return ms > 0 ? Math.min(ms, LONGEST_WAIT_MS) : 0;
}

/** A server that is busy or down makes it reject, with the wait that it asked for as `waitMs`. */
async function get(url) {
  const response = await fetch(url, { cache: 'no-cache', signal: AbortSignal.timeout?.(TIMEOUT_MS) });
  if (response.status !== 429 && response.status < 500) return response;
  throw Object.assign(new Error(`${url}: HTTP ${response.status}`), { waitMs: retryAfterMs(response) });
}

/** The status URL that a config's `url` gives for a token. */
export const statusUrl = (template, token) => template.split('{token}').join(encodeURIComponent(token));

/**
 * Whether a till answers at the default URL, with an order or to say that it has none. A 404 for config.json is not
 * proof, since it may be temporary. Nor is a 404 that may be cached, which is not a till's.
 */
async function tillAnswers(token) {
  const response = await get(statusUrl(TILL_CONFIG.url, token));
  const reply = await response.json().catch(() => null);
  const hasNoOrder =
    reply?.error === 'not_found' && response.headers.get('cache-control')?.includes('no-store');
  return reply?.format === 'tillwatch-status/1' || hasNoOrder;
}

/**
 * Settings come only from config.json, never from the link, so that a link cannot name another server.
 * `offerReturn` is given the way back to the shop as soon as that is known, since the rest may yet fail.
 */
export async function loadConfig(token, offerReturn) {
  const response = await get('config.json');
  if (response.status === 404) {
    offerReturn(TILL_CONFIG);
    if (token && (await tillAnswers(token))) return TILL_CONFIG;
  }
  if (!response.ok) throw new Error(`config.json: HTTP ${response.status}`);
  const config = await response.json().catch((error) => {
    throw new Error(`config.json is not JSON: ${error.message}`);
  });
  offerReturn(config ?? {});
  if (!config?.baseUrl && !config?.url) throw new Error('config.json has no baseUrl or url');
  if (config.url && !String(config.url).includes('{token}')) {
    throw new Error('config.json: url must contain {token}');
  }
  return config;
}
