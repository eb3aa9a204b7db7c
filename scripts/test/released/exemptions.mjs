// What the released commit's tests may not hold today's build to.

/** Whole files that are not run, each with its reason. */
export const filesLeftOut = {
  'tests/consumers/pages.slow.test.mjs':
    "It takes minutes, and today's copy installs and runs the same projects.",
  'tests/consumers/servers.slow.test.mjs':
    "It takes minutes, and today's copy installs and runs the same projects.",
  'tests/docs/links.test.mjs': "It tests the released manual's links, not the package.",
  'tests/merchant/orders.slow.test.mjs': "It is a long simulation, which today's copy runs.",
  'tests/package/published.slow.test.mjs':
    'It tests how the tarball is packed, and pins a list of files that may grow.',
  'tests/sandbox/nginx.slow.test.mjs':
    "It compares the sandbox with a real nginx in real time, as today's copy does.",
  'tests/shop/start.slow.test.mjs': 'It tests the released `npm start`, which is no part of the package.',
  'tests/watch/crowds.slow.test.mjs': "It is a long simulation, which today's copy runs.",
};

const GROWING_EXPORTS =
  'It pins a list that may grow. The `types` suite checks that no released name has gone.';

/**
 * Tests that fail on purpose: they pin a wrong result that has been corrected, or a list that may grow.
 * A failure is printed as `BROKEN suite: test`, which are the two keys here. Any other failure is a break.
 */
export const exemptions = {
  'tests/package/surface.test.mjs': {
    'tillwatch/sandbox exports exactly these, each with a doc comment': GROWING_EXPORTS,
    'tillwatch/webhook exports exactly these, each with a doc comment': GROWING_EXPORTS,
  },
  'tests/webhook/presets.test.mjs': {
    'schemes lists every preset': 'It pins the list of presets, which has grown.',
  },
};
