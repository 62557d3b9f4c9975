import type { JSX } from "preact";

interface Props {
  label: string;
  maxBytes: number;
  accept?: string;
  onText(text: string, name: string): void;
  onProblem(message: string): void;
}

export function readFile(
  file: File,
  { maxBytes, onText, onProblem }: Omit<Props, "label">,
): void {
  if (file.size > maxBytes) {
    onProblem(
      `${file.name} is larger than the limit of ${(maxBytes / 1000).toLocaleString("en")} kB, so it was not opened.`,
    );
    return;
  }
  const reader = new FileReader();
  reader.onload = () => onText(String(reader.result), file.name);
  reader.onerror = () => onProblem(`${file.name} could not be read.`);
  reader.readAsText(file);
}

function PickFile({
  label,
  accept,
  onFile,
}: Pick<Props, "label" | "accept"> & {
  onFile(file: File): void;
}): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="sr-only"
        accept={accept}
        onChange={({ currentTarget: picker }) => {
          if (picker.files?.[0]) onFile(picker.files[0]);
          picker.value = "";
        }}
      />
    </label>
  );
}

export function OpenFile(props: Props): JSX.Element {
  return <PickFile {...props} onFile={(file) => readFile(file, props)} />;
}
