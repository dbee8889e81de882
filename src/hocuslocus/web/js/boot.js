// Starts the page, or says why it cannot. It is not a module, so that a browser too old for the rest still runs it.
{
  const isTooOld = typeof Object.hasOwn !== "function" || typeof HTMLDialogElement !== "function";

  const explain = () => {
    const trouble = document.querySelector(".trouble");
    if (!trouble) return;
    trouble.classList.add("certain");
    for (const part of Array.from(trouble.querySelectorAll(".failed, .too-old"))) {
      if (part instanceof HTMLElement) part.hidden = part.classList.contains("too-old") !== isTooOld;
      if (part instanceof HTMLAnchorElement) part.addEventListener("click", retry);
    }
  };

  /** @param {Event} event The link alone would drop an invitation's number. */
  const retry = (event) => {
    event.preventDefault();
    location.reload();
  };

  /** @param {Event} event */
  const fail = (event) => {
    const isFile = event.target instanceof Element;
    if (!document.querySelector(".trouble") && document.readyState !== "loading") return;
    if (event.target instanceof HTMLLinkElement && event.target.rel !== "stylesheet") return;
    // One lost request is worth one fresh start. A browser will not ask for the same module twice.
    if (isFile && performance.navigation.type !== performance.navigation.TYPE_RELOAD) location.reload();
    else explain();
  };

  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
  addEventListener("DOMContentLoaded", () => {
    if (isTooOld) return explain();
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src: "js/main.js" }));
  });
}
