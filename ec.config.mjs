export default {
  themes: ["github-dark-default", "github-light-default"],
  defaultProps: {
    wrap: true,
    hangingIndent: 2,
    overridesByLang: { text: { wrap: false } },
  },
  useStarlightUiThemeColors: true,
  minSyntaxHighlightingColorContrast: 6,
  styleOverrides: {
    borderRadius: "0.5rem",
    codeFontSize: "0.8125rem",
    codeLineHeight: "1.6",
    frames: { frameBoxShadowCssValue: "none" },
  },
};
