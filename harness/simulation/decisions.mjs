// How a person looks at an order and decides about it, and what they can tell of the result.
import { chance } from '../random.mjs';

const CALLS = {
  amend: (till, id, { changes }, context) => till.amend(id, changes, context),
  refund: (till, id, { form }, context) => till.refund(id, { ...form, ...context }),
  cancel: (till, id, _, context) => till.cancel(id, context),
  forget: (till, id, _, context) => till.forget(id, context),
};
const resolve = (till, id, { verb }, context) => till.resolve(id, verb, context);

/** Opens the order, and gives what the screen shows, or `null`. */
export async function openOrder(world, { id }) {
  const look = (till) => (chance(0.5) ? till.order(id) : till.find(id));
  return world.journal.saw(await world.call(look).catch(world.onError));
}

/** Makes a decision from its `screen`, or as a buyer does from none, and notes what came of it. */
export async function decide(world, order, intention) {
  const decision = { ...intention, from: Date.now() };
  const { verb, screen } = decision;
  const context = { revision: screen?.revision, by: `person ${order.decisions.push(decision)}` };
  const act = (till) => (CALLS[verb] ?? resolve)(till, order.id, decision, context);
  // Refunds are few, and a crash in the middle of one is what most needs testing.
  const attempt = (till, process) => (verb === 'refund' ? process.imperilled(act(till)) : act(till));
  await world.call(attempt).catch((error) => {
    world.onError(error);
    decision.hasFailed = true;
    if (error.code === 'stale' || error.code === 'not_allowed') decision.error = error.code;
    if (verb === 'refund' && error.name === 'ProviderError') decision.result = 'refused';
  });
  decision.to = Date.now();
  // After a lost answer, only the order's history can tell a person whether their click counted.
  const { history, revision } = (await world.stored(order)) ?? { history: [] };
  decision.place = history.filter(({ type }) => type === 'decision').findIndex(({ by }) => by === context.by);
  decision.result ??= decision.place >= 0 ? 'taken' : (decision.error ?? 'void');
  decision.revisionAfter = revision;
  world.journal.meet(`${verb}${decision.form?.outside ? ' outside' : ''} ${decision.result}`);
  return decision;
}
