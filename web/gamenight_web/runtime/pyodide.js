// Starts Pyodide from downloads that we control, in the page or in a worker.
import { loadModule } from "../static/js/download.js";
import { refuseTrampoline } from "./apple.js";
import { standIn } from "./stand-in.js";

// Never requested: see startPyodide.
const IN_MEMORY = new URL("/in-memory/", location.href).href;

export async function compile(response) {
  // Streaming lets the browser keep the compiled code, but not every host names the type that it needs.
  if (response.headers.get("Content-Type") === "application/wasm")
    return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * `module` and `library` are promises, so that each step of the start runs as soon as its file is here.
 * Pyodide insists on fetching those two itself, with no progress, and hangs if either fails. So for the
 * length of the start, the two functions that it would use hand it ours.
 */
export async function startPyodide(release, module, library, { isAppleTouch, ...options }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [release.pyodide, release.emscripten].map(loadModule),
  );
  return new Promise((resolve, reject) => {
    const { fetch } = globalThis;
    const halt = (error) => new Promise(() => reject(error));
    const restores = [
      ...(isAppleTouch ? [refuseTrampoline()] : []),
      standIn(globalThis, "fetch", async (url, init) => {
        if (!String(url).startsWith(IN_MEMORY)) return fetch(url, init);
        return { ok: true, arrayBuffer: () => library.catch(halt) };
      }),
      standIn(WebAssembly, "instantiateStreaming", (_, imports) =>
        module
          .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
          .catch(halt),
      ),
    ];
    loadPyodide({ indexURL: IN_MEMORY, lockFileContents: release.lock, createPyodideModule, ...options })
      .then(resolve, reject)
      .finally(() => restores.forEach((restore) => restore()));
  });
}

/** Makes a pack's files importable. */
export function install({ FS, _api: { sitePackages } }, files) {
  for (const [name, data] of files) {
    const path = `${sitePackages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data, { canOwn: true });
  }
}

/** A snapshot has imported every module of ours. */
export const isInSnapshot = (path) => path.endsWith(".pyc");
