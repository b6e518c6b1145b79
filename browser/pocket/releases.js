// Downloads a release's files, and keeps them for the days without a network.

import xz from "./xz.js";

const { XzReadableStream } = xz["xz-decompress"];
const ROOT = new URL("../", import.meta.url);
const CACHE = `demoniak ${ROOT}`;
const AT_ONCE = 3;
const SILENCE_MS = 20_000;
const RETRY_MS = 2_000;

/** The host no longer has this file: a newer release has taken its place. */
export class Withdrawn extends Error {}

const at = (url) => new URL(url, ROOT).href;
const openCache = async () => caches.open(CACHE);

/** Each part's content, by its address. `report` hears of the download's `share`, or `isStalled`. */
export async function obtain(parts, report) {
  const cache = await openCache().catch(() => undefined);
  const stored = async ({ url }) => [url, await (await cache?.match(at(url)))?.blob()];
  const blobs = new Map(await Promise.all(parts.map((part) => stored(part).catch(() => [part.url]))));
  const missing = parts.filter(({ url }) => !blobs.get(url));
  const total = parts.reduce((sum, part) => sum + part.bytes, 0);
  let left = missing.reduce((sum, part) => sum + part.bytes, 0);
  const count = (bytes) => report({ share: 1 - (left -= bytes) / total, total, isStalled: bytes <= 0 });
  async function work() {
    for (let part; (part = missing.shift()); ) {
      blobs.set(part.url, await downloadInTheEnd(at(part.url), count));
      // Where storage is full, this visit still works; `install` then says that no other will.
      await cache?.put(at(part.url), new Response(blobs.get(part.url))).catch(() => {});
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return blobs;
}

async function downloadInTheEnd(url, count) {
  for (;;) {
    let received = 0;
    try {
      return await download(url, (bytes) => ((received += bytes), count(bytes)));
    } catch (error) {
      if (error instanceof Withdrawn) throw error;
      count(-received);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function download(url, count) {
  const abort = new AbortController();
  let silence = setTimeout(() => abort.abort(), SILENCE_MS);
  const counter = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(silence);
      silence = setTimeout(() => abort.abort(), SILENCE_MS);
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { signal: abort.signal, cache: "no-store" });
    if (response.status === 404) throw new Withdrawn(url);
    return await unpacked(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } finally {
    clearTimeout(silence);
  }
}

// xz's own checksum refuses a part that was cut short, or a hotel's page in its place.
async function unpacked(packed) {
  return new Blob([await new Response(new XzReadableStream(new Response(packed).body)).arrayBuffer()]);
}

/**
 * Stores the host's release, whole, for the next visit. `held` is what `obtain` gave this one.
 * Gives "ready" or "updated", or nothing when there was nothing to do. Throws if storage does.
 */
export async function install(held) {
  return navigator.locks.request(CACHE, async () => {
    const cache = await openCache();
    const release = await fetch(at("release.json"), { cache: "no-store" })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!release) return;
    const running = new URL("./", import.meta.url).href;
    const isNewer = at(release.app) !== running;
    const home = await (await cache.match(ROOT))?.text();
    const wasStored = home?.includes(release.app);
    if (!wasStored) await store(cache, release, held);
    const used = new Set([...held.keys(), ...release.parts.map(({ url }) => url)].map(at));
    for (const { url } of await cache.keys()) {
      const isVersioned = url.startsWith(at("app-")) || url.startsWith(at("data/"));
      const isUsed = used.has(url) || url.startsWith(running) || url.startsWith(at(release.app));
      if (isVersioned && !isUsed) await cache.delete(url);
    }
    return isNewer ? "updated" : wasStored ? undefined : "ready";
  });
}

async function store(cache, release, held) {
  for (const part of release.parts) {
    if (await cache.match(at(part.url))) continue;
    const blob = held.get(part.url) ?? (await downloadInTheEnd(at(part.url), () => {}));
    await cache.put(at(part.url), new Response(blob));
  }
  const pages = release.pages.map(({ url }) => downloadInTheEnd(at(url), () => {}));
  const bundle = await new Blob(await Promise.all(pages)).text();
  for (const [url, type, text] of JSON.parse(bundle)) {
    const headers = { "Content-Type": `${type}; charset=utf-8` };
    await cache.put(at(url), new Response(text, { headers }));
  }
}
