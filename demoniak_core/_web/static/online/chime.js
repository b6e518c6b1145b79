import { recall } from "../ui/store.js";

let audio;

// Browsers allow sound only once the page has been touched.
addEventListener("click", () => (audio ??= new AudioContext()).resume());

export function chime() {
  if (!audio || recall("muted")) return;
  navigator.vibrate?.(120);
  for (const frequency of [1568, 3950]) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(250 / frequency, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 1.2);
  }
}
