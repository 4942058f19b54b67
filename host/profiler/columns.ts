/** Lines of cells, two spaces apart. The columns before `firstText` hold numbers, and are aligned on the right. */
export function columns(rows: readonly (readonly string[])[], firstText: number): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  }
  const pad = (cell: string, index: number): string =>
    index < firstText ? cell.padStart(widths[index]) : cell.padEnd(widths[index]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
