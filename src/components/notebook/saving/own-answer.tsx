import type { JSX } from "preact";
import { StorageNotice } from "./storage-notice.tsx";
import { useWork } from "./use-work.ts";

interface Props {
  savedAs: string;
  /** The id of the question. */
  describedBy: string;
}

/** An answer in the student's own words. It is saved and exported as a cell is. */
export default function OwnAnswer({
  savedAs,
  describedBy,
}: Props): JSX.Element {
  const work = useWork();
  const answer = work?.get(savedAs)?.code ?? "";
  return (
    <div class="own-answer not-content" data-pagefind-ignore>
      <label>
        Your answer, in your own words
        <textarea
          rows={3}
          aria-describedby={describedBy}
          // Until the saved answer is here, anything typed would be replaced by it.
          readOnly={!work}
          value={answer}
          onInput={({ currentTarget }) =>
            work?.edit(savedAs, currentTarget.value, answer)
          }
        />
      </label>
      <StorageNotice savedAs={[savedAs]} />
    </div>
  );
}
