import { loadConfig, statusUrl } from './config.js';
import { NOTICES } from './notices.js';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
const WAKE_UPS = ['visibilitychange', 'online'];

const query = new URLSearchParams(location.search);
const notLoaded = document.getElementById('not-loaded');
const badLink = document.getElementById('bad-link');

/** Translates the page's own texts, and sets its `lang`, from which the panel takes its language. */
function chooseLanguage() {
  const wanted = [query.get('lang') ?? '', ...navigator.languages];
  const codes = wanted.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  const language = codes.find((code) => Object.keys(NOTICES).includes(code)) ?? 'en';
  document.documentElement.lang = language;
  document.documentElement.dir = language === 'ar' ? 'rtl' : 'ltr';
  document.title = NOTICES[language].title;
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = NOTICES[language][element.dataset.text];
  }
}

/** Resolves after `ms`, or sooner if the buyer or their connection comes back. */
function pause(ms) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    for (const type of WAKE_UPS) addEventListener(type, end, true);
    function end() {
      clearTimeout(timer);
      for (const type of WAKE_UPS) removeEventListener(type, end, true);
      resolve();
    }
  });
}

function configure(panel, config, token) {
  const { returnUrl, returnTarget, supportUrl, topUp, messages, ...options } = config;
  panel.options = options.url ? { ...options, url: statusUrl(options.url, token) } : { ...options, token };
  Object.assign(panel, { returnUrl, returnTarget, supportUrl, topUp, messages });
}

/** Gives the page's own notices a link back to the shop. */
function offerReturn({ returnUrl, returnTarget = '' }) {
  for (const link of document.querySelectorAll('a.return')) {
    Object.assign(link, { href: returnUrl ?? '', target: returnTarget });
    link.hidden = !returnUrl || !/^https?:$/.test(link.protocol);
  }
}

function showFailure(error) {
  console.error(error);
  notLoaded.hidden = false;
}

/** Shows the panel, and keeps trying to load its settings until that succeeds. */
async function showPayment(token) {
  if (!customElements.get('till-payment'))
    return showFailure(new Error('tillwatch/till-payment.js did not load'));
  const main = document.querySelector('main');
  const panel = main.appendChild(document.createElement('till-payment'));
  // A panel that is left without a token says that there is no such payment, which is not the trouble here.
  panel.addEventListener('till-view', ({ detail }) => {
    if (detail.view !== 'notFound' || panel.options.url || panel.options.token) return;
    panel.remove();
    showFailure(new Error('config.json is slow to load'));
  });
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      configure(panel, await loadConfig(token, offerReturn), token);
      notLoaded.hidden = true;
      return main.append(panel);
    } catch (error) {
      panel.remove();
      showFailure(error);
      // No wake-up shortens a wait that the server asked for.
      if (error.waitMs) await new Promise((resolve) => setTimeout(resolve, error.waitMs));
      await pause(error.waitMs ? Math.random() * FIRST_RETRY_MS : wait);
    }
  }
}

/** Says that the link has no token. The settings are needed only for the way back to the shop. */
function showBadLink() {
  badLink.hidden = false;
  loadConfig('', offerReturn).catch(() => {});
}

chooseLanguage();
notLoaded.hidden = true;
notLoaded.classList.remove('unless-scripts-run');

// A token such as ".." would lead the status URL to a parent path, however it is encoded.
const token = query.get('token')?.trim() ?? '';
if (/[^.]/.test(token)) showPayment(token);
else showBadLink();
