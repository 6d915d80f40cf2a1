// So far, this is right only for one Region, small items and no indexes.
/**
 * @param {{inserts: number, itemBytes: number, entryBytes: number[],
 *   gets: number, tableGB: number, indexGB: number, streamReads: number,
 *   regions: number}} load
 * @param {Record<string, number>} prices
 */
export function monthlyBill(load, prices) {
  // TODO: allow for item sizes, indexes, Regions, streams and backup.
  const writeUnits = load.inserts;
  const readUnits = load.gets;
  return {
    writes: (writeUnits / 1e6) * prices.millionWrites,
    reads: (readUnits / 1e6) * prices.millionReads,
    storage: load.tableGB * prices.storageGBMonth,
    streams: 0,
    backup: 0,
  };
}
