// Plays a quiet sound for each event: the designer's file, or else a few synthesised tones.

/** @typedef {[wave: OscillatorType, from: number, to: number, seconds: number, volume: number, delay?: number]} Tone in hertz */

/** @param {number[]} pitches @param {number} pace in seconds @returns {Tone[]} */
function listChimes(pitches, pace) {
  return pitches.map((pitch, i) => ["triangle", pitch, pitch, 4 * pace, 0.09, i * pace]);
}

/** @type {Record<string, Tone[]>} by the names in src/export/pack-sounds.c */
const TONES = {
  step: [["triangle", 220, 150, 0.05, 0.04]],
  push: [["triangle", 150, 85, 0.12, 0.14]],
  blocked: [["square", 95, 70, 0.09, 0.025]],
  slide: [["sine", 900, 1200, 0.09, 0.02]],
  portal: [["sine", 300, 1100, 0.25, 0.07]],
  fall: [["triangle", 420, 60, 0.3, 0.12]],
  gate: [["square", 180, 260, 0.07, 0.02], ["square", 260, 340, 0.07, 0.02, 0.07]],
  goal: listChimes([659, 988], 0.05),
  undo: [["sine", 420, 280, 0.07, 0.05]],
  win: listChimes([523, 659, 784, 1047], 0.09),
  ending: listChimes([392, 523, 659, 784, 659, 784, 1047, 1319], 0.15),
};
const SHORTEST_REPEAT = 0.05; // seconds

/** @type {AudioContext | undefined} */
let audio;
/** @type {Record<string, Promise<AudioBuffer | null>>} null for a file that this browser cannot play */
const recordings = {};
/** @type {Record<string, number>} */
const soundedAt = {};

function isMuted() {
  return store.get("muted") === "yes";
}

function showMute() {
  for (const button of document.querySelectorAll(".mute")) {
    button.setAttribute("aria-pressed", String(isMuted()));
    button.querySelector("use")?.setAttribute("href", isMuted() ? "#icon-muted" : "#icon-sound");
  }
}

function toggleMute() {
  store.set("muted", isMuted() ? "no" : "yes");
  showMute();
  playSound("goal");
}

/** Browsers allow sound only after a gesture, and Safari only during one. */
function wakeAudio() {
  if (isMuted() || !window.AudioContext) return;
  const context = (audio = audio || new AudioContext());

  context.resume();
  for (const [name, base64] of Object.entries(data.sounds)) {
    if (!(name in recordings)) recordings[name] = context.decodeAudioData(decodeBase64(base64).buffer).catch(() => null);
  }
}

/** @param {AudioContext} context @param {Tone} tone */
function playTone(context, [type, from, to, seconds, volume, delay = 0]) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type, frequency: from });
  const envelope = new GainNode(context, { gain: 0 });

  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** @param {string} name */
async function playSound(name) {
  if (!audio || isMuted() || audio.currentTime - soundedAt[name] < SHORTEST_REPEAT) return;
  soundedAt[name] = audio.currentTime;

  const buffer = await recordings[name];
  if (buffer) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  } else {
    for (const tone of TONES[name]) playTone(audio, tone);
  }
}
