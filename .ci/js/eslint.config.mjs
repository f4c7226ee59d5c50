// For every JavaScript file in the repository. Which names exist where is left to the type check.
import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: {
            "no-undef": "off",
            "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            "no-var": "error",
            "prefer-const": "error",
            "no-throw-literal": "error",
            eqeqeq: "error",
        },
    },
];
