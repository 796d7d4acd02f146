/** NaN unless it is a real date with a zone: without one, it would differ from device to device. */
export function readTime(text: unknown): number {
  const [whole, day] = /^(\d{4}-\d\d-\d\d)T[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.exec(String(text)) ?? [];
  // Date.parse would take 30 February for a day in March.
  return whole && new Date(day).toJSON()?.startsWith(day) ? Date.parse(whole) : Number.NaN;
}
