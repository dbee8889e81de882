// Starts the page, or says why it cannot. It is not a module, so that a browser too old for the rest still runs it.
{
  const isTooOld = typeof Object.hasOwn !== "function" || typeof HTMLDialogElement !== "function";
  let hasFailed = false;

  const explain = () => {
    const trouble = document.querySelector(".trouble");
    if (!trouble) return;
    trouble.classList.add("certain");
    for (const part of Array.from(trouble.querySelectorAll(".failed, .too-old"))) {
      if (part instanceof HTMLElement) part.hidden = part.classList.contains("too-old") !== isTooOld;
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
    if (isFile) hasFailed = true;
    // One lost request is worth one fresh start. A browser will not ask for the same module twice.
    if (isFile && performance.navigation.type !== performance.navigation.TYPE_RELOAD) location.reload();
    else explain();
  };

  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
  addEventListener("DOMContentLoaded", () => {
    for (const link of Array.from(document.querySelectorAll(".trouble a"))) link.addEventListener("click", retry);
  });
  // Only now is it known whether every stylesheet came. Without one, the game would start as a heap of pictures.
  addEventListener("load", () => {
    if (isTooOld || hasFailed) return explain();
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src: "js/main.js" }));
  });
}
