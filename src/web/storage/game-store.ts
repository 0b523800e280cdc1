export { finishWrite } from './finish-write.ts';
export { listResumable, readGame } from './read-games.ts';
export { writeGame } from './write-game.ts';
