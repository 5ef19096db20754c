// Makes the snapshot of snapshot.js, off the main thread. If it fails, later visits start as the first did.
import { download, inflate, unzip } from "../static/js/download.js";
import { compile, install, isInSnapshot, startPyodide } from "./pyodide.js";

async function snapshotOf(release, isAppleTouch) {
  const { library, ...packs } = release.packs;
  const module = download(release.wasm, compile);
  const options = { isAppleTouch, _makeSnapshot: true };
  const pyodide = await startPyodide(release, module, download(library, inflate), options);
  const modules = [];
  for (const pack of Object.values(packs)) {
    const files = unzip(await download(pack, inflate));
    install(pyodide, files);
    modules.push(...[...files.keys()].filter(isInSnapshot));
  }
  const names = modules.map((path) => path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", "."));
  // browser/window.py holds these. Pyodide notes their names, and looks them up again in the page.
  Object.assign(globalThis, { document: {}, gamenight: {} });
  pyodide.runPython(`for name in ${JSON.stringify(names)}: __import__(name)`);
  return pyodide.makeMemorySnapshot();
}

self.onmessage = async ({ data: { release, cacheName, key, isAppleTouch } }) => {
  try {
    const snapshot = await snapshotOf(release, isAppleTouch);
    await (await caches.open(cacheName)).put(key, new Response(snapshot));
  } catch (error) {
    console.warn("Could not prepare a faster start.", error);
  }
  self.close();
};
