/** Small pieces that several panels use. */

import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "./api";
import { workspace } from "./workspace";

const ICONS = {
  brush: "M14 3l3 3-7 7-3-3zM7 11c-3 0-2 4-4 5 4 1 7-1 6-3",
  rectangle: "M3.5 5h13v10h-13z",
  fill: "M8 3l7 7-5.500 5.500L3.500 9.500 9 4M4 10h11M17 13c1 2 1 3.500 0 3.500s-1-1.500 0-3.500",
  picker: "M11 5l4 4M13 7l2.500-2.500M12 6l-7.500 7.500L4 16l2.500-.5L14 8",
  move: "M5 3l10 7-4.500 1 2.500 5-2 1-2.500-5L5 15z",
  play: "M6 4l10 6-10 6z",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  restart: "M4 10a6 6 0 106-6H5M8 1L5 4l3 3",
  theme: "M10 3a7 7 0 100 14zM10 3a7 7 0 010 14",
};

export type IconName = keyof typeof ICONS;

export function Tool(props: {
  icon: IconName;
  label: string;
  isOn?: boolean;
  isOff?: boolean;
  use: () => void;
}): JSX.Element {
  const { icon, label, isOn, isOff, use } = props;
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      disabled={isOff}
      onClick={use}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** What stands between backticks is code. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, at) => (at % 2 ? <code key={`${at} ${part}`}>{part}</code> : part))}</>;
}

export function Problems({ all }: { all: Diagnostic[] }): JSX.Element {
  return (
    <ul class="problems">
      {all.slice(0, 200).map(({ severity, file, line, column, message }) => (
        <li key={`${file} ${line} ${column} ${message}`} class={severity}>
          <button type="button" onClick={() => workspace.reveal([file, line])}>
            <b>
              {file}:{line}
            </b>{" "}
            <Words text={message} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface FormProps {
  title: string;
  action: string;
  isWide?: boolean;
  children: ComponentChildren;
  /** It stays open if this throws. */
  submit: (field: (name: string) => string) => void | Promise<void>;
  close: () => void;
}

export function Form({ title, action, isWide, children, submit, close }: FormProps): JSX.Element {
  const [dialog, alert] = [useRef<HTMLDialogElement>(null), useRef<HTMLParagraphElement>(null)];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const onSubmit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const filled = new FormData(event.currentTarget);
    try {
      await submit((name) => filled.getAll(name).join(",").trim());
      close();
    } catch (error) {
      alert.current?.replaceChildren(error instanceof Error ? error.message : "");
    }
  };
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-label={title} onClose={close}>
      <form onSubmit={onSubmit}>
        <h2>{title}</h2>
        {children}
        <p ref={alert} class="complaint" role="alert" />
        <footer>
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" class="main">
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}

export function Field({ label, ...input }: { label: string } & JSX.IntrinsicElements["input"]): JSX.Element {
  return (
    <label>
      {label}
      <input autocomplete="off" {...(input as object)} />
    </label>
  );
}
