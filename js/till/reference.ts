// The text that a provider keeps with a payment, by which the till knows it for its own if the store has lost it.
import { isId } from './provider/answers.js';

/** The length keeps the namespace apart from the id, whatever either holds. */
const prefixFor = (namespace: string) => `tillwatch:${namespace.length}:${namespace}:`;

export const referenceTo = (namespace: string, orderId: string): string => prefixFor(namespace) + orderId;

/** The id of the order that `reference` names, if that is one of this namespace. */
export function orderIn(namespace: string, reference: unknown): string | undefined {
  const prefix = prefixFor(namespace);
  const orderId =
    typeof reference === 'string' && reference.startsWith(prefix) && reference.slice(prefix.length);
  return isId(orderId) ? orderId : undefined;
}
