// A list as a CSV file. One that lacks anything ends in a row that says what, and where the rest is.
import { link } from './address.js';
import { entryListing, isFinal } from './books/entries.js';
import { entrySheet, line, orderSheet, type Sheet } from './csv.js';
import { readDays } from './days.js';
import type { Desk } from './desk.js';
import { gapsOf } from './health.js';
import { PRIVATE_HEADERS } from './layout.js';
import { addressAfter, type Listing, orderListing, problemListing, readFilter } from './listing.js';
import { count, messageOf } from './words.js';

/** Rows are sent in pieces of about this many characters, since each piece has a cost of its own. */
const PIECE_LENGTH = 16 * 1024;

/** A file to make. */
interface Export<Item> {
  name: string;
  listing: Listing<Item>;
  sheet: Sheet<Item>;
  /** The most items in it, and what to call one. */
  limit: number;
  noun: string;
  /** What its name must end with, whatever it lacks. */
  caveat?: string | undefined;
}

/** Adds each thing that the file lacks to `gaps`, as a sentence. */
async function* piecesOf<Item>(
  { listing, sheet, limit, noun }: Export<Item>,
  gaps: string[],
  url: URL,
): AsyncGenerator<string> {
  // Without a byte order mark, Excel does not read UTF-8.
  let piece = `\uFEFF${line(sheet, sheet.columns)}`;
  let last: Item | undefined;
  let written = 0;
  let unreadable = 0;
  const whereTheRestIs = (item: Item) =>
    `The rest is at ${new URL(link({ ...addressAfter(listing, item), export: 'csv' }), url)}`;
  function onUnreadable(orderId: string): void {
    unreadable += 1;
    piece += line(sheet, [orderId, null, 'UNREADABLE']);
  }

  let stop: string | undefined;
  try {
    for await (const item of listing.items(onUnreadable)) {
      if (last && written === limit) {
        stop = `One file holds ${count(written, noun)} at most here. ${whereTheRestIs(last)}`;
        break;
      }
      for (const row of sheet.rowsOf(item)) piece += line(sheet, row);
      last = item;
      written += 1;
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
  } catch (error) {
    if (!last) throw error;
    console.error(error);
    stop = `Reading failed after ${count(written, noun)} (${messageOf(error)}). ${whereTheRestIs(last)}`;
  }

  if (unreadable > 0) {
    gaps.push(`The records of ${count(unreadable, 'order')}, marked UNREADABLE, cannot be read.`);
  }
  if (stop) gaps.push(stop);
  yield gaps.length > 0 ? piece + line(sheet, [`INCOMPLETE: ${gaps.join(' ')}`]) : piece;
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

async function download<Item>(desk: Desk, file: Export<Item>): Promise<Response> {
  const gaps = gapsOf(await desk.health()).map(({ what, why }) => `${what}. ${why}`);
  const pieces = piecesOf(file, gaps, desk.url);
  // A failure before the first piece is thus a page, and no file.
  const stream = streamOf((await pieces.next()).value, pieces);
  // A host with limits may end a request with no notice. A file that is sent only once it is made is never cut by that.
  const body = file.limit < Infinity ? await new Response(stream).arrayBuffer() : stream;

  const { state, from, to } = file.listing.first;
  const name = [
    file.name,
    state,
    from && `from-${from}`,
    to && `to-${to}`,
    file.listing.isContinued && 'continued',
    file.caveat,
    gaps.length > 0 && 'INCOMPLETE',
  ];
  return new Response(body, {
    headers: {
      ...PRIVATE_HEADERS,
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${name.filter(Boolean).join('-')}.csv"`,
    },
  });
}

export async function exportOrders(desk: Desk, name: 'orders' | 'problems'): Promise<Response> {
  const listing = await (name === 'orders'
    ? orderListing(desk, readFilter(desk.url.searchParams))
    : problemListing(desk));
  const sheet = orderSheet(desk.calendar);
  return download(desk, { name, listing, sheet, limit: desk.exportLimits.orders, noun: 'order' });
}

export function exportBooks(desk: Desk): Promise<Response> {
  const days = readDays(desk.url.searchParams);
  return download(desk, {
    name: 'books',
    listing: entryListing(desk, days),
    sheet: entrySheet(desk.calendar),
    limit: desk.exportLimits.entries,
    noun: 'row',
    caveat: isFinal(days, desk.calendar) ? undefined : 'NOT-FINAL',
  });
}
