import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      // tsc knows the browser's globals, and reports the rest.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text: build nodes with element().",
        })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
