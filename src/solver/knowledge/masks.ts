// A set of cells around a centre, as bits: bit `5 * row + column` of the 3x3 block. With five bits
// to a row, a set can be shifted to a centre up to two cells away without wrapping onto another row.

export const MASK_ROW = 5;
export const CENTRE = MASK_ROW + 1;
export const LAST_BIT = 2 * CENTRE;
export const BLOCK = 0b00111_00111_00111;
export const AROUND = BLOCK & ~(1 << CENTRE);

const SIZES = new Uint8Array(BLOCK + 1);
for (let mask = 1; mask <= BLOCK; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);

export function sizeOf(mask: number): number {
  return SIZES[mask];
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The same cells, seen from a centre that is `shift` bits further on. Some may fall outside `BLOCK`. */
export function seenFrom(mask: number, shift: number): number {
  return shift >= 0 ? mask >> shift : mask << -shift;
}
