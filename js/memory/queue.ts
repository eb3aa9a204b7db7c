import type { QueuePlace, QueueRange } from '../common/store.js';

/** A block that grows past this is split in two. */
const BLOCK_SIZE = 512;

const isBefore = (a: QueuePlace, b: QueuePlace): boolean => a.at < b.at || (a.at === b.at && a.key < b.key);

/** How many of `items` pass `test`, given that those that do come first. */
function countWhile<T>(items: T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * One queue of `memoryStore`. Its places are kept in order in blocks, so that adding or removing one shifts its
 * block and not the whole of a long queue.
 * @internal
 */
export class Queue {
  /** No block is empty, unless it is the only one. */
  #blocks: QueuePlace[][] = [[]];

  /** Where the first place that fails `test` is, or else the queue's end. Those that pass come first. */
  #seek(test: (place: QueuePlace) => boolean): { block: QueuePlace[]; blockIndex: number; index: number } {
    const lastBlock = this.#blocks.at(-1);
    const blockIndex = countWhile(
      this.#blocks,
      (block) => block !== lastBlock && test(block.at(-1) as QueuePlace),
    );
    const block = this.#blocks[blockIndex] as QueuePlace[];
    return { block, blockIndex, index: countWhile(block, test) };
  }

  add(place: QueuePlace): void {
    const { block, blockIndex, index } = this.#seek((other) => isBefore(other, place));
    block.splice(index, 0, place);
    if (block.length > BLOCK_SIZE) this.#blocks.splice(blockIndex + 1, 0, block.splice(BLOCK_SIZE / 2));
  }

  /** `place` must be in the queue. */
  remove(place: QueuePlace): void {
    const { block, blockIndex, index } = this.#seek((other) => isBefore(other, place));
    block.splice(index, 1);
    if (block.length === 0 && this.#blocks.length > 1) this.#blocks.splice(blockIndex, 1);
  }

  get isEmpty(): boolean {
    return this.#blocks[0]?.length === 0;
  }

  list({ until, limit, after }: QueueRange): QueuePlace[] {
    const start = this.#seek((place) => (after ? !isBefore(after, place) : false));
    const found: QueuePlace[] = [];
    for (let { blockIndex, index } = start; blockIndex < this.#blocks.length; blockIndex++, index = 0) {
      for (const place of (this.#blocks[blockIndex] as QueuePlace[]).slice(index)) {
        if (found.length >= limit || place.at > until) return found;
        found.push({ ...place });
      }
    }
    return found;
  }

  count(until: number): number {
    const { blockIndex, index } = this.#seek(({ at }) => at <= until);
    return this.#blocks.slice(0, blockIndex).reduce((sum, { length }) => sum + length, index);
  }
}
