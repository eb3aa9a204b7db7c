const TITLES = { en: 'Payment', ru: 'Оплата' };
const CONFIG_TIMEOUT_MS = 15_000;

const query = new URLSearchParams(location.search);
const notLoaded = document.getElementById('not-loaded');

function chooseLanguage() {
  const wanted = [query.get('lang') ?? '', ...navigator.languages];
  const codes = wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  const language = codes.find((code) => Object.hasOwn(TITLES, code)) ?? 'en';
  document.documentElement.lang = language;
  document.title = TITLES[language];
  document.querySelector('h1').textContent = TITLES[language];
}

/** Settings come only from this file, never from the link, so that a link cannot name another server. */
async function loadConfig() {
  const signal = AbortSignal.timeout?.(CONFIG_TIMEOUT_MS);
  const response = await fetch('config.json', { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`config.json: HTTP ${response.status}`);
  const config = await response.json().catch((error) => {
    throw new Error(`config.json is not JSON: ${error.message}`);
  });
  if (!config?.baseUrl) throw new Error('config.json has no baseUrl');
  return config;
}

async function showPayment(token) {
  const panel = document.querySelector('main').appendChild(document.createElement('till-payment'));
  try {
    if (!customElements.get('till-payment')) throw new Error('tillwatch/till-payment.js did not load');
    const { returnUrl, ...options } = await loadConfig();
    panel.options = { ...options, token };
    if (returnUrl) panel.setAttribute('return-url', returnUrl);
  } catch (error) {
    console.error(error);
    panel.remove();
    notLoaded.hidden = false;
  }
}

chooseLanguage();
notLoaded.hidden = true;
notLoaded.classList.remove('unless-scripts-run');

const token = query.get('token')?.trim();
if (token) showPayment(token);
else document.getElementById('bad-link').hidden = false;
