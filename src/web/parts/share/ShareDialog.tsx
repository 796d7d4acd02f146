import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";

interface ShareDialogProps {
  title: string;
  /** The link or text to pass on. */
  text: string;
  onClose: () => void;
}

/** Shows something to pass on. It works over plain HTTP too, where there is no clipboard API. */
export function ShareDialog({ title, text, onClose }: ShareDialogProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [report, setReport] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setReport("Copied.");
    } catch {
      setReport(document.execCommand("copy") ? "Copied." : "It is selected, ready to copy.");
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <textarea ref={field} readOnly rows={4} aria-label={title} value={text} />
      <div class="row">
        <Button look="primary" onClick={copy}>
          Copy
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => undefined)}>Send…</Button>
        )}
        <span role="status">{report}</span>
      </div>
    </Dialog>
  );
}
