// Which of the oldest browsers in package.json lack a feature, by MDN's compatibility data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

/** @typedef {{ line: number, feature: string, lacking: string[] }} Finding */

export const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each browser's oldest version, as in `["safari", 15.4]`. The list runs from new to old. */
export const FLOOR = [
  ...new Map(
    browserslist(undefined, { path: import.meta.dirname }).map((entry) => {
      const [name, version] = entry.split(" ");
      return [name === "ios_saf" ? "safari_ios" : name, Number.parseFloat(version)];
    }),
  ),
];

/** @param {string} feature A path such as `api.AbortSignal.timeout_static`. */
export function lookUp(feature) {
  return feature.split(".").reduce((entry, key) => entry?.[key], DATA)?.__compat;
}

/**
 * Partial support counts, since MDN marks features as old as `outline` so. An unknown feature passes.
 * @param {string} feature
 * @param {string[]} prefixes Those with which it is also written.
 * @returns {string[]}
 */
export function lacking(feature, prefixes = []) {
  const support = lookUp(feature)?.support;
  if (!support) return [];
  const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
  const has = (browser, oldest) =>
    [support[browser]]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)))
      .some((way) => version(way.version_added) <= oldest && !(version(way.version_removed) <= oldest));
  return FLOOR.filter(([browser, oldest]) => !has(browser, oldest)).map((browser) => browser.join(" "));
}
