// Small builders. Strings always become text nodes, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function el(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
  return element;
}

/**
 * Set attributes, and remove those that are null or undefined.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * One of the pictures in assets/art.
 * @param {string} name
 */
export function art(name, className = "") {
  const attributes = { class: `art ${className}`.trim(), viewBox: "0 0 100 100", "aria-hidden": true };
  return svg("svg", attributes, svg("use", { href: `#${name}` }));
}

/**
 * A picture on a small card: an object on white, or a place on its colour.
 * @param {string} name
 */
export function tile(name, className = "") {
  return el("span", `tile ${className}`.trim(), art(name));
}

/**
 * @param {string} className
 * @param {string} label
 * @param {Child[]} children
 */
export function group(className, label, ...children) {
  return set(el("div", className, ...children), { role: "group", "aria-label": label });
}

/** @param {string} text */
export function unseen(text) {
  return el("span", "unseen", text);
}

/**
 * A screen's heading, which takes the focus when the screen comes up.
 * @param {string} className
 * @param {Child[]} children
 */
export function heading(className, ...children) {
  return set(el("h1", className, ...children), { tabindex: -1 });
}

/**
 * Draw part of a screen again, and keep the focus at the same place in it.
 * @param {HTMLElement} part
 * @param {Child[]} children
 */
export function redraw(part, ...children) {
  const buttons = () => [...part.querySelectorAll("button")];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  fill(part, ...children);
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1) ?? document.querySelector("h1"))?.focus();
}
