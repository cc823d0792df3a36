// What must happen before Python can: the language, the downloads and their progress.
// The build puts `catalogues` before this script, and the list of files into the page.
(() => {
  const STALL_MS = 15000;
  const FIRST_DEAL_MS = 400; // background work waits until the first cards are on the table
  const build = JSON.parse(document.getElementById("build").textContent);
  const root = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const absolute = (path) => new URL(path, location.href).href;
  // Storage and service workers throw at a mere glance in a sandboxed frame.
  const attempt = (action) => { try { return action(); } catch { return undefined; } };

  function option(name) {
    const pairs = [...new URLSearchParams(location.search)].reverse();
    return pairs.find(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
  }

  function chooseLanguage() {
    const stored = attempt(() => JSON.parse(localStorage["black-peter:settings"]).lang);
    const wishes = [option("lang"), stored, ...navigator.languages, "en"];
    const codes = wishes.map((wish) => String(wish).toLowerCase().split(/[^a-z]/)[0]);
    return codes.find((code) => Object.hasOwn(catalogues, code));
  }

  function translate(language) {
    const text = catalogues[language];
    root.lang = language;
    for (const node of document.querySelectorAll("[data-text]")) {
      if (node.textContent !== text[node.dataset.text]) node.textContent = text[node.dataset.text];
    }
    for (const node of document.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", text[node.dataset.label]);
      if (node.matches("button")) node.title = text[node.dataset.label];
    }
  }

  function fail(key) {
    find("#trouble p").dataset.text = key;
    find("#retry").hidden = key === "loading.no-wasm";
    find("dialog[open]")?.close();
    translate(root.lang);
    find("#table").dataset.phase = "error";
  }

  let started = false, broken = false, watchdog;

  async function giveUp(key) {
    await parsed;
    clearTimeout(watchdog);
    if (!started && !broken) fail(key);
    broken = true;
  }
  const downloadFailed = () => giveUp("loading.failed");

  function stillAlive() {
    if (started || broken) return;
    if (find("#table").dataset.phase !== "loading") find("#table").dataset.phase = "loading";
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail("loading.stalled"), STALL_MS);
  }

  async function countBytes(response) {
    if (!response.ok) throw new Error(response.statusText);
    // The service worker answers from its own store, so there is nothing to wait for.
    if (attempt(() => navigator.serviceWorker.controller)) return;
    const reader = response.clone().body.getReader();
    await parsed;
    const bar = find("#loading progress");
    bar.max = Object.values(build.fetched).reduce((sum, size) => sum + size);
    for (let part; !(part = await reader.read()).done; stillAlive()) bar.value += part.value.length;
  }

  // The runtime would ask for its files one after the other, so they are fetched ahead of it.
  function download() {
    const realFetch = window.fetch, responses = new Map(), arrivals = [];
    for (const path of Object.keys(build.fetched)) {
      // The game is needed last, so it comes after the runtime, while Python is starting.
      const response = path.endsWith("game.zip")
        ? Promise.all(arrivals).then(() => realFetch(path))
        : realFetch(path);
      responses.set(absolute(path), response);
      arrivals.push(response.then(countBytes).catch(downloadFailed));
    }
    for (const href of build.modules) {
      const link = { rel: "modulepreload", href, onerror: downloadFailed };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
    window.fetch = (target, ...rest) => {
      const address = absolute(target.url ?? target), response = responses.get(address);
      responses.delete(address);
      return response ?? realFetch(target, ...rest);
    };
  }

  // PyScript opens a package cache that we do not use, and hangs where IndexedDB is denied.
  function standInForIndexedDB() {
    const answer = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => answer([]) };
    const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
    Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
  }

  async function prepareOffline() {
    const workers = navigator.serviceWorker;
    workers.onmessage = () => { find("#offline").hidden = false; };
    await workers.register("service-worker.js");
    (await workers.ready).active.postMessage({ address: location.href, build: build.id });
  }

  // Held for good, so that a picture is ready when its card first turns over.
  const pictures = [];

  async function loadPictures() {
    for (const src of build.files.filter((path) => path.endsWith(".svg"))) {
      pictures.push(Object.assign(new Image(), { src }));
      await pictures.at(-1).decode().catch(() => {}); // one at a time, to keep each task short
    }
  }

  function ready() {
    started = true;
    root.classList.add("started");
    clearTimeout(watchdog);
    // The game plays on if either of them fails.
    setTimeout(() => Promise.allSettled([loadPictures(), prepareOffline()]), FIRST_DEAL_MS);
  }

  async function startPython() {
    addEventListener("py:progress", stillAlive);
    addEventListener("py:done", () => giveUp("error")); // if main() never got to ready()
    addEventListener("unhandledrejection", downloadFailed);
    stillAlive();
    standInForIndexedDB();
    // The game needs no stack switching, and with it Chromium's tab crashes now and then:
    // github.com/pyodide/pyodide/issues/6106
    delete WebAssembly.Suspending;
    const { hooks } = await import(absolute(build.modules[0]));
    // game.zip holds PyScript's own Python too, compiled, so it goes on the path before that runs.
    hooks.main.onReady.add(({ run }) => run("import sys; sys.path.insert(0, 'game.zip')"));
  }

  const language = chooseLanguage(), hasWasm = typeof WebAssembly === "object";
  window.blackPeter = {
    art: build.art,
    framed: self !== top,
    language,
    languages: Object.keys(catalogues),
    catalogue: (code) => catalogues[code],
    // Python cannot hold a window of another origin.
    tellParent: (message) => parent.postMessage(message, "*"),
    translate,
    fail,
    ready,
  };
  root.classList.toggle("embedded", /^(1|true|on|yes)[\W_]*$/.test(option("embed")));
  if (hasWasm) download();
  parsed.then(() => {
    translate(language);
    root.classList.add("translated");
    find("#retry").onclick = () => location.reload();
    if (hasWasm) startPython().catch(downloadFailed);
    else fail("loading.no-wasm");
  });
})();
