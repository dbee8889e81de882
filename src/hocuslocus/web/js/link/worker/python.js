// Starting Python, from a snapshot if there is one. Snapshots are private to Pyodide, so its version is pinned.

import { loadSnapshot, saveSnapshot, trustSnapshot } from "./snapshot.js";

const FOLDER = new URL("../../../engine/", import.meta.url).href;
const PACKAGE = "/hocuslocus.zip";

/**
 * @param {string} engine The hash of all that is in its folder.
 * @param {boolean} isPlain
 * @param {import("./logs.js").Logs} logs
 * @returns {Promise<(path: string, body: string) => Promise<string>>}
 */
export async function startPython(engine, isPlain, logs) {
  const [{ loadPyodide }, , code, snapshot] = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
    fetch(`${FOLDER}hocuslocus.zip`).then((response) => response.arrayBuffer()),
    isPlain ? undefined : loadSnapshot(engine),
  ]);
  const python = await Promise.race([
    watchCompiling(),
    loadPyodide({
      indexURL: FOLDER,
      lockFileURL: `${FOLDER}pyodide-lock.json`,
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    }),
  ]);
  // A snapshot holds memory, but no files.
  python.FS.writeFile(PACKAGE, new Uint8Array(code));
  if (!snapshot) {
    python.runPython(`import sys; sys.path.append("${PACKAGE}"); import hocuslocus.device`);
    await saveSnapshot(engine, () => python.makeMemorySnapshot());
  }
  const answer = python.pyimport("hocuslocus.device").start(logs);
  if (snapshot) {
    await trustSnapshot().catch(() => {});
    performance.mark("from snapshot");
  }
  return answer;
}

/**
 * Pyodide waits for ever if its WebAssembly does not compile, as it does not if the host gives it the wrong type.
 * @returns {Promise<never>} Rejects with the reason.
 */
function watchCompiling() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(isTyped ? response : new Response(response.body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}
