// What each of the page's entry points adds to a bundle.
import { pageDownload } from '../harness/page-size.mjs';
import { kilobytes, printTable } from './support/table.mjs';

const pages = {
  '`watchPayment`': "export { watchPayment } from 'tillwatch';",
  '`usePayment`, without React': "export { usePayment } from 'tillwatch/react';",
  '`<till-payment>`': "import 'tillwatch/element';",
  "TanStack Query's core": "export { QueryClient, QueryObserver } from '@tanstack/query-core';",
};

const rows = [];
for (const [name, source] of Object.entries(pages)) {
  const { gzipped, onDemand } = await pageDownload(source);
  rows.push({
    Import: name,
    Download: kilobytes(gzipped),
    'More on demand': onDemand ? kilobytes(onDemand) : '',
  });
}
printTable('What a page downloads, minified and gzipped', rows);
