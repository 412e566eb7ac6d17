// The installers here are shell scripts. tests/editors/ runs a real one from a real VS Code.

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { NoInstallerError, PrivateCopy } from "../src/privateCopy";
import { scratch } from "./scratch";

const MAKE_PROGRAMS =
  "/bin/mkdir -p environment/bin; /bin/cp /bin/sh environment/bin/readlint; " +
  "printf '#!/bin/sh\\n' > environment/bin/python; /bin/chmod +x environment/bin/python";

function setUp(t: TestContext) {
  const { at, around, write } = scratch(t);
  write("dist/readlint.whl");
  const copy = new PrivateCopy(at("storage"), at("dist"));
  const log: string[] = [];
  return { at, write, copy, log, install: () => copy.install(around, (line) => log.push(line)) };
}

test("with neither uv nor a fit Python, it says what to get", async (t) => {
  const { write, install } = setUp(t);
  write("bin/python3", "exit 1");
  await assert.rejects(install, NoInstallerError);
  await assert.rejects(install, /uv, or Python 3\.11/);
});

test("without uv, it takes the first Python that is new enough", async (t) => {
  const { at, write, copy, log, install } = setUp(t);
  write("bin/python3", "exit 1");
  const fit = write("bin/python3.12", MAKE_PROGRAMS);
  await install();
  assert.equal(log[0], `${fit} -m venv ${at("storage/environment")}`);
  assert.equal(copy.program(), at("storage/environment/bin/readlint"));
});

test("an install that fails half way is not used", async (t) => {
  const { write, copy, install } = setUp(t);
  write("bin/uv", `${MAKE_PROGRAMS}; [ "$1" = venv ] || { echo no network >&2; exit 1; }`);
  await assert.rejects(install, /no network/);
  assert.equal(copy.program(), undefined);
});

test("an install from another version's wheel is not used", async (t) => {
  const { write, copy, install } = setUp(t);
  write("bin/uv", MAKE_PROGRAMS);
  await install();
  assert.ok(copy.program());
  write("dist/readlint.whl", "newer");
  assert.equal(copy.program(), undefined);
  assert.ok(copy.wasInstalled());
});
