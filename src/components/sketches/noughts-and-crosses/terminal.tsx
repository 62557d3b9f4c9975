import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  LEADERBOARD_FILE,
  main,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { Console } from "../../ui/console.tsx";
import { FieldInput } from "../../ui/field-input.tsx";
import { storedFiles } from "../../ui/stored-files.ts";
import { Frame } from "../frame.tsx";

const SCROLLBACK = 20_000;

export default function Terminal(): JSX.Element {
  const [text, setText] = useState("");
  const [waiting, setWaiting] = useState<{ answer(line: string): void }>();
  const [restarts, setRestarts] = useState(0);
  const [problem, setProblem] = useState("");
  const write = (more: string): void =>
    setText((shown) => (shown + more).slice(-SCROLLBACK));

  // A restart leaves the old run waiting for an answer that never comes.
  useEffect(() => {
    setText("");
    main({
      ...storedFiles,
      print: (line = "") => write(`${line}\n`),
      input: (prompt) =>
        new Promise((resolve) => {
          write(prompt);
          setWaiting({
            answer(line) {
              write(`${line}\n`);
              resolve(line);
            },
          });
        }),
    }).then(() => setWaiting(undefined));
  }, [restarts]);

  const [, setFile] = useState("");
  function editFile(edited: string): void {
    try {
      storedFiles.writeFile(LEADERBOARD_FILE, edited);
      setFile(edited);
      setProblem("");
    } catch {
      setProblem("This browser would not store the file.");
    }
  }

  return (
    <Frame
      title="The console program"
      source="noughts-and-crosses/terminal"
      help="Type at the prompt and press Enter. This is our finished game. Its leaderboard stays in this browser, apart from the one that your own program writes."
    >
      <div class="controls">
        <button type="button" onClick={() => setRestarts(restarts + 1)}>
          Restart
        </button>
      </div>
      <Console
        text={text}
        onAnswer={waiting?.answer}
        takeFocus={restarts > 0}
      />
      <details>
        <summary>See or edit our game's {LEADERBOARD_FILE}</summary>
        <FieldInput
          field={{ kind: "lines", label: LEADERBOARD_FILE }}
          value={
            text && storedFiles.exists(LEADERBOARD_FILE)
              ? storedFiles.readFile(LEADERBOARD_FILE)
              : ""
          }
          onChange={editFile}
        />
        <p class="problem" role="alert">
          {problem}
        </p>
      </details>
    </Frame>
  );
}
