// Finds what a browser of a given age lacks in the page's sources, by MDN's compatibility data.

import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Televisions from 2022. */
const CHROMIUM = 85;

/** What the data does not know passes. */
function isTooNew(feature) {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  const plain = [support].flat().filter((it) => !it.prefix && !it.alternative_name && !it.flags);
  return !plain.some((it) => Number.parseFloat(`${it.version_added}`.replace("≤", "")) <= CHROMIUM);
}

/** Uses of the language's and the browser's objects, as `{file, name}`. The type checker knows whose member each is. */
export function tooNewApis(files) {
  const options = { allowJs: true, checkJs: true, jsx: ts.JsxEmit.Preserve, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(files, { ...options, moduleResolution: ts.ModuleResolutionKind.Bundler });
  const checker = program.getTypeChecker();
  const found = [];
  const check = (node, file) => {
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const receiver = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node && node.parent.expression;
    const declaredIn = declaration.parent.name?.text?.replace(/^Readonly|Constructor$/, "");
    // The data files a mixin's members, such as ParentNode's, under the interfaces that have them.
    const owners = receiver ? [declaredIn, receiver.getText(), "Element", "Navigator", "Window"] : ["Window"];
    const within = owners.map((owner) => data.api[owner] ?? data.javascript.builtins[owner]);
    const feature = [...within, ...(receiver ? [] : [data.api, data.javascript.builtins])]
      .map((owner) => owner?.[node.text] ?? owner?.[`${node.text}_static`])
      .find((it) => it?.__compat);
    if (isTooNew(feature)) found.push({ file, name: node.text });
  };
  for (const file of files) {
    const visit = (node) => {
      if (ts.isIdentifier(node)) check(node, file);
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return found;
}

/** Functions are filed at any depth, as `color.color-mix` is. */
function typeNamed(name, types = data.css.types) {
  const deeper = Object.keys(types).filter((key) => key !== "__compat" && types[key]?.__compat);
  return types[name] ?? deeper.map((key) => typeNamed(name, types[key])).find(Boolean);
}

/** The parts of a declaration's value that are too new. */
function inValue({ property, value }) {
  const isNew = (node) =>
    (node.type === "Dimension" && /^([dsl]v|cq)|^r?lh$/.test(node.unit)) ||
    (node.type === "Function" && isTooNew(typeNamed(node.name))) ||
    // The data is patchy on these. `flex-start` and `flex-end` work in a grid too.
    (/^(align|justify|place)-/.test(property) && /^(safe|start|end)$/.test(node.name)) ||
    (node.type === "Identifier" && isTooNew(data.css.properties[property]?.[node.name]));
  return css.findAll(value, isNew).map((node) => css.generate(node));
}

/** What is too new in a style sheet, unless it is under `@supports` or follows an older value for the same property. */
export function tooNewCss(source) {
  const found = [];
  const report = (node, what) => found.push(`${node.loc.start.line}: ${what}`);
  css.walk(css.parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    if (node.type === "Atrule" && isTooNew(data.css["at-rules"][node.name])) report(node, `@${node.name}`);
    if (node.type === "FeatureRange") report(node, css.generate(node));
    if (node.type === "NestingSelector" || (node.type === "Rule" && this.rule)) report(node, "nesting");
    if (/^Pseudo/.test(node.type) && isTooNew(data.css.selectors[node.name])) report(node, `:${node.name}`);
    if (node.type !== "Declaration") return;
    if (!node.property.startsWith("-") && isTooNew(data.css.properties[node.property])) report(node, node.property);
    const first = this.block.children.toArray().find((it) => it.property === node.property);
    // A value with a variable is accepted unread, and so overrides the older one even where it then fails.
    const fallsBack = first !== node && !/--/.test(css.generate(node));
    if (!fallsBack) for (const part of inValue(node)) report(node, part);
  });
  return found;
}
