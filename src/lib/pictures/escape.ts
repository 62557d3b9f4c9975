export { escape as escapeHtml } from "html-escaper";
