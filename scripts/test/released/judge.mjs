/**
 * Lists what is wrong. `results` maps each suite's name to its tests, as `{ name, failure }`.
 * A test may fail only if it is exempt, and an exemption may stay only while its test fails.
 */
export function judge(results, exemptions) {
  const complaints = [];
  for (const suite of new Set([...Object.keys(results), ...Object.keys(exemptions)])) {
    const [tests, reasons] = [results[suite] ?? [], exemptions[suite] ?? {}];
    const failed = tests.filter(({ failure }) => failure);
    if (tests.length === 0) complaints.push(`BROKEN ${suite}: it ran no test`);
    for (const { name, failure } of failed.filter(({ name }) => !reasons[name])) {
      complaints.push(`BROKEN ${suite}: ${name}\n${failure}`);
    }
    for (const test of Object.keys(reasons).filter((test) => !failed.some(({ name }) => name === test))) {
      complaints.push(
        `STALE ${suite}: ${test}\nNo such test fails. Take it out of scripts/test/released/exemptions.mjs.`,
      );
    }
  }
  return complaints;
}
