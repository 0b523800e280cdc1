export { toggleBot } from '../bot/watch.tsx';
export { toggleChances } from '../chances/overlay.tsx';
