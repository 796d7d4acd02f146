// Only a browser that lacks a built-in fetches the polyfills. The page imports this first, and the
// build keeps modules in their order, so nothing else runs until they are in place.
if (!("toSorted" in Array.prototype && "Segmenter" in Intl)) await import("./polyfills.js");

export {};
