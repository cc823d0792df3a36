// Prints what each named style sheet or script uses that a browser in .browserslistrc lacks.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import autoprefixer from "autoprefixer";
import browserslist from "browserslist";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";
import stylelint from "stylelint";

const here = fileURLToPath(new URL(".", import.meta.url));
const browsers = browserslist.loadConfig({ path: here });
// A browser that lacks one of these ignores it, and the page is only plainer or slower.
const NICETIES = [
  ...["content-visibility", "contain-intrinsic-size", "forced-color-adjust", "resize", "text-wrap"],
  ...["scrollbar-width", "scrollbar-color", "text-size-adjust"],
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout"],
].map((name) => `properties.${name}`).concat(
  ["property", "property.syntax", "property.inherits", "property.initial-value", "page", "page.size"]
    .map((name) => `at-rules.${name}`),
  ["-webkit-progress-bar", "-webkit-progress-value", "-moz-progress-bar"].map((name) => `selectors.${name}`),
);
const STYLE_RULES = {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: browsers, allow: { features: NICETIES, partialImplementation: true } }],
  },
};
const SCRIPT_RULES = {
  plugins: { compat },
  rules: { "compat/compat": "error" },
  languageOptions: { ecmaVersion: 2022, sourceType: "script" }, // the newest syntax that they all know
  settings: { browsers, lintAllEsApis: true },
};

// Autoprefixer is asked only which declarations it would add.
async function styleFaults(code) {
  const { results: [{ warnings }] } = await stylelint.lint({ code, config: STYLE_RULES, configBasedir: here });
  const root = postcss.parse(code), written = new Set(), missing = [];
  root.walkDecls((declaration) => void written.add(declaration));
  await postcss(autoprefixer({ overrideBrowserslist: browsers, remove: false })).process(root, { from: undefined });
  root.walkDecls((declaration) => {
    if (!written.has(declaration)) missing.push(`${declaration.source.start.line}: ${declaration} is missing`);
  });
  return warnings.map(({ line, text }) => `${line}: ${text}`).concat(missing);
}

const scriptFaults = (code) => new Linter().verify(code, SCRIPT_RULES).map(({ line, message }) => `${line}: ${message}`);

for (const path of process.argv.slice(2)) {
  const faults = await (path.endsWith(".css") ? styleFaults : scriptFaults)(fs.readFileSync(path, "utf8"));
  for (const fault of faults) console.log(`${path}:${fault}`);
}
