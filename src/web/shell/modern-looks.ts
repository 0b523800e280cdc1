// All that the modern looks add to the page, so that it loads as one.

import '../../board/looks/modern.css';
import './scenery.css';

export { artOf } from '../../board/looks/index.ts';
