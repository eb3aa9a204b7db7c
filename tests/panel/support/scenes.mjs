// Every view of the panel, and how to bring it about on the hosted page.
import { inSeconds, NOW, payment } from './site.mjs';

const NO_FIELDS = { amount: null, currency: null, network: null, address: null };
const LONG = {
  amount: '12345.123456789012345678',
  currency: 'ETH',
  network: 'Arbitrum One',
  address: `0x${'1234abcd'.repeat(5)}`,
};

/** `shows` is a part that the scene ends with, and `next` the reply after the first. */
export const scenes = {
  waiting: { reply: payment('PENDING') },
  long: { reply: payment('PENDING', { ...LONG, expires_at: inSeconds(50) }), shows: 'waiting' },
  trouble: { reply: payment('PENDING'), next: { status: 502 }, shows: 'connection' },
  amountOnly: { reply: payment('PENDING', { address: null, network: null }), shows: 'waiting' },
  bare: { reply: payment('PENDING', NO_FIELDS), shows: 'waiting' },
  loading: { reply: { hang: true } },
  busy: { reply: { status: 429, headers: { 'retry-after': '40' } }, shows: 'connection' },
  overdue: { reply: payment('PENDING', { expires_at: inSeconds(-1) }) },
  checking: { reply: payment('CHECKING') },
  unknown: { reply: payment('UNDER_REVIEW') },
  paid: { reply: payment('PAID') },
  expired: { reply: payment('EXPIRED') },
  cancelled: { reply: payment('CANCELLED') },
  failed: { reply: payment('FAILED') },
  notFound: { reply: { status: 404 } },
  unavailable: { reply: { hang: true }, stopped: true },
};

export const part = (page, name) => page.locator(`[part~="${name}"]`);

export async function stopClock(page) {
  await page.clock.install({ time: NOW - 3_600_000 });
  await page.clock.pauseAt(NOW);
}

/** Opens the hosted page, and yields the name of each scene once the page shows it. */
export async function* tour(page, site, language, names = Object.keys(scenes)) {
  await page.goto(`${site.url}/?token=none&lang=${language}`);
  await part(page, 'notFound').waitFor();
  for (const name of names) {
    const { reply, next, stopped = false, shows = name } = scenes[name];
    site.answer(reply, name);
    await page.clock.setSystemTime(NOW);
    await page.locator('till-payment').evaluate(
      (panel, [token, stopped]) => {
        panel.options = { ...panel.options, token, signal: stopped ? AbortSignal.abort() : undefined };
      },
      [name, stopped],
    );
    if (next) {
      await part(page, 'waiting').waitFor();
      site.answer(next, name);
      await page.clock.fastForward(4000);
    }
    await part(page, shows).waitFor();
    yield name;
  }
}
