// Buttons. Each is a picture first, so that nobody has to read.

import { art, el, group, set } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} className
 * @param {() => unknown} onTap
 * @param {Child[]} children
 */
export function button(className, onTap, ...children) {
  const element = set(el("button", className, ...children), { type: "button" });
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || onTap());
  return element;
}

/**
 * A picture alone. The label is for screen readers and for a resting mouse.
 * @param {string} action
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onTap
 */
export function iconButton(action, picture, label, onTap, className = "round") {
  return set(button(className, onTap, art(picture)), { "data-action": action, "aria-label": label, title: label });
}

/**
 * A picture with its caption.
 * @param {string} action
 * @param {string} picture
 * @param {string} caption
 * @param {() => unknown} onTap
 */
export function captionedButton(action, picture, caption, onTap, className = "pill") {
  const element = button(className, onTap, art(picture), el("span", "caption", caption));
  return set(element, { "data-action": action });
}

/**
 * Pick one of a few.
 * @template T
 * @param {string} label
 * @param {{value: T, label: string, content: Child[]}[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onPick
 */
export function picker(label, options, chosen, onPick) {
  const buttons = options.map((option) => {
    const pick = () => {
      for (const other of buttons) set(other, { "aria-pressed": other === element });
      onPick(option.value);
    };
    const element = button("option", pick, ...option.content, art("check", "tick"));
    return set(element, {
      "aria-label": option.label,
      "aria-pressed": option.value === chosen,
      "data-value": String(option.value),
    });
  });
  return group("picker", label, ...buttons);
}

/**
 * An option that shows a picture over its caption.
 * @template const T
 * @param {T} value
 * @param {Child} picture
 * @param {string} key
 */
export function captionedOption(value, picture, key) {
  return { value, label: phrase(key), content: [picture, el("span", "caption", phrase(key))] };
}

/**
 * @param {string} picture
 * @param {string} caption
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onSwitch
 */
export function toggle(picture, caption, isOn, onSwitch) {
  const flip = () => {
    isOn = !isOn;
    set(element, { "aria-checked": isOn });
    onSwitch(isOn);
  };
  const element = button("switch", flip, art(picture), el("span", "caption", caption), el("span", "lever"));
  return set(element, { role: "switch", "aria-checked": isOn });
}
