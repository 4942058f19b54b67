// The JUnit XML that build servers read: one suite for each test class.

import type { Outcome, TestStatus } from "../dialects/tests.js";

const ELEMENTS = { failed: "failure", error: "error", skipped: "skipped" };
/** XML cannot hold these at all, even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(/[<>&"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals(outcomes: Outcome[]): string {
  const count = (status: TestStatus) => outcomes.filter((each) => each.status === status).length;
  const time = outcomes.reduce((sum, each) => sum + each.seconds, 0).toFixed(3);
  const defects = `failures="${count("failed")}" errors="${count("error")}"`;
  return `tests="${outcomes.length}" ${defects} skipped="${count("skipped")}" time="${time}"`;
}

function testCase({ test, status, message, stack, seconds }: Outcome): string {
  const head = `    <testcase classname="${escaped(test.className)}" name="${escaped(test.selector)}" time="${seconds.toFixed(3)}"`;
  if (status === "passed") return `${head}/>`;
  const element = ELEMENTS[status];
  return `${head}><${element} message="${escaped(message)}">${escaped(stack)}</${element}></testcase>`;
}

export function junitXml(outcomes: Outcome[]): string {
  const suites = [...new Set(outcomes.map(({ test }) => test.className))].flatMap((name) => {
    const own = outcomes.filter(({ test }) => test.className === name);
    return [`  <testsuite name="${escaped(name)}" ${totals(own)}>`, ...own.map(testCase), "  </testsuite>"];
  });
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals(outcomes)}>`,
    ...suites,
    "</testsuites>",
  ];
  return `${lines.join("\n")}\n`;
}
