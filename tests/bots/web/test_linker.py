import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bots.web.assets import STATIC, assets_for
from bots.web.linker import LinkError, bare_script, bare_sheet, link

ROOT = Path(__file__).parents[3]
SAMPLE = {
    "main.js": """
import "./base/second.js";
import {
  log,
  note as say,
} from "./base/log.js";

say("main");
import("./pages/late.js").then(async (late) => {
  const again = await import("./base/log.js");
  console.log(JSON.stringify([log, late.count(), again.log === log, late.where]));
});
""",
    "base/log.js": """
export const log = [];
const name = import.meta.url.split("/").slice(-2).join("/");
function write(text) {
  log.push(text);
}
export { write as note, name };
""",
    "base/second.js": """
import * as base from "./log.js";
/** @type {any} */ (base).note(base.name);
base.note(`two
  // lines`);
""",
    "pages/late.js": """
import { note } from "../base/log.js";
import { size as count } from "./part.js";
note("late");
export const where = import.meta.url.split("/").pop();
export { count };
""",
    "pages/part.js": """
import { log } from "../base/log.js";
export function size() {
  return log.length;
}
""",
}
# Whether each pair of texts is the same but for comments and spaces, by ESLint's own parsers.
SAME_TOKENS = """
const {tokenize} = require("espree"), css = require("@eslint/css-tree");
const script = (text) => tokenize(text, {ecmaVersion: "latest", loc: true})
  .map(({value, loc}, at, all) => [value, loc.start.line > all[at - 1]?.loc.end.line]);
const sheet = (text) => css.generate(css.parse(text, {parseCustomProperty: true}));
const read = (name, text) => JSON.stringify((name.endsWith("js") ? script : sheet)(text));
const differs = ([name, one, other]) => read(name, one) !== read(name, other);
const all = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(all.filter(differs).map(([name]) => name)));
"""


def node(*arguments, **how):
    if not (shutil.which("node") and (ROOT / "node_modules/espree").exists()):
        pytest.skip("`make lint-page` installs the parsers, given Node")
    done = subprocess.run(["node", *arguments], capture_output=True, text=True, cwd=ROOT, **how)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def run(files, folder):
    for path, text in (files | {"package.json": '{"type": "module"}'}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return node(folder / "main.js")


def test_linked_modules_do_what_they_did_apart(tmp_path):
    linked = link(SAMPLE, "main.js")
    assert set(linked) == {"main.js", "pages/late.js", "pages/part.js"}
    expected = [["base/log.js", "two\n  // lines", "main", "late"], 4, True, "late.js"]
    assert run(linked, tmp_path / "linked") == run(SAMPLE, tmp_path / "apart") == expected


def test_a_later_module_is_asked_for_together_with_what_it_imports():
    assert '$fetch("./pages/late.js", "./pages/part.js")' in link(SAMPLE, "main.js")["main.js"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("export let a = 1;", "export let a"),
        ("export default 1;", "export default"),
        ("export const [a, b] = [1, 2];", "export const [a"),
        ("export const a = 1,\n  b = 2;", "export const a"),
        ('export * from "./b.js";', "export *"),
        ('export { b } from "./b.js";', "export { b } from"),
        ('import b from "./b.js";', "import b"),
        ('import { b } from "library";', "library"),
        ("const a = import(`./${b}.js`);", "import(`"),
        ("const a = import.meta.resolve;", "import.meta"),
        ('import { c } from "./b.js";', "b.js does not export c"),
        ('import "./c.js";', "c.js: no such file"),
        ('const a = import("./c.js");', "c.js: no such file"),
        ('import "./main.js";', "a circle"),
        ('const a = "`";', "backtick"),
    ],
)
def test_a_form_that_is_not_known_is_refused(text, complaint):
    with pytest.raises(LinkError, match=rf"^main\.js.*{re.escape(complaint)}"):
        link({"main.js": text, "b.js": "export const b = 1;"}, "main.js")


def test_the_pages_files_lose_only_comments_and_spaces():
    pairs = [
        (file.name, text := file.read_text("utf-8"), bare(text))
        for suffix, bare in (("js", bare_script), ("css", bare_sheet))
        for file in STATIC.rglob(f"*.{suffix}")
    ]
    assert node("-e", SAME_TOKENS, input=json.dumps([*pairs, ("odd.js", "a", "b")])) == ["odd.js"]


def test_a_first_visit_leaves_room_in_its_130_kb_for_the_table_itself():
    assets = assets_for("/")
    first = [assets.files[name] for name in ("main.js", "styles.css", "icon.svg")]
    first.append(assets.page("ru", False, None, False))
    assert sum(len(each.zipped) for each in first) < 120_000
