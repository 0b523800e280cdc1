import type { VNode } from 'preact';
import { view } from '../../board/camera.ts';
import { type Point, turn } from '../../board/view.ts';
import type { Viewer } from './viewer.ts';

const TRAIL_MS = 800;
const ARROW = 'M0 0v16l4-3.6 2.8 6.2 2.6-1.2-2.7-6H12z';

/** The recorded pointer, and where it has just been. */
export function PointerTrail({ viewer }: { viewer: Viewer }): VNode | null {
  const { timeline, place, timeMs, pressed } = viewer.watch();
  const shown = view.value;
  const onFrame = (point: Point): string => {
    const { x, y } = turn(shown, point);
    const left = (x * shown.cell - shown.x.before) / shown.ratio;
    const top = (y * shown.cell - shown.y.before) / shown.ratio;
    return `${left.toFixed(1)} ${top.toFixed(1)}`;
  };
  const trail = timeline.trailAt(place, timeMs, TRAIL_MS).map(onFrame);
  if (trail.length === 0) return null;
  const points = trail.join(' ');
  return (
    <svg class="pointer-trail" aria-hidden="true">
      <polyline class="halo" points={points} />
      <polyline points={points} />
      <g transform={`translate(${trail[0]})`}>
        {pressed && <circle r="7" />}
        <path d={ARROW} />
      </g>
    </svg>
  );
}
