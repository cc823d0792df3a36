"""Plays Heart to Heart in the page."""

# Presses the first thing on offer until the game is over, after asking for a hint if told to.
PLAY_ON = """async (withHints) => {
  const table = document.querySelector("#table");
  const rested = () => new Promise(function look(done) {
    table.dataset.phase === "busy" ? setTimeout(look, 2, done) : done();
  });
  for (let moves = 0; moves < 99 && table.dataset.phase !== "over"; moves++, await rested()) {
    if (withHints) document.querySelector("#ask-hint").click();
    else table.querySelector("[data-move]").click();
    const first = table.querySelector("[aria-pressed=true]");
    const rest = first ? `[data-move][data-card="${first.dataset.card}"]` : "[data-hint]";
    for (const card of table.querySelectorAll(rest)) if (card !== first) card.click();
  }
}"""
