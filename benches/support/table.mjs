/** Prints a Markdown table whose columns are the keys of the rows. */
export function printTable(title, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const names = Object.keys(rows[0]);
  const lines = [names, names.map(() => '---'), ...rows.map(Object.values)].map(line);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
