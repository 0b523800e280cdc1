import { difference } from './patch.ts';
import type { Sight } from './sight.ts';

/** In levels of colour. */
const LEAST_TOLERANCE = 8;
/** Scaling moves a sharp digit's edges, so copies of it differ by up to this share of its contrast. */
const OF_CONTRAST = 0.55;

/** Numbers each cell by the first one that was read the same, and that a player would call the same. */
export function likenessOf(sights: readonly Sight[], tiles: Uint8Array): number[] {
  const firsts: number[] = [];
  return sights.map(({ thumbnail }, index) => {
    const tolerance = Math.max(LEAST_TOLERANCE, OF_CONTRAST * contrastOf(thumbnail));
    const first = firsts.find(
      (other) =>
        tiles[other] === tiles[index] &&
        difference(thumbnail, sights[other].thumbnail, tolerance) < tolerance,
    );
    if (first === undefined) firsts.push(index);
    return first ?? index;
  });
}

function contrastOf(thumbnail: Float32Array): number {
  const colour = [0, 0, 0];
  for (let at = 0; at < thumbnail.length; at++)
    colour[at % 3] += (3 * thumbnail[at]) / thumbnail.length;
  return difference(
    thumbnail,
    thumbnail.map((_, at) => colour[at % 3]),
  );
}
