// Stands in the page itself, so it can speak when nothing else arrives. It chooses the language,
// tests the browser, starts the loader and says what went wrong.
// iOS 12 must be able to parse it: no syntax newer than ES2017.
(() => {
  const LOADER_MS = 8000;
  const WORDS_MS = 3000; // after that, a page in English is better than none
  const REFETCH_MS = 15000;
  const HOPELESS = ["loading.no-wasm", "loading.old-browser"]; // trying again cannot help
  const build = JSON.parse(document.getElementById("build").textContent);
  const root = document.documentElement, folder = new URL(".", location.href).pathname;
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => Array.from(document.querySelectorAll(selector));
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // Storage and service workers throw at a mere glance in a sandboxed frame.
  const attempt = (action) => { try { return action(); } catch (error) { return undefined; } };
  const catalogues = build.words; // only the messages of this script, until a language's words have come
  const games = {}; // by folder, once they have come: a game's words, and its nodes in the page

  // WebKit matches 'self' with nothing in a sandbox, so there the policy has to name our origin.
  const own = self.origin === "null" ? `'self' ${location.origin}` : "'self'";
  document.head.insertAdjacentHTML("beforeend", find("#policy").textContent.replace(/'self'/g, own));

  // A first guess for the loading screen. game/player/address.py has the last word.
  function option(name) {
    const pairs = Array.from(new URLSearchParams(location.search)).reverse();
    const pair = pairs.find(([key]) => key.trim().toLowerCase() === name);
    return pair && pair[1].trim().toLowerCase();
  }

  // game/player/copies.py says why a second copy of the game has keys of its own.
  function storedLanguage() {
    const isFirst = [undefined, folder].includes(localStorage["black-peter:copy:first"]);
    return JSON.parse(localStorage[`black-peter:${isFirst ? "" : `copy:${folder}:`}settings`]).lang;
  }

  function chooseLanguage() {
    const stored = attempt(storedLanguage);
    const wishes = [option("lang"), stored].concat(navigator.languages, "en");
    const codes = wishes.map((wish) => String(wish).toLowerCase().split(/[^a-z]/)[0]);
    return codes.find((code) => Object.keys(catalogues).includes(code));
  }

  // Shows the parts of the page that belong to the game in `shown`, and hides every other game's.
  function dress(language, shown) {
    const text = Object.assign({}, catalogues[language], games[shown] && games[shown].words[language]);
    blackPeter.shown = shown;
    for (const [name, { nodes }] of Object.entries(games)) {
      for (const node of nodes) node.toggleAttribute("data-elsewhere", name !== shown);
    }
    if (root.lang !== language) root.lang = language; // setting it restyles the whole page
    for (const node of all("[data-text]")) {
      const sentence = text[node.dataset.text];
      if (sentence && node.textContent !== sentence) node.textContent = sentence;
    }
    for (const node of all("[data-label]").filter((node) => text[node.dataset.label])) {
      node.setAttribute("aria-label", text[node.dataset.label]);
      if (node.matches("button")) node.title = text[node.dataset.label];
    }
  }

  function reveal() {
    const title = `game.${option("game")}`;
    if (!settled && catalogues[blackPeter.language][title]) {
      for (const node of all("title, #heading h1")) node.dataset.text = title;
    }
    dress(root.classList.contains("translated") ? root.lang : blackPeter.language, blackPeter.shown);
    root.classList.add("translated");
  }

  function fail(key) {
    find("#trouble p").dataset.text = key;
    find("#retry").hidden = HOPELESS.includes(key);
    for (const dialog of all("dialog[open]")) dialog.close();
    reveal();
    find("#table").dataset.phase = "error";
  }

  let settled = false; // Python has started, or never will
  let watchdog;
  const suspects = new Set(); // files of which a cache may hold a bad copy

  // Shows `key` unless there is another sign of life within `ms`. A later one takes it back.
  async function watch(key, ms) {
    await parsed;
    if (settled) return;
    if (find("#table").dataset.phase === "error") find("#table").dataset.phase = "loading";
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail(key), ms);
  }

  function settle() {
    settled = true;
    clearTimeout(watchdog);
  }

  // The first cause stands: later ones are its consequences.
  async function giveUp(key, damaged = []) {
    if (settled) return;
    settle();
    for (const path of damaged) suspects.add(path);
    await parsed;
    fail(key);
  }

  async function faultOf(path) {
    const response = await fetch(path), { size } = await response.blob();
    if (!response.ok || size !== build.sizes[path]) return "loading.damaged";
    const type = { js: /(java|ecma)script/i, css: /text\/css/i, svg: /svg\+xml/i }[path.split(".").pop()];
    return type && !type.test(response.headers.get("Content-Type")) ? "loading.wrong-type" : null;
  }

  // A browser does not say why it refused a file, so look at each. `otherwise` is for sound ones.
  async function diagnose(otherwise) {
    if (settled) return;
    const paths = build.files.filter((path) => /\.(js|css|json)$/.test(path));
    const faults = await Promise.all(paths.map((path) => faultOf(path).catch(() => "loading.failed")));
    const fault = faults.find(Boolean);
    const cause = otherwise === "loading.no-loader" && fault !== "loading.wrong-type" ? null : fault;
    await giveUp(cause || otherwise, fault ? paths.filter((_, index) => faults[index]) : paths);
  }

  // A reload alone would take the bad copies from their cache again.
  async function retry() {
    if (suspects.size && !root.classList.contains("started")) {
      find("#table").dataset.phase = "loading";
      const refetch = (path) => fetch(path, { cache: "reload" }).then((file) => file.blob()).catch(() => {});
      const mended = Promise.all(Array.from(suspects, refetch));
      await Promise.race([mended, new Promise((resolve) => setTimeout(resolve, REFETCH_MS))]);
    }
    location.reload();
  }

  function shortcoming() {
    // Pyodide's script has static blocks, which came with Safari 16.4.
    const modern = attempt(() => Function("class A { static {} }") && AbortSignal.timeout);
    if (!modern || !CSS.supports("container-type", "size")) return "loading.old-browser";
    return typeof WebAssembly === "object" ? null : "loading.no-wasm";
  }

  // Each of our scripts calls back. One that was cut short also loads, but stays silent.
  const load = (src) => new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    document.head.appendChild(Object.assign(script, { deliver: resolve, onload: reject, onerror: reject }));
  });

  // Settles when they have come, or at once where the browser cannot preload.
  const preloadModules = () => Promise.all(build.modules.map((href) => new Promise((onload) => {
    const link = document.createElement("link"), onerror = () => diagnose("loading.failed");
    if (!link.relList.supports("modulepreload")) onload();
    document.head.append(Object.assign(link, { rel: "modulepreload", href, onload, onerror }));
  })));

  const whole = new Set(); // the languages whose words have come
  const loadWords = (code) => load(`${build.game}words-${code}.js`).then((words) => {
    catalogues[code] = words;
    whole.add(code);
  });

  // Behind the head, so that it overrules the shared styles, which the parser may not have reached.
  const loadStyles = (href) => new Promise((onload, onerror) => {
    root.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });

  // Puts each <template> of a game's page.html after the element that it names. Returns the nodes.
  function addToPage(markup) {
    const page = Object.assign(document.createElement("div"), { innerHTML: markup }), nodes = [];
    for (const { content, dataset } of page.children) {
      nodes.push(...content.children);
      find(dataset.after).after(content);
    }
    for (const node of nodes) node.setAttribute("data-elsewhere", "");
    return nodes;
  }

  // All of a game but its code.
  async function loadParts(name) {
    if (games[name]) return;
    const path = build.box + name;
    const [{ words, page }] = await Promise.all([load(`${path}.js`), loadStyles(`${path}.css`), parsed]);
    games[name] = games[name] || { words, nodes: addToPage(page) }; // a second request may have been quicker
  }

  window.blackPeter = {
    art: build.art,
    game: build.game,
    shown: new Map(build.folders).get(option("game")) || build.folders[0][1], // a game's folder
    wordsOf: (name, code) => games[name].words[code],
    folder,
    framed: self !== top,
    language: chooseLanguage(),
    languages: Object.keys(catalogues),
    catalogue: (code) => catalogues[code],
    hasWords: (code) => whole.has(code),
    loadWords,
    // Python cannot hold a window of another origin.
    tellParent: (message) => parent.postMessage(message, "*"),
    dress,
    fail,
    giveUp,
  };
  root.dataset.look = new Map(build.folders).has(option("game")) ? option("game") : build.folders[0][0];
  root.classList.toggle("embedded", option("embed") === "1");
  parsed.then(() => {
    find("#retry").onclick = retry;
    setTimeout(() => root.classList.contains("translated") || reveal(), WORDS_MS);
  });
  addEventListener("error", ({ target }) => target.rel === "stylesheet" && diagnose("loading.failed"), true);
  attempt(() => navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data === "moved") location.reload();
    else if (data === "site-moved") dispatchEvent(new Event(data));
    else find("#offline").hidden = false;
  }));

  const translated = Promise.all([loadWords(blackPeter.language), loadParts(blackPeter.shown)]).then(reveal);
  translated.catch(() => diagnose("loading.no-loader"));

  const lack = shortcoming();
  if (lack) {
    giveUp(lack);
  } else {
    const begun = {}, isSettled = () => settled;
    build.fetched.push(`${build.box}${blackPeter.shown}.zip.xz`);
    watch("loading.no-loader", LOADER_MS);
    load(`${build.game}loader.js`).then((loader) => loader(tools), () => diagnose("loading.no-loader"));
    // The long downloads run while the browser lays out the page. The loader takes them over.
    for (const path of build.fetched.filter((path) => /^runtime.*xz$/.test(path))) {
      (begun[path] = fetch(path, { priority: "low" })).catch(() => {});
    }
    // On a later visit all is at hand, so other threads can compile it during that layout too.
    const compiled = begun[build.fetched.find((path) => path.includes(".wasm"))]
      .then((file) => file.headers.has("Unpacked") && WebAssembly.compileStreaming(file), () => null);
    compiled.catch(() => {});
    const modules = attempt(() => navigator.serviceWorker.controller) && preloadModules();
    const tools = {
      build, parsed, translated, begun, compiled, suspects, loadParts,
      watch, settle, isSettled, giveUp, diagnose, faultOf, preloadModules: () => modules || preloadModules(),
    };
  }
})();
