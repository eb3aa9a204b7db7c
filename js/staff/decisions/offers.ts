// The decisions that staff are offered, under the till's names for them.
import type { Decision, Order, Resolution } from '../../till.js';
import type { Content } from '../markup.js';
import { amend } from './amend.js';
import type { Offer } from './offer.js';
import {
  effectsOfCancel,
  effectsOfDismiss,
  effectsOfErase,
  effectsOfFulfil,
  effectsOfRefundNotSent,
  effectsOfRefundSent,
} from './plain.js';
import { refund } from './refund.js';

const resolving =
  (resolution: Resolution, effectsOf: (order: Order) => Content[]): Offer['prepare'] =>
  (order, { till }) => ({
    effects: effectsOf(order),
    make: (context) => till.resolve(order.id, resolution, context),
  });

const calling =
  (method: 'cancel' | 'forget', effectsOf: (order: Order) => Content[]): Offer['prepare'] =>
  (order, { till }) => ({ effects: effectsOf(order), make: (context) => till[method](order.id, context) });

export const OFFERS: Record<Decision, Offer> = {
  refund_sent: {
    name: 'Mark refund as sent',
    gist: 'The provider’s records show the refund that is in doubt.',
    needs: 'refund',
    isRare: true,
    prepare: resolving('refund_sent', effectsOfRefundSent),
  },
  refund_not_sent: {
    name: 'Mark refund as not sent',
    gist: 'The provider’s records show no such refund.',
    needs: 'refund',
    isRare: true,
    prepare: resolving('refund_not_sent', effectsOfRefundNotSent),
  },
  fulfil: {
    name: 'Fulfil',
    gist: 'Count it as paid, whatever came.',
    needs: 'decide',
    prepare: resolving('fulfil', effectsOfFulfil),
  },
  refund,
  dismiss: {
    name: 'Dismiss',
    gist: 'Clear its problems, and send nothing back.',
    needs: 'decide',
    prepare: resolving('dismiss', effectsOfDismiss),
  },
  amend,
  cancel: {
    name: 'Cancel',
    gist: 'Call the order off.',
    needs: 'decide',
    prepare: calling('cancel', effectsOfCancel),
  },
  forget: {
    name: 'Erase',
    gist: 'Remove its private data.',
    needs: 'erase',
    prepare: calling('forget', effectsOfErase),
  },
};

export const DECISIONS = Object.keys(OFFERS) as Decision[];
