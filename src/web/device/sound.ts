import { preferences } from "./storage/preferences.js";

const WAKING_MS = 1000;

let context: AudioContext | undefined;
let wokenAt = 0;
let hiss: AudioBuffer | undefined;

/** A note that starts sharply after `delay` seconds and dies away over `length`. */
function strike(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  [delay, length, volume]: readonly [number, number, number],
): void {
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function makeHiss(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** Wood and bone are a burst of noise that rings at one pitch. */
function knock(audio: AudioContext, pitch: number, delay: number, volume: number): void {
  hiss ??= makeHiss(audio);
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  const ring = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 7 });
  strike(audio, noise, noise.connect(ring), [delay, 0.09, volume]);
}

function tune(audio: AudioContext, pitches: number[], delay: number): void {
  for (const [index, frequency] of pitches.entries()) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    strike(audio, note, note, [delay + index * 0.12, 0.5, 0.16]);
  }
}

const SOUNDS = {
  pick: (audio) => knock(audio, 1700, 0, 1),
  clack: (audio) => {
    knock(audio, 950, 0.19, 3);
    knock(audio, 420, 0.2, 3);
  },
  dice: (audio) => {
    for (const delay of [0, 0.05, 0.13, 0.18, 0.27, 0.33]) {
      knock(audio, 1800 + Math.random() * 1400, delay, 1.5 - 3 * delay);
    }
  },
  dead: (audio) => tune(audio, [247, 196], 0.4),
  fanfare: (audio) => {
    tune(audio, [523, 659, 784, 1047, 784, 1047, 1319], 0.25);
    // The lid comes down.
    knock(audio, 210, 0.85, 6);
  },
  chime: (audio) => tune(audio, [659, 880], 0),
} satisfies Record<string, (audio: AudioContext) => void>;

/** Safari starts audio only during a tap or a key press, and stops it again for a call or a lock. */
function wake(): void {
  if (!preferences.peek().sound || context?.state === "running") return;
  try {
    context ??= new AudioContext();
    context.resume().catch(() => undefined);
    wokenAt = performance.now();
  } catch {
    // A device without sound plays on in silence.
  }
}

// Audio is slow to set up, so that is done while the finger is still down.
for (const gesture of ["pointerdown", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { passive: true });
}

/** Plays a synthesised sound, unless sound is off or the browser does not allow it yet. */
export function playSound(name: keyof typeof SOUNDS): void {
  if (!context || !preferences.peek().sound) return;
  // Sounds given to stopped audio would wait, and all play at the next tap.
  if (context.state === "running" || performance.now() - wokenAt < WAKING_MS) SOUNDS[name](context);
}
