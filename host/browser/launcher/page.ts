// The parts of index.html.

import { element } from "../page/dom.js";

const MOST_LOG_PARTS = 2000;

export function part<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function appendToLog(log: HTMLElement, text: string, className = ""): void {
  if (text === "") return;
  log.append(element("span", { className }, text.replace(/\r\n?/g, "\n")));
  if (log.childNodes.length > MOST_LOG_PARTS) log.firstChild?.remove();
  log.scrollTop = log.scrollHeight;
}
