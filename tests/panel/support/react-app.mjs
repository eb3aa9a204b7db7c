// The components of the React tests, for the server and the browser alike.
import { createElement as h, StrictMode } from 'react';
import { usePayment } from 'tillwatch/react';
import 'tillwatch/element';

/** Its options, `fetch` included, are new objects on every render, as they are when written inline. */
const optionsFor = ({ baseUrl, token, label }) => ({
  baseUrl,
  token,
  fields: { amount: 'amount' },
  fetch: (url, init) => fetch(url, { ...init, headers: { 'x-label': label } }),
});

function Status(props) {
  const { snapshot, refresh } = usePayment(props.token ? optionsFor(props) : null);
  const text = `${snapshot.phase} ${snapshot.payment?.outcome ?? '-'}`;
  return h('button', { type: 'button', className: 'status', onClick: refresh }, text);
}

export function app({ hooks = 1, panel = false, ...props }) {
  const statuses = Array.from({ length: hooks }, (_, key) => h(Status, { key, ...props }));
  const onFinish = ({ detail }) => {
    document.title = detail.payment.outcome;
  };
  const element = panel && h('till-payment', { options: optionsFor(props), 'ontill-finish': onFinish });
  return h(StrictMode, null, statuses, element);
}
