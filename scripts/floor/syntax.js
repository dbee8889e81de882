// Syntax is too new if esbuild would rewrite it for an old browser.

import { SourceMap } from "node:module";
import { transformSync } from "esbuild";
import { FLOOR } from "./support.js";

/**
 * The first line that would change. The rest are found once it is mended.
 * @type {(text: string, target: string) => number | undefined}
 */
function firstRewritten(text, target) {
  const newest = transformSync(text, { target: "esnext", sourcemap: true });
  let lowered;
  try {
    lowered = transformSync(text, { target }).code;
  } catch (failure) {
    return failure.errors[0].location.line;
  }
  if (lowered === newest.code) return undefined;
  // Lowering adds helpers above, so look for a line that is gone, not for the first difference.
  const kept = new Set(lowered.split("\n").map((line) => line.trim()));
  const lines = newest.code.split("\n");
  const gone = Math.max(
    0,
    lines.findIndex((line) => !kept.has(line.trim())),
  );
  return new SourceMap(JSON.parse(newest.map)).findEntry(gone, lines[gone].search(/\S/)).originalLine + 1;
}

/** @type {(text: string) => import("./support.js").Finding[]} */
export function inSyntax(text) {
  const browsers = FLOOR.map(([browser, version]) => ({
    browser: `${browser} ${version}`,
    line: firstRewritten(text, `${browser === "safari_ios" ? "ios" : browser}${version}`),
  }));
  return [...new Set(browsers.map(({ line }) => line))]
    .filter((line) => line !== undefined)
    .map((line) => ({
      line,
      feature: "syntax",
      lacking: browsers.filter((each) => each.line === line).map(({ browser }) => browser),
    }));
}
