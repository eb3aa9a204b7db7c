import { watchPayment } from './node_modules/tillwatch/pkg/index.js';

const baseUrl = new URLSearchParams(location.search).get('api');
document.querySelector('till-payment').options = { baseUrl, token: 'tok' };
watchPayment({ baseUrl, token: 'tok' }).subscribe(({ payment }) => {
  document.querySelector('output').textContent = payment?.outcome;
});
