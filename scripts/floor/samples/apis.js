const list = [3, 1, 2];
const element = document.createElement("dialog");

list.toSorted(); // caught: javascript.builtins.Array.toSorted
list.findLast(Boolean); // caught: javascript.builtins.Array.findLast
Object.freeze(list).with(0, 1); // caught: javascript.builtins.Array.with
list?.toReversed(); // caught: javascript.builtins.Array.toReversed
"a".isWellFormed(); // caught: javascript.builtins.String.isWellFormed
list.values().map(String); // caught: javascript.builtins.Iterator.map
new Set(list).union(new Set()); // caught: javascript.builtins.Set.union
Object.groupBy(list, String); // caught: javascript.builtins.Object.groupBy
Promise.withResolvers(); // caught: javascript.builtins.Promise.withResolvers
new Intl.Segmenter(); // caught: javascript.builtins.Intl.Segmenter
structuredClone(list); // caught: api.structuredClone
window.structuredClone(list); // caught: api.structuredClone
requestIdleCallback(() => {}); // caught: api.Window.requestIdleCallback
AbortSignal.timeout(1); // caught: api.AbortSignal.timeout_static
navigator.wakeLock.request(); // caught: api.Navigator.wakeLock
element.checkVisibility(); // caught: api.Element.checkVisibility
element.inert = true; // caught: api.HTMLElement.inert
element.style.scale = "2"; // caught: css.properties.scale
element.style.setProperty("rotate", "1deg"); // caught: css.properties.rotate
element.animate([{ translate: "1px", offset: 1 }]); // caught: css.properties.translate
element.animate({ scale: [1, 2] }); // caught: css.properties.scale
element.querySelector("p:has(b)"); // caught: css.selectors.has

list.at(-1);
Object.hasOwn(list, 0);
element.showModal();
element.animate([{ transform: "none", easing: "ease" }]);
({ toSorted() {} }).toSorted();
navigator.wakeLock?.request().then((lock) => lock.release());
element.checkVisibility?.();
if (typeof structuredClone === "function") {
  // newer: tested on the line above
  structuredClone(list);
}

export class Old {
  static #count = 0;
  field = Old.#count;
}
