// Naming one export lets the build drop the completion tables.
export { pythonLanguage } from "@codemirror/lang-python";
