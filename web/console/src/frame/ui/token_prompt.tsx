import { useEffect, useRef, useState } from "preact/hooks";
import { token, tokenWanted } from "../api/token";
import { useStore } from "../state/store";
import { frameWords } from "../words";

function TokenDialog() {
  const w = frameWords().token;
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState("");
  const malformed = !/^[ -~]*$/.test(text);
  const problem = malformed ? w.malformed : token.value && !text && w.refused;
  useEffect(() => dialog.current?.showModal(), []);

  // Nothing works without a token, so the dialog cannot be dismissed.
  return (
    <dialog ref={dialog} aria-label={w.title} onClose={() => dialog.current?.showModal()}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!malformed) token.value = text.trim();
        }}
      >
        <h2>{w.title}</h2>
        <label class="field">
          <span class="label">{w.label}</span>
          <input
            type="password"
            required
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <p class="note">{w.hint}</p>
        <button type="submit" class="primary">
          {w.submit}
        </button>
      </form>
    </dialog>
  );
}

export function TokenPrompt() {
  return useStore(tokenWanted) ? <TokenDialog /> : null;
}
