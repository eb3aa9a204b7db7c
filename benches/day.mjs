// The store calls of a day at one checkout a minute, in virtual time.
import { onNode } from './support/metered-stores.mjs';
import { printTable } from './support/table.mjs';

const { calls, requests, refused } = await onNode('trading');
printTable('A day at one checkout a minute, with holdMs: 25000', [
  { 'Store calls': calls, 'Requests to the shop': requests, '429s': refused },
]);
