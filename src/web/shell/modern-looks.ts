import { type ModernArt, modernArt } from '../../board/art/modern.ts';
import { LOOKS, type LookName } from '../../board/looks/index.ts';
import './modern-looks.css';

const painted = new Map<LookName, ModernArt>();

export function artOf(name: LookName): ModernArt {
  const art = painted.get(name) ?? modernArt(LOOKS[name]);
  painted.set(name, art);
  return art;
}
