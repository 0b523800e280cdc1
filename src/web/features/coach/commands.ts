export { toggleBot } from '../bot/watch.tsx';
export { toggleChances } from '../chances/overlay.tsx';
export { explainCell, nextHint } from '../hints/hints.tsx';
export { reviewGame } from '../replay/review-game.ts';
