/** Every browser on an iPhone is Safari underneath, and has its limits on storage. */
export const isSafari = navigator.vendor === 'Apple Computer, Inc.';
