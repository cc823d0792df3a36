// Downloads the runtime, starts Python, and then prepares offline play.
// start.js hands it the means to report trouble. The build puts xz-decompress before this script.

// A stream through a message port. One that is handed over whole would wait for the busy page
// after every piece, and Safari cannot hand one over.
const sendTo = (port) => new WritableStream({
  write: (piece) => port.postMessage(piece),
  close: () => port.postMessage(null),
  abort: (error) => port.postMessage(String(error)),
});
const receiveFrom = (port) => new ReadableStream({
  start(stream) {
    port.onmessage = ({ data }) => {
      if (typeof data === "string") stream.error(new Error(data));
      else if (data) stream.enqueue(data);
      else stream.close();
    };
  },
});

// Chromium keeps machine code only for a file that is compiled from the service worker's store.
// So a first visit stores the interpreter at once, and compiles it from there as well. The browser
// answers with the module that the page already runs, and keeps its code for the second visit.
async function keepMachineCode(interpreter, { address, store }) {
  const headers = { "Content-Type": "application/wasm", Unpacked: "1" };
  await (await caches.open(store)).put(address, new Response(interpreter, { headers }));
  await WebAssembly.compileStreaming(fetch(address, { cache: "only-if-cached", mode: "same-origin" }));
}

// This file is also a worker, which unpacks while the page's own thread gets Python ready.
if (!self.document) {
  onmessage = ({ data: keep, ports: [port] }) => {
    const unpacked = new self["xz-decompress"].XzReadableStream(receiveFrom(port));
    const [forPage, forStore] = keep ? unpacked.tee() : [unpacked];
    forPage.pipeTo(sendTo(port)).catch(() => {});
    if (keep) keepMachineCode(forStore, keep).catch(() => {});
  };
}

self.document?.currentScript.deliver((start) => {
  const STALL_MS = 15000;
  const UPDATE_MS = 12000; // less than a stall
  const WORKER_MS = 20000; // machine code is kept only while the worker that asked for it lives
  const STEPS = 11; // one for each card of a hand
  const WRITES_SOURCE = /^_path\.write_text\(.*$/gm;
  const { build, parsed, giveUp, diagnose } = start;
  const { XzReadableStream } = window["xz-decompress"];
  const find = (selector) => document.querySelector(selector);
  const absolute = (path) => new URL(path, location.href).href;
  const lacksMemory = (error) => /out of (\w+ )?memory|allocat|initial memory|MemoryError/i.test(error);
  const realFetch = window.fetch.bind(window);
  const responses = new Map(); // by address, until the runtime asks for them

  let waitingFor = "loading.stalled";
  const stillAlive = () => start.watch(waitingFor, STALL_MS);

  const total = build.fetched.reduce((sum, path) => sum + build.sizes[path], 0);
  let received = 0;

  async function advance(bytes) {
    stillAlive();
    await parsed;
    received += bytes;
    const bar = find("#loading progress");
    const share = Math.min(1, Math.floor((received / total) * STEPS) / STEPS);
    if (share === bar.value) return;
    bar.value = share;
    // Not on the table itself, or each step would restyle all that is on it.
    for (const tray of document.querySelectorAll(".tray")) tray.style.setProperty("--progress", share);
  }

  async function countBytes(stream) {
    const reader = stream.getReader();
    let size = 0;
    for (let part; !(part = await reader.read()).done; size += part.value.length) advance(part.value.length);
    return size;
  }

  // Only on a first visit, and only in Chromium, which alone has userAgentData.
  function placeToKeep(path) {
    try {
      if (!navigator.userAgentData || navigator.serviceWorker.controller) return;
      navigator.serviceWorker.register("service-worker.js").catch(() => {});
      return { address: absolute(path), store: `black-peter ${absolute(".")}` }; // its CACHE
    } catch {} // a sandbox has no service worker
  }

  let worker;

  function unpack(packed, path) {
    if (self.origin === "null") return new XzReadableStream(packed); // a sandbox can start no worker
    worker ??= Object.assign(new Worker(`${build.game}loader.js`), { onerror: () => diagnose("error") });
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(path.includes(".wasm") && placeToKeep(path), [port2]);
    packed.pipeTo(sendTo(port1)).catch(() => {});
    return receiveFrom(port1);
  }

  // Hands the file over, and returns the key of its fault, if any. A broken connection throws.
  async function receive(path, handOver) {
    const response = await (start.begun[path] ?? realFetch(path)), size = build.sizes[path];
    if (response.headers.has("Unpacked")) { // by the service worker
      document.documentElement.classList.add("stored");
      start.suspects.add(path); // its size cannot tell, should the start fail
      handOver(response);
      return advance(size);
    }
    if (!response.ok) return "loading.damaged";
    const [counted, body] = response.body.tee();
    if (!path.endsWith(".xz")) {
      if ((await countBytes(counted)) !== size) return "loading.damaged";
      return handOver(new Response(body));
    }
    // The interpreter is unpacked and compiled while it arrives. xz has a checksum of its own.
    const [checked, unpacked] = unpack(body, path).tee();
    handOver(new Response(unpacked, { headers: { "Content-Type": build.types[path] } }));
    const fault = checked.pipeTo(new WritableStream())
      .catch((error) => (lacksMemory(error) ? "loading.memory" : "loading.damaged"));
    return (await countBytes(counted)) === size ? fault : "loading.damaged";
  }

  // The runtime would ask for its files one after the other, so they are fetched ahead of it.
  function download() {
    const arrivals = [], runtime = [];
    for (const path of build.fetched) {
      // The game is needed last, so it comes after the runtime, while Python is starting.
      const isGame = !path.startsWith("runtime"), turn = Promise.all(isGame ? runtime : []);
      responses.set(absolute(path.replace(/\.xz$/, "")), new Promise((handOver) => {
        const arrival = turn.then(() => receive(path, handOver)).then(
          (fault) => fault && giveUp(fault, [path]),
          () => giveUp("loading.failed"),
        );
        arrivals.push(arrival);
        if (!isGame) runtime.push(arrival);
      }));
    }
    window.fetch = (target, ...rest) => {
      const address = absolute(target.url ?? target), response = responses.get(address);
      responses.delete(address);
      return response ?? realFetch(target, ...rest);
    };
    return Promise.all(arrivals);
  }

  // The first game's zip has come with the runtime. Another is small, and is unpacked in one go.
  async function fetchCode(path) {
    if (responses.has(absolute(path))) return (await fetch(path)).arrayBuffer();
    const response = await fetch(`${path}.xz`), file = await response.blob();
    if (response.headers.has("Unpacked")) return file.arrayBuffer();
    if (file.size !== build.sizes[`${path}.xz`]) throw new Error(`${path} is damaged`);
    return new Response(new XzReadableStream(file.stream())).arrayBuffer();
  }

  // Resolves to the zip of a game's code, once its other parts are in the page.
  blackPeter.fetchGame = (name) => Promise.all([fetchCode(`${build.box}${name}.zip`), start.loadParts(name)])
    .then(([code]) => code);

  // The game would start without its styles or pictures, but nobody could play it.
  async function checkLooks() {
    const fault = await start.faultOf(`${build.art}icon.svg`).catch(() => {});
    if (fault === "loading.wrong-type") giveUp(fault, build.files.filter((path) => path.endsWith(".svg")));
    await parsed;
    for (const link of document.querySelectorAll("link[rel=stylesheet]")) {
      if (await start.faultOf(link.getAttribute("href")).catch(() => true)) await diagnose("loading.failed");
    }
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

  async function crashed(error) {
    await downloaded; // a bad download is the better explanation
    if (lacksMemory(error)) giveUp("loading.memory");
    else if (!(error instanceof WebAssembly.CompileError)) diagnose("error");
    // A stored interpreter has run in this browser before, and a fresh one has passed its checksum.
    else giveUp(start.suspects.size ? "loading.damaged" : "loading.old-browser");
  }

  // Compiling starts before Pyodide asks for it. If it fails, Pyodide only warns and waits for ever.
  function compileAhead() {
    const [, response] = [...responses].find(([address]) => address.endsWith(".wasm"));
    const compiled = start.compiled.then((module) => module || WebAssembly.compileStreaming(response));
    WebAssembly.instantiateStreaming = (_, imports) => compiled
      .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
      .catch((error) => {
        crashed(error);
        throw error;
      });
  }

  async function startPython() {
    addEventListener("py:progress", stillAlive);
    addEventListener("py:done", () => crashed()); // if main() never got to ready()
    addEventListener("unhandledrejection", ({ reason }) => crashed(reason));
    compileAhead();
    standInForIndexedDB();
    // The game needs no stack switching, and with it Chromium's tab crashes now and then:
    // github.com/pyodide/pyodide/issues/6106
    delete WebAssembly.Suspending;
    const { hooks } = await import(absolute(build.modules[0]));
    hooks.main.onReady.add(async ({ interpreter }) => {
      await Promise.all([looksChecked, start.translated.catch(() => diagnose("loading.no-loader"))]);
      if (start.isSettled()) await new Promise(() => {}); // a game would cover the message
      // game.zip holds PyScript's own Python too, compiled. PyScript would write out its source first.
      interpreter.runPython("import sys; sys.path.insert(0, 'game.zip')");
      const run = interpreter.runPythonAsync;
      interpreter.runPythonAsync = (code, ...rest) => run(code.replace(WRITES_SOURCE, ""), ...rest);
    });
  }

  async function prepareOffline() {
    const workers = navigator.serviceWorker;
    await workers.register("service-worker.js");
    (await workers.ready).active.postMessage({ address: location.href, build: build.id });
  }

  // Waits for an update that is on its way, and resolves to "current", "outdated" or "unknown".
  blackPeter.compareBuild = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    stillAlive();
    setTimeout(resolve, UPDATE_MS, "unknown");
    navigator.serviceWorker.controller.postMessage({ address: location.href, build: build.id }, [port2]);
  }).catch(() => "current"); // with no service worker, the page has come from the host

  // Held for good, so that a picture is ready when its card first turns over.
  const pictures = [];
  const SCENERY = /\/sticker-|-(felt|garland|cheer|sorry)\.svg$/; // on no face, so fetched when it shows

  async function loadPictures() {
    for (const src of build.files.filter((path) => path.endsWith(".svg") && !SCENERY.test(path))) {
      pictures.push(Object.assign(new Image(), { src }));
      await pictures.at(-1).decode().catch(() => {}); // one at a time, to keep each task short
    }
  }

  blackPeter.ready = () => {
    start.settle();
    setTimeout(() => worker?.terminate(), WORKER_MS);
    document.documentElement.classList.add("started");
    // Background work waits until the opening has played. The game plays on if it fails.
    const table = find("#table");
    const whenRested = () => table.dataset.phase === "busy"
      ? setTimeout(whenRested, 200)
      : Promise.allSettled([loadPictures(), prepareOffline()]);
    setTimeout(whenRested, 200);
  };

  const downloaded = download();
  stillAlive();
  // From then on, a long wait is not the connection's fault.
  Promise.all([downloaded, start.preloadModules(), start.translated]).then(() => {
    waitingFor = "loading.slow";
    stillAlive();
  }, () => {});
  const looksChecked = checkLooks();
  // A browser's first plural and first date are slow, so they are made while there is time.
  parsed.then(() => new Intl.PluralRules(blackPeter.language).select(new Date().getDate()));
  startPython().catch(() => diagnose("loading.failed"));
});
