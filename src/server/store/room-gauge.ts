import { batched } from "../log/batch.js";

export interface Usage {
  /** The bytes that the data takes. Room that a deletion has freed does not count. */
  readonly used: number;
  /** The bytes that the disk can still take, if that is known. */
  readonly spare?: number;
}

/** Whether the database can take some more bytes. What is under way may pass the limit by a tenth. */
export type HasRoom = (wish?: { bytes?: number; isUnderWay?: boolean }) => Promise<boolean>;

const GRACE = 0.1;
/** Faster than the server can write. A measure holds for as long as its room would last at this pace. */
const BYTES_A_MS = 50_000;
const TRUSTED_MS = 5000;

/** Another program can fill the disk at any pace, so no measure holds while `isDiskLow`. */
export function roomGauge(
  maxBytes: number | undefined,
  measure: () => Promise<Usage>,
  isDiskLow: () => boolean = () => false,
): HasRoom {
  const most = maxBytes ?? Infinity;
  let last = { at: -Infinity, room: 0, isRenewed: false };
  const measureSoon = batched(Infinity, async (all: null[]) => {
    const at = performance.now();
    const { used, spare = Infinity } = await measure();
    last = { at, room: Math.min(most - used, spare), isRenewed: false };
    return all.map(() => ({ used, spare }));
  });
  return async ({ bytes = 0, isUnderWay = false } = {}) => {
    const age = performance.now() - last.at;
    if (age < TRUSTED_MS && bytes < last.room - age * BYTES_A_MS && !isDiskLow()) {
      // Measuring takes long enough to stall every table, so it starts while the last one holds.
      if (age > TRUSTED_MS / 2 && !last.isRenewed) {
        last.isRenewed = true;
        // If the fault lasts, whoever next has to wait for a measure is told.
        measureSoon(null).catch(() => {});
      }
      return true;
    }
    const { used, spare } = await measureSoon(null);
    return bytes < Math.min(most * (isUnderWay ? 1 + GRACE : 1) - used, spare);
  };
}
