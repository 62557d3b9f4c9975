// Naming one export lets the build drop the completion tables.
export { typescriptLanguage } from "@codemirror/lang-javascript";
