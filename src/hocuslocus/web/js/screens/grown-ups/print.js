// The paper game, as a PDF.

import { HAS_SERVER } from "../../link/app.js";
import { withinLimit } from "../../link/ask.js";
import { isOnHomeScreen } from "../../link/install.js";
import { picker } from "../../ui/controls.js";
import { apologise, openDialog, section } from "../../ui/dialog.js";
import { art, el, fill, set } from "../../ui/dom.js";
import { showWaiting } from "../../ui/waiting.js";
import { language, phrase } from "../../ui/words.js";

const USES_LETTER = /-(US|CA|MX|PH)$/i;

/** A server makes an edition when it is first asked for. */
const TIME_LIMIT_MS = 60_000;

export function openPrint() {
  const query = { lang: language(), paper: USES_LETTER.test(navigator.language) ? "letter" : "a4", layout: "duplex" };
  const caption = el("span", "caption");
  const link = set(el("a", "pill go", art("print"), caption), { "data-action": "pdf" });
  /** @type {File | undefined} */
  let fetched;
  let isFetching = false;

  const point = () => {
    const download = `hocus-locus-${Object.values(query).join("-")}.pdf`;
    fill(caption, phrase("print.open"));
    return set(link, { href: HAS_SERVER ? `print.pdf?${new URLSearchParams(query)}` : `paper/${download}`, download });
  };

  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (isFetching) return;
    if (fetched?.name !== link.download) {
      isFetching = true;
      fetched = await fetchPdf(link.href, link.download);
      isFetching = false;
    }
    if (!link.isConnected) return;
    if (!fetched) apologise("no-pdf", openPrint);
    else if (!(await handOver(fetched))) fill(caption, phrase("print.share"));
  });

  /**
   * @param {"paper" | "layout"} name
   * @param {string[]} values
   */
  const choose = (name, values) => {
    const options = values.map((value) => {
      const label = phrase(`print.${value}`);
      return { value, label, content: [el("span", "word", label)] };
    });
    const pick = (/** @type {string} */ value) => {
      query[name] = value;
      point();
    };
    return section(phrase(`print.${name}`), picker(phrase(`print.${name}`), options, query[name], pick));
  };

  openDialog(
    "print",
    phrase("grown-ups.print"),
    el("p", "", phrase("print.about")),
    choose("paper", ["a4", "letter"]),
    choose("layout", ["duplex", "fold"]),
    point(),
  );
}

/**
 * @param {string} address
 * @param {string} name
 */
async function fetchPdf(address, name) {
  const done = showWaiting("notice.waiting");
  const fetching = fetch(address).then((response) => (response.ok ? response.blob() : undefined));
  const content = await withinLimit(fetching, TIME_LIMIT_MS).catch(() => undefined);
  done();
  return content && new File([content], name, { type: "application/pdf" });
}

/**
 * It is never opened: an app on an iPad's home screen could neither print it nor go back. The share sheet can print.
 * @param {File} file
 * @returns {Promise<boolean>} False if it takes a fresh tap, as a share does after a wait.
 */
async function handOver(file) {
  if (isOnHomeScreen() && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share?.({ files: [file] }).catch((error) => error.name);
    return refusal !== "NotAllowedError";
  }
  const href = URL.createObjectURL(file);
  set(el("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_LIMIT_MS);
  return true;
}
