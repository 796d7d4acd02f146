// What the oldest supported browsers lack. The worker imports this first, and the page only if it must.

// Chrome 109
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
// Firefox before 125
import "unicode-segmenter/intl-polyfill";
