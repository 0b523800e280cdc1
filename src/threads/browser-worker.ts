import perform, { type Reply, type Task } from './tasks.ts';

/** This is compiled without the DOM's types. */
declare function addEventListener(type: 'message', listener: (event: { data: Task }) => void): void;
declare function postMessage(reply: Reply): void;

addEventListener('message', ({ data }) => postMessage(perform(data)));
