// Built-ins and Web APIs that are too new. Only types can tell an array's `.with` from a method of ours.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { inDeclaration, inSelector } from "./styles.js";
import { lacking, lookUp } from "./support.js";

/** @typedef {import("typescript/ast").Node} Node */
/** @typedef {import("typescript/sync").Checker} Checker */
/** @typedef {import("typescript/sync").Type} Type */

const TAKE_SELECTORS = ["closest", "matches", "querySelector", "querySelectorAll"];
const MDN_NAMES = { IteratorObject: "Iterator", Console: "console" };

/** @type {(name: string) => string} */
const hyphenated = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** @type {(node: Node) => boolean} Whether the code only asks if it is there, or goes on with `?.`. */
function isGuarded(node) {
  const { parent } = node;
  return parent.kind === SyntaxKind.TypeOfExpression || (parent.expression === node && !!parent.questionDotToken);
}

/** @type {(checker: Checker, type: Type) => string[]} A type's name and those of its bases. */
function lineage(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((part) => lineage(checker, part));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

/** @type {(name: string) => string[]} */
const asGlobal = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

/** @type {(checker: Checker, access: import("typescript/ast").PropertyAccessExpression) => string[]} */
function asMember(checker, { expression, name: { text: name } }) {
  const written = expression.getText().replace(/^(window|globalThis|self)\b\.?/, "");
  if (!written) return asGlobal(name);
  if (/^[A-Z]/.test(written) && asGlobal(written).some(lookUp)) {
    return [`javascript.builtins.${written}.${name}`, `api.${written}.${name}_static`];
  }
  const owners = lineage(checker, checker.getTypeAtLocation(expression))
    .map((owner) => MDN_NAMES[owner] ?? owner.replace(/^Readonly|Constructor$/, "").replace(/.*\dArray$/, "TypedArray"))
    .flatMap((owner) => [`javascript.builtins.${owner}`, `api.${owner}`])
    // Whoever holds an instance of a new interface has got past the check on the way to it.
    .filter((owner) => owner === "javascript.builtins.Iterator" || !lacking(owner).length);
  const features = owners.map((owner) => `${owner}.${name.replace(/^on(?=[a-z]+$)(.*)/, "$1_event")}`);
  if (owners.includes("api.CSSStyleDeclaration")) features.push(`css.properties.${hyphenated(name)}`);
  return features;
}

/** @type {(checker: Checker, node: Node) => boolean} */
function isBuiltIn(checker, node) {
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  return declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

/** @type {(checker: Checker, node: Node) => string[]} */
function uses(checker, node) {
  const { kind, parent } = node;
  if (kind === SyntaxKind.PropertyAccessExpression) {
    return !isGuarded(node) && isBuiltIn(checker, node.name) ? asMember(checker, node).filter(lookUp).slice(0, 1) : [];
  }
  if (kind === SyntaxKind.Identifier && parent.name !== node) {
    return !isGuarded(node) && isBuiltIn(checker, node) ? asGlobal(node.text).filter(lookUp).slice(0, 1) : [];
  }
  if (kind === SyntaxKind.ObjectLiteralExpression) {
    const expected = checker.getContextualType(node);
    if (!expected || !lineage(checker, expected).some((name) => /Keyframes?$/.test(name))) return [];
    const keys = node.properties.flatMap(({ name }) => (name?.text && name.text !== "offset" ? [name.text] : []));
    return keys.map((key) => `css.properties.${hyphenated(key)}`);
  }
  if (kind === SyntaxKind.CallExpression && node.arguments[0]?.kind === SyntaxKind.StringLiteral) {
    const [method, { text }] = [node.expression.name?.text, node.arguments[0]];
    if (TAKE_SELECTORS.includes(method)) return inSelector(text);
    if (method === "setProperty") return inDeclaration(text, "");
  }
  return [];
}

/** @type {(paths: string[]) => Map<string, import("./support.js").Finding[]>} */
export function inApis(paths) {
  const api = new API();
  try {
    // With every library, so that the newest names resolve too.
    const project = `${import.meta.dirname}/tsconfig.json`;
    const { checker, program } = api.createSnapshot({ openProjects: [project] }).getConfiguredProject(project);
    const inFile = (path) => {
      const [file, findings] = [program.getSourceFile(path), []];
      const visit = (node) => {
        for (const feature of uses(checker, node)) {
          const start = (node.kind === SyntaxKind.PropertyAccessExpression ? node.name : node).getStart();
          findings.push({ line: file.text.slice(0, start).split("\n").length, feature, lacking: lacking(feature) });
        }
        node.forEachChild(visit);
      };
      file.forEachChild(visit);
      return findings;
    };
    return new Map(paths.map((path) => [path, inFile(path)]));
  } finally {
    api.close();
  }
}
