// A list as a CSV file. One that lacks anything ends in a row that says what, and where the rest is.
import type { Order } from '../till.js';
import { link } from './address.js';
import { headerRow, incompleteRow, rowsOf, unreadableRow } from './csv.js';
import type { Desk } from './desk.js';
import { PRIVATE_HEADERS } from './layout.js';
import { type Listing, orderListing, problemListing } from './listing.js';
import { count, messageOf } from './words.js';

/** Rows are sent in pieces of about this many characters, since each piece has a cost of its own. */
const PIECE_LENGTH = 16 * 1024;

/** A file on its way out. */
interface Export {
  listing: Listing;
  /** How many orders the list is known to have, at least. */
  expected: number;
  /** Each thing that the file lacks, in a sentence. It grows as the file is written. */
  gaps: string[];
}

async function* piecesOf(
  { url, exportLimit }: Desk,
  { listing, expected, gaps }: Export,
): AsyncGenerator<string> {
  let piece = headerRow();
  let last: Order | undefined;
  let written = 0;
  let unreadable = 0;
  const whereTheRestIs = (order: Order) =>
    `The rest is at ${new URL(link({ ...listing.after(order, written), export: 'csv' }), url)}`;
  function onUnreadable(orderId: string): void {
    unreadable += 1;
    piece += unreadableRow(orderId);
  }

  let stop: string | undefined;
  try {
    for await (const order of listing.orders(onUnreadable)) {
      if (last && written === exportLimit) {
        stop = `One file holds ${count(written, 'order')} at most here. ${whereTheRestIs(last)}`;
        break;
      }
      piece += rowsOf(order);
      last = order;
      written += 1;
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
  } catch (error) {
    if (!last) throw error;
    console.error(error);
    stop = `Reading failed after ${count(written, 'order')} (${messageOf(error)}). ${whereTheRestIs(last)}`;
  }

  if (unreadable > 0)
    gaps.push(`The records of ${count(unreadable, 'order')}, marked UNREADABLE, cannot be read.`);
  if (stop) gaps.push(stop);
  else if (written < expected) gaps.push(`${count(expected - written, 'more order')} could not be listed.`);
  yield gaps.length > 0 ? piece + incompleteRow(gaps) : piece;
}

async function openExport(desk: Desk, view: 'orders' | 'problems'): Promise<Export> {
  if (view === 'problems') {
    const listing = problemListing(desk);
    return { listing, expected: (await desk.till.health()).problems - listing.skipped, gaps: [] };
  }
  const listing = await orderListing(desk);
  const { backfilling } = await desk.till.health();
  const gap = 'Older orders may be missing, since the schedule is still adding them. Export again later.';
  return { listing, expected: 0, gaps: backfilling ? [gap] : [] };
}

/** Reads the next piece only when the one before has been taken, so that memory stays flat. */
function streamOf(first: string, pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    start: (stream) => stream.enqueue(encoder.encode(first)),
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(encoder.encode(value));
    },
    cancel: async () => void (await pieces.return(undefined)),
  });
}

export async function exportCsv(desk: Desk, view: 'orders' | 'problems'): Promise<Response> {
  const file = await openExport(desk, view);
  const pieces = piecesOf(desk, file);
  // A failure before the first piece is thus a page, and no file.
  const stream = streamOf((await pieces.next()).value, pieces);
  // A host with limits may end a request with no notice. A file that is sent only once it is made is never cut by that.
  const body = desk.exportLimit < Infinity ? await new Response(stream).arrayBuffer() : stream;

  const { state, from, to } = file.listing.first;
  const name = [
    view,
    state,
    from && `from-${from}`,
    to && `to-${to}`,
    file.listing.isContinued && 'continued',
  ];
  if (file.gaps.length > 0) name.push('INCOMPLETE');
  return new Response(body, {
    headers: {
      ...PRIVATE_HEADERS,
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${name.filter(Boolean).join('-')}.csv"`,
    },
  });
}
