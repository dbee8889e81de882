// The check must report exactly the lines of the samples that are marked `caught:`, each for the reason given.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const cwd = join(import.meta.dirname, "samples");
const marked = readdirSync(cwd).flatMap((name) =>
  readFileSync(join(cwd, name), "utf8")
    .split("\n")
    .flatMap((line, index) => line.match(/(?<=caught: )\S+/)?.map((why) => `${name}:${index + 1}: ${why}`) ?? []),
);

const { status, stdout, stderr } = spawnSync(process.execPath, ["../check.js", "."], { cwd, encoding: "utf8" });
assert.equal(stderr, "");
assert.deepEqual(stdout.match(/^.*(?= is not in )/gm)?.sort(), marked.sort());
assert.equal(status, 1);
