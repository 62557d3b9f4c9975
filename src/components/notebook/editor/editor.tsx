import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditor, LineMark, Options } from "./codemirror.ts";

interface Props extends Options {
  code: string;
  mark?: LineMark;
  /** Each new object moves the cursor there. */
  cursor?: LineMark;
}

/** Plain, readable text until CodeMirror has loaded. */
export function Editor(props: Props): JSX.Element {
  const { code, mark, cursor, language, label, small } = props;
  const holder = useRef<HTMLDivElement>(null);
  const plainText = useRef<HTMLPreElement>(null);
  const hadFocus = Boolean(plainText.current?.matches(":focus"));
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<CodeEditor>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    import("./codemirror.ts")
      .then(({ createEditor }) =>
        createEditor(holder.current as HTMLElement, {
          language,
          label,
          small,
          onChange: (...change) => latest.current.onChange(...change),
          onRun: () => latest.current.onRun(),
        }),
      )
      .then(setEditor, () => setFailed(true));
  }, []);
  useLayoutEffect(() => editor?.setCode(code), [editor, code]);
  useLayoutEffect(() => editor?.setMark(mark), [editor, mark]);
  useLayoutEffect(() => cursor && editor?.goTo(cursor), [editor, cursor]);
  useLayoutEffect(() => {
    if (hadFocus) editor?.focus();
  }, [editor]);
  useEffect(() => () => editor?.destroy(), [editor]);

  return (
    <div class="editor">
      <div ref={holder} hidden={!editor} />
      {!editor && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <pre ref={plainText} tabIndex={0}>{`${code}\n`}</pre>
      )}
      {failed && (
        <p class="problem">
          The editor could not be loaded. Reload the page to try again.
        </p>
      )}
    </div>
  );
}
