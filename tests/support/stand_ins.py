"""Scripts that stand in for a service of the browser, or note what the page asks of one."""

# A browser without a window has no voices, so it is lent some. Like iOS, it stays silent until it
# is asked to speak inside a tap.
VOICES = """window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  window.voice = (lang, voiceURI, localService = true) => ({ lang, voiceURI, localService, default: true });
  speechSynthesis.getVoices = () => [voice("en-GB", "Server", false), ...window.localVoices ?? []];
  speechSynthesis.speak = ({ text, voice, onstart }) => {
    window.maySpeak ||= ["pointerup", "touchend", "click"].includes(window.event?.type);
    if (!maySpeak || !text) return;
    spoken.push([text, voice.voiceURI]);
    onstart({});
  };"""
WAKE_LOCKS = """window.locks = 0;
  if (navigator.wakeLock) navigator.wakeLock.request = async () => (locks++, { released: false, release() { locks--; } });"""
# Nobody is there to answer the browser's print dialog, so this notes what it would have been given.
PRINT_DIALOG = """window.print = () => {
  const done = performance.getEntriesByType("resource").map((entry) => entry.name);
  const pictures = [...document.querySelectorAll("#print-sheet :is(img, image)")];
  window.loaded = pictures.map((n) => done.some((url) => url.endsWith(n.src ?? n.href.baseVal)));
}"""
# Where the browser itself draws each card at the start of its animation.
RECORD_MOTION = """
window.motions = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (keyframes, options) {
  const animation = animate.call(this, keyframes, options);
  const { x, y, width, height } = this.getBoundingClientRect();
  const moved = animation.effect.getKeyframes().flatMap(Object.keys);
  const seat = this.closest("[data-seat]")?.dataset.seat;
  motions.push({ ...this.dataset, id: this.id, seat, moved, from: [x + width / 2, y + height / 2] });
  return animation;
};
window.marks = [];
new MutationObserver(() => document.querySelectorAll("[data-seat] [data-mark]").forEach((card) => {
  const { seat } = card.closest("[data-seat]").dataset;
  marks.push([card.dataset.mark, seat, card.dataset.slot].join());
})).observe(document, { subtree: true, childList: true, attributeFilter: ["data-mark"] });
"""
