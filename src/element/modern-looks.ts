import { artOf, type LookName } from '../board/looks/index.ts';
import styles from '../board/looks/modern.css?inline';
import type { Appearance } from './appearance.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export function appearanceOf(look: LookName): Appearance {
  const art = artOf(look);
  return { look, art, sheet, colours: art.look.page };
}
