/** A seeded stand-in for `Math.random`: SplitMix32, which scrambles a counter with MurmurHash3's finaliser. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A seeded function that gives a whole number from 0 up to, but not including, its argument. */
export function seededBelow(seed) {
  const random = seededRandom(seed);
  return (limit) => Math.floor(random() * limit);
}

/** True with this probability. */
export const chance = (share) => Math.random() < share;

export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
