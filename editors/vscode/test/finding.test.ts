import assert from "node:assert/strict";
import * as path from "node:path";
import { test } from "node:test";
import { findServer, type Places } from "../src/finding";
import { scratch } from "./scratch";

const NOWHERE: Places = { setting: "", interpreters: [], privateCopy: undefined };

test("each place wins over the ones after it", (t) => {
  const { at, around, write } = scratch(t);
  assert.equal(findServer(NOWHERE, around), undefined);

  const places = { ...NOWHERE, interpreters: [at("conda/bin/python")], privateCopy: "private" };
  assert.equal(findServer(places, around), "private");
  for (const folder of ["home/.local/bin", "bin", "second/venv/bin", "conda/bin"]) {
    const program = write(`${folder}/readlint`);
    assert.equal(findServer(places, around), program);
  }
  const setting = write("elsewhere/readlint");
  assert.equal(findServer({ ...places, setting }, around), setting);
});

test("the setting may be relative to home, a workspace folder or PATH", (t) => {
  const { around, write } = scratch(t);
  const expected = {
    "~/tools/lint": write("home/tools/lint"),
    "tools/lint": write("second/tools/lint"),
    "${workspaceFolder}/own/lint": write("first/own/lint"),
    " lint ": write("bin/lint"),
  };
  for (const [setting, program] of Object.entries(expected)) {
    assert.equal(findServer({ ...NOWHERE, setting }, around), program);
  }
});

test("a setting that names nothing is an error, even with a server on PATH", (t) => {
  const { at, around, write } = scratch(t);
  write("bin/readlint");
  for (const setting of [at("missing"), at("bin"), "missing"]) {
    assert.throws(() => findServer({ ...NOWHERE, setting }, around), /readlint\.path/);
  }
});

test("an untrusted workspace's programs are passed over, however they are reached", (t) => {
  const { at, around, write } = scratch(t);
  const inside = write("first/.venv/bin/readlint");
  write("chosen/readlint");
  const safe = write("bin/readlint");
  const folders = [path.dirname(inside), path.relative(".", path.dirname(inside)), at("bin")];
  const untrusted = { ...around, isTrusted: false, searchPath: folders.join(path.delimiter) };
  for (const setting of ["", inside, ".venv/bin/readlint", "readlint"]) {
    const places = { ...NOWHERE, setting, interpreters: [at("chosen/python")] };
    assert.equal(findServer(places, untrusted), safe);
  }
});
