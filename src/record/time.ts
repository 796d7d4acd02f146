/** A calendar date and a time of day, with or without their separators, and perhaps a zone. */
const ISO_8601 =
  /^(\d{4})-?(\d\d)-?(\d\d)[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:(Z)|([+-]\d\d)(?::?(\d\d))?)?$/i;

/**
 * NaN unless it is a real ISO 8601 time. One without a zone would differ from device to device, so
 * it is NaN too, unless there is a `usualZone`.
 */
export function readTime(text: unknown, usualZone?: "Z"): number {
  const parts = ISO_8601.exec(String(text));
  if (!parts) return Number.NaN;
  const [, year, month, day, hour, minute = "00", second = "00", fraction = "0"] = parts;
  const [utc = usualZone, hoursAhead, minutesAhead = "00"] = parts.slice(8);
  const zone = hoursAhead ? `${hoursAhead}:${minutesAhead}` : utc && "Z";
  const date = `${year}-${month}-${day}`;
  // Date.parse would take 30 February for a day in March.
  if (!zone || !new Date(date).toJSON()?.startsWith(date)) return Number.NaN;
  return Date.parse(`${date}T${hour}:${minute}:${second}.${fraction}${zone}`);
}
