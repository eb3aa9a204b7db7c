const [, order = ''] = location.pathname.match(/^\/orders\/([^/]+)/) ?? [];
const part = (name) => document.getElementById(`demo-${name}`);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button whose label ends in an ellipsis asks for a sum first. */
function button(payment, label) {
  function onclick() {
    const sum = label.endsWith('…') ? prompt('For how much?', payment.label.match(/[\d.]+/)[0]) : '';
    if (sum !== null) ask('POST', { payment: payment.id, label, sum });
  }
  return element('button', { type: 'button', onclick }, label);
}

function checkbox({ label, on }) {
  const onchange = ({ target }) => ask('POST', { label, on: target.checked });
  return element('label', {}, element('input', { type: 'checkbox', checked: on, onchange }), label);
}

/** What each part shows. One that has not changed is left alone, so that it keeps the focus. */
const shown = {};
function show(name, value, draw) {
  if (shown[name] !== JSON.stringify(value)) part(name).replaceChildren(...draw(value));
  shown[name] = JSON.stringify(value);
}

/** The latest payment's Pay stays in sight, and every other button is under "More to try". */
function showPayments(payments) {
  const latest = payments.at(-1);
  const isInSight = (payment, label) => payment === latest && label === 'Pay';
  const buttons = (payment, inSight) =>
    payment.actions
      .filter((label) => isInSight(payment, label) === inSight)
      .map((label) => button(payment, label));
  show('pay', latest ?? null, () => (latest ? buttons(latest, true) : []));
  show('payments', payments, () =>
    payments.map((payment) => element('p', {}, `${payment.label} `, ...buttons(payment, false))),
  );
}

async function ask(method = 'GET', query = {}) {
  const reply = await fetch(`/demo?${new URLSearchParams({ order, ...query })}`, { method })
    .then((response) => response.json())
    .catch(() => null);
  show('news', reply?.news ?? 'The demo cannot be reached.', (text) => [text]);
  if (!reply) return;
  if (method === 'POST') part('said').textContent = reply.said ?? '';
  showPayments(reply.payments);
  show('switches', reply.switches, (switches) => switches.map(checkbox));
}

ask();
document.addEventListener('till-view', () => ask());
// An order that is waiting in line gets its payment later, and a webhook may come at any time.
setInterval(() => document.hidden || ask(), 2000);
