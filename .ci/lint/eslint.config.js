// The report's scripts are joined into one scope, so each is linted with the top-level names of the others in view.

import { readFileSync, readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const FOLDER = "src/main/resources/dev/levelproof/report/html/scripts";

const scripts = readdirSync(FOLDER).map((name) => {
  const path = `${FOLDER}/${name}`;
  return { path, text: readFileSync(path, "utf8") };
});

const declaredIn = ({ text }) =>
  [...text.matchAll(/^(?:async )?(function|class|const|let) (\w+)/gm)].map(([, kind, name]) => ({ kind, name }));

function configOf(script) {
  const others = scripts.filter((other) => other !== script);
  const shared = others.flatMap(declaredIn).map(({ kind, name }) => [name, kind === "let" ? "writable" : "readonly"]);
  const wordsElsewhere = new Set(others.flatMap(({ text }) => text.match(/\w+/g)));
  const usedElsewhere = declaredIn(script).filter(({ name }) => wordsElsewhere.has(name));
  return {
    files: [script.path],
    languageOptions: {
      ecmaVersion: 2024,
      sourceType: "script",
      parserOptions: { ecmaFeatures: { impliedStrict: true } },
      globals: { ...globals.browser, ...Object.fromEntries(shared) },
    },
    rules: {
      ...js.configs.recommended.rules,
      "no-unused-vars": ["error", { varsIgnorePattern: `^(${usedElsewhere.map(({ name }) => name).join("|")})$` }],
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements with html() or svg().",
        })),
      ],
    },
  };
}

export default scripts.map(configOf);
