// CSS that is too new: properties, keywords, functions, units, selectors, at-rules and nesting.

import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { DATA, lacking } from "./support.js";

const FUNCTION_KINDS = ["", "color.", "gradient.", "image.", "basic-shape.", "transform-function."];
const UNIT_FAMILIES = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/** @type {(property: string, value: string) => string[]} */
export function inDeclaration(property, value) {
  // These are meant for some browsers only: one maker's, or those with a mouse.
  if (/^(-webkit-|-moz-|cursor$)/.test(property)) return [];
  const features = [`css.properties.${property}`];
  parseValue(value.toLowerCase()).walk(({ type, value: word }) => {
    if (type === "function") {
      features.push(...FUNCTION_KINDS.map((kind) => `css.types.${kind}${word}`));
      if (word === "linear") features.push("css.types.easing-function.linear-function");
    } else if (type === "word") {
      const { unit } = parseValue.unit(word);
      if (unit) features.push(`css.types.length.${UNIT_FAMILIES.find(([start]) => start.test(unit))?.[1] ?? unit}`);
      else features.push(`css.properties.${property}.${word}`, `css.types.global_keywords.${word}`);
    }
  });
  return features;
}

/** @type {(selector: string) => string[]} */
export function inSelector(selector) {
  const bare = selector.replace(/\[.*?\]/g, "");
  const names = [...bare.matchAll(/:([a-z][\w-]*)/g)].map(([, name]) => name);
  if (/:nth-[\w-]+\([^)]* of /.test(bare)) names.push("nth-child.of_syntax");
  return names.map((name) => `css.selectors.${name}`);
}

/** @type {(rule: postcss.AtRule) => string[]} */
function inAtRule({ name, params }) {
  const parts = name === "media" ? [...params.matchAll(/\(\s*([\w-]+)/g)].map(([, part]) => `.${part}`) : [];
  if (name === "media" && /[<>=]/.test(params)) parts.push(".range_syntax");
  return ["", ...parts].map((part) => `css.at-rules.${name}${part}`);
}

/** @type {(node: postcss.Node) => postcss.Node[]} */
const ancestors = (node) => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);

/** @type {(node: postcss.Node) => string[]} What the `@supports` rules around a node test for. */
function vouchedFor(node) {
  return ancestors(node)
    .filter(({ name, params }) => name === "supports" && !/\b(not|or)\s/.test(params))
    .flatMap(({ params }) => parseValue(params).nodes.filter(({ type }) => type === "function"))
    .flatMap(({ value, nodes }) => {
      const test = parseValue.stringify(nodes);
      return value === "selector" ? inSelector(test) : inDeclaration(...test.split(/\s*:(.*)/s));
    });
}

/** @type {(node: postcss.ChildNode) => string[]} */
function uses(node) {
  if (node.type === "comment") return [];
  if (node.type === "decl") {
    const descriptor = `css.at-rules.${node.parent.name}.${node.prop}`;
    const describes = node.prop in (DATA.css["at-rules"][node.parent.name] ?? {});
    return describes ? [descriptor] : inDeclaration(node.prop, node.value);
  }
  const nesting = ancestors(node).some(({ type }) => type === "rule") ? ["css.selectors.nesting"] : [];
  return [...nesting, ...(node.type === "rule" ? inSelector(node.selector) : inAtRule(node))];
}

/** @type {(text: string) => import("./support.js").Finding[]} */
export function inStyles(text) {
  const findings = [];
  postcss.parse(text).walk((node) => {
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      node.parent.some(({ prop }) => prop === prefix + node.prop),
    );
    const safe = vouchedFor(node);
    for (const feature of uses(node).filter((feature) => !safe.includes(feature))) {
      findings.push({ line: node.source.start.line, feature, lacking: lacking(feature, prefixes) });
    }
  });
  return findings;
}
