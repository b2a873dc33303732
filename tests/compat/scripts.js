// An ESLint rule: no syntax that the oldest browsers lack, and no API either, unless the script
// asks whether it is there. TypeScript says what each name belongs to.

import ts from "typescript";

import { data, lacking } from "./support.js";

const { builtins, classes, operators, regular_expressions: patterns } = data.javascript;
const OPTIONS = {
  lib: ["lib.esnext.full.d.ts", "lib.webworker.d.ts"],
  allowJs: true,
  types: [],
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
};
// TypeScript's names for what several interfaces share, and for other sides of one.
const OWNERS = ["HTMLElement", "Element", "Document", "Navigator", "Window"];
const SHARED = /^(Global|Window|Navigator|ARIA|Canvas[A-Z]|Parent|Child|Document[A-Z]|HTMLOr)/;

const GLOBALS = { ...data.api.Window, ...builtins, ...data.api };

let project;

/** The page's scripts are read once for all. Any other text is read by itself. */
function programFor(file, text) {
  const all = () => ts.sys.readDirectory(ts.sys.resolvePath("bots/web/static"), [".js"]);
  project ??= ts.createProgram(all(), OPTIONS);
  if (project.getSourceFile(file)?.text === text) return project;
  const host = ts.createCompilerHost(OPTIONS);
  host.getSourceFile = (name, how) =>
    name === file ? ts.createSourceFile(name, text, how) : project.getSourceFile(name);
  return ts.createProgram([file], OPTIONS, host);
}

function featureOf({ parent }, name) {
  const holder = ts.isTypeLiteralNode(parent) ? parent.parent : parent;
  const namespace = ts.findAncestor(parent, ts.isModuleDeclaration)?.name.text;
  const known = (namespace && builtins[namespace]) ?? GLOBALS;
  const owner = holder.name?.text.replace(/^Readonly|Constructor$/g, "");
  if (!owner) return known[name];
  const isStatic = holder !== parent;
  const found = known[owner]?.[isStatic ? `${name}_static` : name] ?? known[owner]?.[name];
  if (found || (owner !== "IteratorObject" && !SHARED.test(owner))) return found;
  const others = [...OWNERS, "CanvasRenderingContext2D", "Iterator"];
  return others.map((other) => known[other]?.[name]).find(Boolean) ?? known[name];
}

/** As in `if (navigator.share)`, `"share" in navigator` and `navigator.share?.()`. */
function isAskedFor(name, text) {
  const tests = [
    `\\b${name}\\s*(\\?|&&|\\|\\|)`,
    `(if \\(|typeof |!|&& )[\\w.]*\\b${name}\\b(?![.(]| = )`,
    `"${name}" in `,
  ];
  return new RegExp(tests.join("|")).test(text);
}

export const scripts = {
  create(context) {
    const { text } = context.sourceCode;

    function check(loc, name, feature, how) {
      const browsers = lacking(feature, how).join(" and ");
      if (browsers) context.report({ loc, message: `${name} is missing in ${browsers}` });
    }

    function pattern({ loc }, body) {
      if (/\(\?<[=!]/.test(body)) check(loc, "lookbehind", patterns.lookbehind_assertion);
      if (/\(\?[ims-]+:/.test(body)) check(loc, "a modifier", patterns.modifier);
    }

    function apis() {
      const program = programFor(context.filename, text);
      const checker = program.getTypeChecker();
      const isBuiltIn = (each) => program.isSourceFileDefaultLibrary(each.getSourceFile());
      const visit = (node) => {
        ts.forEachChild(node, visit);
        if (!ts.isIdentifier(node)) return;
        const { parent, text: name } = node;
        const symbol = ts.isObjectBindingPattern(parent.parent)
          ? checker.getTypeAtLocation(parent.parent).getProperty(name)
          : checker.getSymbolAtLocation(node);
        const declaration = symbol?.declarations?.find(isBuiltIn);
        if (!declaration || parent.questionDotToken || isAskedFor(name, text)) return;
        const loc = context.sourceCode.getLocFromIndex(node.getStart());
        check(loc, name, featureOf(declaration, name));
      };
      visit(program.getSourceFile(context.filename));
    }

    return {
      Program: apis,
      "Literal[regex]": (node) => pattern(node, node.regex.pattern),
      "[callee.name='RegExp']": (node) => pattern(node, context.sourceCode.getText(node)),
      StaticBlock: ({ loc }) => check(loc, "a static block", classes.static.initialization_blocks),
      "AwaitExpression:not(:function *), ForOfStatement[await=true]:not(:function *)": ({ loc }) =>
        check(loc, "await outside a function", operators.await.top_level, { wholly: true }),
      // Attributes, as `h` is given them.
      "CallExpression[callee.name='h'] > ObjectExpression > Property": ({ loc, key }) =>
        ["inert", "popover"].includes(key.name) &&
        check(loc, key.name, data.html.global_attributes[key.name]),
    };
  },
};
