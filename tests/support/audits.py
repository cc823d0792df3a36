"""Checks of a whole page: that axe finds no fault, and that everything fits on the screen."""

from .page import resize
from .samples import ROOT

AXE = ROOT / "tests/node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
  document.getAnimations().forEach((animation) => animation.finish());
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""
SMALL = [(320, 320), (320, 568), (568, 320), (480, 480), (360, 640), (844, 390)]
LARGE = [(390, 844), (768, 1024), (1024, 768), (1280, 720), (2560, 1440)]
MISFITS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const box = (node) => node.getBoundingClientRect();
  const outside = shown("#screen :is(button, input, #status, h2, .hand .card, #odd .card)").filter((node) => {
    const { left, right, top, bottom } = box(node);
    return left < -1 || right > innerWidth + 1 || top < -1 || bottom > innerHeight + 1;
  });
  const covered = shown("#screen button:enabled:not([data-peek])").filter((node) => {
    const { x, y, width, height } = box(node);
    return !node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const cut = shown("#words, #screen button:not(.card), dialog[open], dialog[open] button").filter((node) =>
    node.scrollWidth > node.clientWidth + 1 || (node.id === "words" && node.scrollHeight > node.clientHeight + 2));
  const broken = shown("button :is(span, strong)").filter(({ firstChild: text }) =>
    text?.data && [...text.data.matchAll(/[^\\s-]+/g)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index), range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 && box(text.parentNode).width > 1;
    }));
  const shrunk = shown(".face > *").filter((node) => node.clientWidth < node.parentNode.clientWidth - 1);
  const found = { outside, covered: document.querySelector("dialog[open]") ? [] : covered, cut, broken, shrunk };
  return Object.entries(found).flatMap(([fault, nodes]) => nodes.map((node) => `${fault}: ${node.outerHTML.slice(0, 90)}`));
}"""


def misfits(page, sizes):
    found = {}
    for size in sizes:
        resize(page, size)
        found[size] = page.evaluate(MISFITS)
    return {size: faults for size, faults in found.items() if faults}
