// Finds the features that styles and scripts use, and looks each up in MDN's compatibility data.
import { createRequire } from "node:module";
import browserslist from "browserslist";
import { parse, walk } from "css-tree";
import ts from "typescript";
import { ROOT } from "../../test-support/command.js";

const require = createRequire(import.meta.url);
const DATA = require("@mdn/browser-compat-data");

/** The oldest supported version of each browser, under MDN's name for it. */
export const OLDEST: Record<string, number> = {};
for (const release of browserslist(undefined, { path: ROOT })) {
  const [name, version] = release.replace("ios_saf", "safari_ios").split(" ");
  OLDEST[name] = Math.min(OLDEST[name] ?? Infinity, Number.parseFloat(version));
}

const supportOf = (feature: string) =>
  feature.split(".").reduce((entry, key) => entry?.[key], DATA)?.__compat?.support;

/** The version of a browser that first had a feature, such as `api.WakeLock`, under its own name. */
export function firstVersion(feature: string, browser: string): number {
  const versions = [supportOf(feature)[browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")));
  return Math.min(...versions.filter(Number.isFinite));
}

/** Those of the features that one of the supported browsers lacks. */
export function lacking(features: string[]): string[] {
  const isLacking = (feature) =>
    Object.entries(OLDEST).some(([browser, oldest]) => firstVersion(feature, browser) > oldest);
  return [...new Set(features)].filter(supportOf).filter(isLacking).sort();
}

/** The names that a style sheet's parts may have in the data. Those that it does not hold mean nothing. */
export function styleFeatures(css: string): string[] {
  const names = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule") names.push(`at-rules.${name}`);
    if (type === "Feature") names.push(`at-rules.${this.atrule.name}.${name}`);
    if (type === "NestingSelector") names.push("selectors.nesting");
    if (type.startsWith("Pseudo")) names.push(`selectors.${name}`);
    if (type === "Declaration") names.push(`properties.${node.property}`);
    if (type === "Dimension") names.push(`types.length.${node.unit}`);
    if (type === "Identifier") names.push(`properties.${this.declaration?.property}.${name}`);
    if (type === "Function") {
      const families = ["", "color.", "image.", "gradient.", "basic-shape."];
      names.push(...families.map((family) => `types.${family}${name}`));
      names.push(`types.easing-function.${name}-function`);
    }
  });
  return names.map((name) => `css.${name}`);
}

/** The names in the data for a symbol that TypeScript's own libraries declare. */
function platformNames(symbol: ts.Symbol, receiver?: ts.Type): string[] {
  const name = symbol.name;
  return (symbol.declarations ?? [])
    .filter((declaration) => /\/typescript\/lib\//.test(declaration.getSourceFile().fileName))
    .flatMap((declaration) => {
      const holder = ts.findAncestor(
        declaration.parent,
        (node) =>
          ts.isInterfaceDeclaration(node) ||
          ts.isModuleDeclaration(node) ||
          ts.isVariableDeclaration(node),
      );
      const member = holder && !ts.isInterfaceDeclaration(holder) ? `${name}_static` : name;
      const owners = holder ? [holder.name.text, receiver?.symbol?.name ?? ""] : ["Window"];
      const paths = owners.flatMap((declared) => {
        const owner = declared
          .replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/g, "")
          .replace(/^\w+\d+Array$/, "TypedArray");
        const options = /^(\w+)Options$/.exec(owner)?.[1];
        if (options)
          return [`Intl.${options}.${options}.options_parameter.options_${name}_parameter`];
        return owner === "Intl"
          ? [`Intl.${name}`]
          : [`${owner}.${member}`, `Intl.${owner}.${name}`];
      });
      return holder ? paths : [...paths, name];
    })
    .flatMap((path) => [`api.${path}`, `javascript.builtins.${path}`]);
}

/**
 * The built-ins and web APIs that some files use, with all that they import. Only types tell an
 * array's `with` from any other, so this reads the source.
 */
export function scriptFeatures(files: string[], options: ts.CompilerOptions): string[] {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const names = [];
  function visit(node: ts.Node) {
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
      const receiver = isMember
        ? checker.getTypeAtLocation(parent.expression).getNonNullableType()
        : undefined;
      const symbol = ts.isObjectLiteralExpression(parent.parent)
        ? checker.getContextualType(parent.parent)?.getNonNullableType().getProperty(node.text)
        : checker.getSymbolAtLocation(node);
      if (symbol) names.push(...platformNames(symbol, receiver));
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return names;
}
