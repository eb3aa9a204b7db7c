'use client';

import 'tillwatch/element';
import { usePayment } from 'tillwatch/react';

export function Payment({ baseUrl }) {
  const { snapshot } = usePayment({ baseUrl, token: 'tok' });
  return (
    <>
      <till-payment base-url={baseUrl} token="tok" />
      <output>{snapshot.payment?.outcome}</output>
    </>
  );
}
