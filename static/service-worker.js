// Offline play. The page lists its files, and each file's address changes with its contents.
// So a build is installed by storing its files first and its page last: all or nothing.
// The build puts xz-decompress before this script.
const HOME = registration.scope;
const CACHE = `black-peter ${HOME}`; // other sites, and other copies of this one, share the origin
const PATIENCE_MS = 2000;
const DOWNLOAD_MS = 180000;

const isPage = (address) => [HOME, `${HOME}index.html`].includes(address.split(/[?#]/)[0]);
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });
const ask = (address, options) => fetch(address, { ...options, signal: AbortSignal.timeout(DOWNLOAD_MS) });

// One change to the cache at a time, or a clean-up could delete half of an update.
let lastJob = Promise.resolve();
const inTurn = (job) => (lastJob = lastJob.catch(() => {}).then(job));

// Nothing, unless the page is ours and whole.
async function buildOf(page) {
  const json = (await page.clone().text()).match(/id="build">(.*?)<\/script>.*<\/html>/s)?.[1];
  return json && JSON.parse(json);
}

const storedBuild = () => stored(HOME).then((page) => page && buildOf(page));

async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A packed file is kept unpacked, under the same address, so that later visits start sooner.
async function download(path, { hashes, types }, cache) {
  const { body } = await ask(HOME + path, { cache }), packed = path.endsWith(".xz");
  const { XzReadableStream } = self["xz-decompress"];
  const bytes = await new Response(packed ? new XzReadableStream(body) : body).arrayBuffer();
  if (!(await hashOf(bytes)).startsWith(hashes[path])) throw new Error(`${path} is damaged`);
  return new Response(bytes, { headers: { "Content-Type": types[path], ...(packed && { Unpacked: "1" }) } });
}

// Checks a stored file, and fetches it if it is missing or bad.
async function mend(path, build) {
  const bytes = await (await stored(HOME + path))?.arrayBuffer().catch(() => {});
  if (bytes && (await hashOf(bytes)).startsWith(build.hashes[path])) return;
  // What the page has just loaded comes from the HTTP cache, and is not downloaded twice.
  const sound = await download(path, build, "force-cache").catch(() => download(path, build, "reload"));
  await (await caches.open(CACHE)).put(HOME + path, sound);
}

const complete = (build) => Promise.all(Object.keys(build.hashes).map((path) => mend(path, build)));

// An empty or foreign page may be a passing mishap. Another site would not have this script either.
async function isReplaced(page) {
  const { ok, status, headers } = await ask(location.href, { cache: "no-store" });
  const gone = status === 404 || (ok && /html/.test(headers.get("Content-Type")));
  return gone && (await page.text()).trim() !== "";
}

// Returns "moved" or "replaced" if the game is no longer here. The stored copy stays even then.
// Returns "current" if the stored copy is now the host's.
async function update(address) {
  const page = await ask(address, { cache: "no-cache", redirect: "manual" });
  if (page.type === "opaqueredirect") return "moved";
  if (!page.ok) return;
  const build = await buildOf(page), old = await stored(HOME);
  if (!build) return (await isReplaced(page)) && "replaced";
  if ((await old?.text()) === (await page.clone().text())) return "current";
  await inTurn(async () => {
    await complete(build);
    await (await caches.open(CACHE)).put(HOME, page);
  });
  return "current";
}

async function removeOldFiles({ id, files }, runningBuild) {
  const tabs = (await clients.matchAll()).filter((tab) => isPage(tab.url));
  if (id !== runningBuild || tabs.length > 1) return; // a tab may still need them
  const cache = await caches.open(CACHE), wanted = ["", ...files].map((path) => HOME + path);
  const old = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// After a move the stored copy still opens, because only it can reach what the player has kept.
let lastUpdate;
let leaving = false; // a page has asked for it: the next visit goes to the host, to be sent on

function sendOn(page) {
  leaving = true;
  page.postMessage("moved");
}

async function openPage(event) {
  const { request } = event, page = await stored(HOME);
  if (!page || !(await buildOf(page)) || leaving) {
    leaving = false;
    return fetch(request).catch(() => page ?? Response.error());
  }
  // A visit starts at once and updates for the next. A reload, or a host that asks for it, waits.
  const waits = request.cache !== "default" || /no-/.test(page.headers.get("Cache-Control"));
  const earlierUpdate = lastJob.catch(() => {});
  const thisUpdate = (lastUpdate = update(request.url).catch(() => {}));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const news = await Promise.race([waits ? thisUpdate : earlierUpdate, patience]);
  if (news === "replaced") return fetch(request).catch(() => page);
  event.waitUntil(thisUpdate);
  return (await stored(HOME)) ?? page;
}

async function openFile(request) {
  if (request.cache === "reload") { // Try again asks so for each file that it suspects
    const path = request.url.slice(HOME.length), build = await storedBuild();
    if (build?.hashes[path]) await mend(path, build).catch(() => {});
    // A first visit stores the interpreter before there is a page with its hash.
    if (!build) await (await caches.open(CACHE)).delete(request.url);
  }
  return (await stored(request.url)) ?? fetch(request);
}

// A page whose link names something that it does not know asks whether there is a newer build.
async function compare({ data, ports: [asker] }) {
  if (!(await storedBuild())) return asker.postMessage("current"); // it has just come from the host
  const news = await (lastUpdate ?? update(data.address).catch(() => {}));
  if ((await storedBuild()).id !== data.build) asker.postMessage("outdated");
  else asker.postMessage(news === "current" ? news : "unknown");
}

// A page that has started says so, and is told when it can do without the network.
async function welcome({ data, source }) {
  if (data === "send-me-on") return sendOn(source);
  lastUpdate?.then((news) => news === "moved" && source.postMessage("site-moved"));
  if (!(await storedBuild())) await update(data.address);
  await inTurn(async () => {
    const build = await storedBuild();
    await complete(build);
    await removeOldFiles(build, data.build);
  });
  source.postMessage("offline-ready");
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(event.ports.length ? compare(event) : welcome(event)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const page = request.mode === "navigate" && isPage(request.url);
  event.respondWith(page ? openPage(event) : openFile(request));
});
