import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";

interface ShareDialogProps {
  title: string;
  /** The link or text to pass on. */
  text: string;
  onClose: () => void;
  /** Shown above the text. */
  children?: ComponentChildren;
}

/** Shows something to pass on. It works over plain HTTP too, where there is no clipboard API. */
export function ShareDialog({ title, text, onClose, children }: ShareDialogProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [report, setReport] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setReport(say("share.copied"));
    } catch {
      setReport(document.execCommand("copy") ? say("share.copied") : say("share.selected"));
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <textarea
        ref={field}
        readOnly
        translate={false}
        dir="auto"
        rows={children ? 2 : text.includes("\n") ? 8 : 4}
        aria-label={title}
        value={text}
      />
      <div class="row">
        <Button look="primary" onClick={copy}>
          {say("share.copyButton")}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => undefined)}>
            {say("share.sendButton")}
          </Button>
        )}
        <span role="status">{report}</span>
      </div>
    </Dialog>
  );
}

export function ShareButton({
  label,
  look,
  ...shared
}: Omit<ShareDialogProps, "onClose"> & { label: string; look?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        <span>{label}</span>
      </Button>
      {isOpen && <ShareDialog {...shared} onClose={() => setOpen(false)} />}
    </>
  );
}
