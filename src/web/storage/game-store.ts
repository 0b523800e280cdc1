export { finishWrite } from './finish-write.ts';
export { storeImported } from './merge-game.ts';
export { listResumable, listTagged, readGame, readRecording } from './read-games.ts';
export { writeGame } from './write-game.ts';
