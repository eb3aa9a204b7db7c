const button = document.querySelector('.simulator button');
const list = document.querySelector('.simulator ul');

const item = (text) => Object.assign(document.createElement('li'), { textContent: text });

async function ask(method) {
  button.disabled = true;
  const response = await fetch(`/simulator${location.search}`, { method });
  if (!response.ok) return list.replaceChildren(item(await response.text()));
  const { status, events } = await response.json();
  button.disabled = status !== 'pending';
  // The Worker answers 2xx only for a delivery whose signature holds.
  const outcome = (delivered) => (delivered ? 'verified' : 'has not accepted');
  list.replaceChildren(
    ...events.map(({ type, delivered }) => item(`The Worker ${outcome(delivered)} the webhook ${type}`)),
  );
}

button.addEventListener('click', () => ask('POST'));
ask('GET');
