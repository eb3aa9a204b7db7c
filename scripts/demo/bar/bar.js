const controls = document.querySelector('.simulator fieldset');
const list = document.querySelector('.simulator ul');
const [, order] = location.pathname.match(/^\/orders\/([^/]+)/) ?? [];

/** The shop answers 2xx only to a delivery whose signature holds. */
function describe({ type, sent, delivered }) {
  if (!sent) return `The webhook ${type} has not reached the shop`;
  return `The shop ${delivered ? 'verified' : 'has not accepted'} the webhook ${type}`;
}

async function ask(method, query) {
  const response = await fetch(`/simulator?${new URLSearchParams({ order, ...query })}`, { method });
  const { canPay, events } = await response.json();
  controls.disabled = !canPay;
  const lines = events.map(describe);
  if (lines.join('') === list.textContent) return;
  list.replaceChildren(
    ...lines.map((textContent) => Object.assign(document.createElement('li'), { textContent })),
  );
}

for (const button of controls.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    controls.disabled = true;
    ask('POST', { action: button.value, ...(controls.querySelector('input').checked && { lose: true }) });
  });
}

if (order) {
  controls.hidden = false;
  ask('GET');
  // An order that is waiting in line gets its payment later.
  setInterval(() => ask('GET'), 2000);
}
