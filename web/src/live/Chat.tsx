/** All that has been said and has happened, and the line on which the player speaks. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../billing";
import { controls } from "../controls";

export interface Remark {
  id: number;
  kind: "speech" | "own" | "answer" | "news" | "gain" | "refusal";
  name?: string;
  text: string;
}

export function Chat({ remarks, order }: { remarks: Remark[]; order: (command: string) => void }): JSX.Element {
  const [log, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [remarks]);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isBusy =
        controls.isDistracted ||
        document.querySelector(".talk, .shop, .page, .battle") ||
        document.activeElement?.matches("input, :focus-visible:not([role=log])");
      if (event.key !== "Enter" || isBusy) return;
      event.preventDefault();
      event.stopPropagation();
      input.current?.focus();
    };
    addEventListener("keydown", hear, true);
    return () => removeEventListener("keydown", hear, true);
  }, []);

  const speak = (event: Event): void => {
    event.preventDefault();
    const text = input.current?.value.trim();
    if (text) order(text.startsWith("/") ? text.slice(1) : `say ${text}`);
    input.current?.form?.reset();
    input.current?.blur();
  };
  return (
    <section class="chat" aria-label={t("Chat")}>
      <div
        ref={log}
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isAtEnd.current = scrollTop + clientHeight > scrollHeight - 30;
        }}
      >
        {remarks.map(({ id, kind, name, text }) => (
          <p key={id} data-kind={kind}>
            {name && <b>{name}: </b>}
            {text}
          </p>
        ))}
      </div>
      <form onSubmit={speak}>
        <input
          ref={input}
          aria-label={t("Say")}
          placeholder={controls.isTouched ? t("Say something") : t("Press Enter to speak. /help lists the commands.")}
          maxLength={200}
          autocomplete="off"
          enterkeyhint="send"
          onKeyDown={({ key }) => key === "Escape" && input.current?.blur()}
        />
      </form>
    </section>
  );
}
