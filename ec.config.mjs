export default {
  themes: ["github-dark-default", "github-light-default"],
  // Wrapped Python hides its own indenting, so only commands wrap.
  defaultProps: { overridesByLang: { sh: { wrap: true, hangingIndent: 2 } } },
  useStarlightUiThemeColors: true,
  minSyntaxHighlightingColorContrast: 6,
  styleOverrides: {
    borderRadius: "0.5rem",
    codeFontSize: "0.8125rem",
    codeLineHeight: "1.6",
    frames: { frameBoxShadowCssValue: "none" },
  },
};
