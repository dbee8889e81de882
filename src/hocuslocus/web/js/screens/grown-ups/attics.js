// Saving the family's attics to a file, loading them from one, and erasing them.

import { atticOf, eraseAttic } from "../../store/attic.js";
import { collectors, loadAttics, MOST_KB, saveAttics, Unloadable } from "../../store/attic-file.js";
import { forgetBests } from "../../store/bests.js";
import { forgetPast } from "../../store/family.js";
import { eraseProgress } from "../../store/journey.js";
import { nameOf, nameTag, portrait } from "../../ui/characters.js";
import { captionedButton, captionedOption, picker } from "../../ui/controls.js";
import { answerButton, openDialog } from "../../ui/dialog.js";
import { art, el, fill, set, unseen } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";
import { chapter } from "./chapter.js";

/** @import { Child } from "../../store/family.js" */

const FILE_NAME = "hocus-locus-attics.json";

export function atticsChapter() {
  return chapter("attics", "attic", "attics.title", "attics.about", () => openAttics());
}

/** @param {string} [news] What has just been done. */
function openAttics(news) {
  const owners = collectors();
  const status = set(el("p", "prose", news ?? phrase(owners.length ? "attics.how" : "attics.none")), {
    role: "status",
    tabindex: -1,
  });
  const chooser = set(el("input"), { type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    try {
      if (file) openAttics(phrase((await loadAttics(file)) ? "attics.loaded" : "attics.unkept"));
    } catch (error) {
      if (!(error instanceof Unloadable)) throw error;
      const why = phrase(`attics.refused.${error.message}`, { limit: MOST_KB, where: error.where });
      fill(status, why, " ", phrase("attics.unchanged"));
    } finally {
      // So that the same file can be chosen again, once it is mended.
      chooser.value = "";
    }
  });
  const save = () => {
    download(saveAttics());
    fill(status, phrase("attics.saved", { file: FILE_NAME }));
  };
  const isAny = owners.length > 0;
  const buttons = el(
    "div",
    "row",
    isAny && captionedButton("save", "attic", phrase("attics.save"), save, "pill go"),
    captionedButton("load", "plus", phrase("attics.load"), () => chooser.click()),
    isAny && captionedButton("erase", "erase", phrase("attics.erase"), confirmErasing),
  );
  openDialog(
    "attic",
    phrase("attics.title"),
    isAny && el("div", "guests", ...owners.map(tally)),
    status,
    buttons,
    chooser,
  );
  if (news) status.focus();
}

/** @param {Child} child */
function tally(child) {
  const { gifts } = atticOf(child.id);
  const count = set(el("span", "row pair", art("star"), String(gifts)), { "aria-hidden": true });
  return el("div", "guest", portrait(child), nameTag(child), count, unseen(phrase("attics.gifts", { count: gifts })));
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  set(el("a"), { href, download: FILE_NAME }).click();
}

function confirmErasing() {
  const owners = collectors();
  /** One child's id, or none for everyone. */
  let chosen = "";
  const options = [
    captionedOption("", art("friends"), "attics.everyone"),
    ...owners.map((child) => ({ value: child.id, label: nameOf(child), content: [portrait(child), nameTag(child)] })),
  ];
  const choose = (/** @type {string} */ id) => {
    chosen = id;
  };
  const erase = () => {
    for (const { id } of owners.filter(({ id }) => !chosen || id === chosen)) {
      for (const forget of [eraseAttic, eraseProgress, forgetBests, forgetPast]) forget(id);
    }
    openAttics(phrase("attics.erased"));
  };
  const keep = answerButton("keep", "back", "attics.keep", openAttics);
  openDialog(
    "erase",
    phrase("attics.erase"),
    owners.length > 1 && el("div", "faces", picker(phrase("attics.erase"), options, chosen, choose)),
    el("p", "prose", phrase("attics.erase.warning")),
    el("div", "row", keep, answerButton("erase-for-good", "erase", "attics.erase.go", erase, "pill")),
  );
  keep.focus();
}
