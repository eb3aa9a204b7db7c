// The demo's bar, and what it talks to.
import { readFileSync } from 'node:fs';

export const VOUCHER = 'FREECOFFEE';

export const STAFF = {
  owner: { username: 'owner', password: 'the-owner-of-the-demo' },
  support: { username: 'support', password: 'support-can-only-look' },
};

const read = (name) => readFileSync(new URL(`bar/${name}`, import.meta.url), 'utf8');
const BAR = `<style>${read('bar.css')}</style>${read('bar.html')}<script type="module">${read('bar.js')}</script>`;

/** The same reply, with the bar at the top if it is a page. */
export async function withBar(reply, request) {
  if (!reply.headers.get('content-type')?.startsWith('text/html')) return reply;
  const signedIn = ({ username, password }) =>
    `http://${username}:${password}@${new URL(request.url).host}/staff`;
  const blanks = { VOUCHER, OWNER: signedIn(STAFF.owner), SUPPORT: signedIn(STAFF.support) };
  const bar = BAR.replace(/%([A-Z]+)%/g, (_, name) => blanks[name]);
  const headers = new Headers(reply.headers);
  headers.delete('content-length');
  const page = (await reply.text()).replace('<body>', () => `<body>${bar}`);
  return new Response(page, { status: reply.status, headers });
}

/** The shop answers 2xx only to a delivery that has proved true. */
function describe({ provider, status }) {
  if (status === null) return `A webhook from ${provider} was lost.`;
  return `The shop ${status < 300 ? 'verified' : 'has not accepted'} a webhook from ${provider}.`;
}

/** Each checkbox, as a member of one of the network's sets. */
const switchesOf = ({ providers, down, losing }, order) => [
  ...(order ? [{ label: 'Lose this order’s webhooks', set: losing, member: order }] : []),
  ...Object.entries(providers).map(([member, { title }]) => ({
    label: `Take ${title} down`,
    set: down,
    member,
  })),
];

/** Does what was pressed, and resolves with anything that there is to say of it. */
async function press(network, { order, payment, label, on, sum }) {
  const box = switchesOf(network, order).find((one) => one.label === label);
  if (box) return void box.set[on === 'true' ? 'add' : 'delete'](box.member);
  const { actions = {} } = network.paymentsOf(order).find(({ ids }) => ids[0] === payment) ?? {};
  if (!Object.hasOwn(actions, label)) return 'That can no longer be done.';
  try {
    const result = await actions[label](sum);
    return typeof result === 'string' ? result : undefined;
  } catch (error) {
    return error.message;
  }
}

/** Says what the bar is to show for an `order`. A POST first presses the button or checkbox with that `label`. */
export async function answerBar(request, network, shop) {
  const asked = Object.fromEntries(new URL(request.url).searchParams);
  const said = request.method === 'POST' ? await press(network, asked) : undefined;
  const delivery = network.deliveries.findLast(({ order }) => order && order === asked.order);
  const notes = await Promise.all(Object.values(network.providers).map((provider) => provider.note?.()));
  return Response.json({
    said,
    payments: network
      .paymentsOf(asked.order)
      .map(({ ids: [id], label, actions }) => ({ id, label, actions: Object.keys(actions) })),
    switches: switchesOf(network, asked.order).map(({ label, set, member }) => ({
      label,
      on: set.has(member),
    })),
    news: [delivery && describe(delivery), ...notes, shop.scheduleFailure].filter(Boolean).join(' '),
  });
}
