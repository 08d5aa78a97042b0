// An edit changes its key, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOnLine, read, withKey, withTable } from "../../atelier/src/toml.js";

test("each way to write a key is edited in place", () => {
  const edits = [
    ["# un\na = 1 # deux\nb = 2\n", ["a"], "x", '# un\na = "x" # deux\nb = 2\n'],
    ["a = 1\nb = 2\n", ["a"], undefined, "b = 2\n"],
    ["a = 1\n\n[require]\nsize = 3\n", ["b"], true, "a = 1\nb = true\n\n[require]\nsize = 3\n"],
    ["[require]\nsize = 3", ["require", "mirror"], false, "[require]\nsize = 3\nmirror = false\n"],
    ["require = { size = 3 }\n", ["require", "mirror"], false, "require = { size = 3, mirror = false }\n"],
    ["require.size = 3\n", ["require", "mirror"], false, "require.size = 3\nrequire.mirror = false\n"],
    ['tokens.one = "a"\ntokens.many = "b"\n', ["tokens"], "billes", 'tokens = "billes"\n'],
    ["[[part]]\nn = 1\n[[part]]\nn = 2\n", ["part", 1, "n"], 3, "[[part]]\nn = 1\n[[part]]\nn = 3\n"],
    ["[[part]]\nn = 1\n[[part]]\nn = 2\n", ["part", 0], undefined, "[[part]]\nn = 2\n"],
    ["[[part]]\nn = 1\n[[part]]\nn = 2\n[part.tokens]\none = 1\n", ["part", 1], undefined, "[[part]]\nn = 1\n"],
    ["part = [{ n = 1 }, { n = 2 }]\n", ["part", 0], undefined, "part = [{ n = 2 }]\n"],
  ];
  for (const [before, key, value, after] of edits) assert.equal(withKey(before, key, value), after);
  assert.equal(withTable("a = 1\n", "part", { n: 2 }), "a = 1\n\n[[part]]\nn = 2\n");
});

test("a text stays text", () => {
  for (const title of ['"\nseed = 1', "\\", "'", "\n+++\n", "\0\x7f😀", "$a\ne\times$", "$a \\ne b \\\n\\times$", "\\(a\nu\\)"]) {
    const text = withKey("", ["title"], title);
    assert.deepEqual({ ...read(text) }, { title });
    assert.equal(text.split("\n").length, 2);
  }
});

test("a backslash in a formula is read as it was typed", () => {
  const ask = String.raw`"$3 \times 4 \le n \ne 5$\net\t\(a \frac{1}{2}\)"`;
  const text = `# l'énoncé\nask = ${ask}\npoints = 1\n`;
  assert.equal(read(text).ask, "$3 \\times 4 \\le n \\ne 5$\net\t\\(a \\frac{1}{2}\\)");
  assert.equal(withKey(text, ["points"], 2), text.replace("= 1", "= 2"));
});

test("a line leads to its key", () => {
  const text = 'a = """\nx"""\n[[part]]\n[part.require]\nsize = 1\n';
  assert.deepEqual([1, 2, 3, 5].map((line) => keyOnLine(text, line)), ["a", "a", undefined, "part.0.require.size"]);
});
