// LocalePlugin: the language and country that the environment names, their conventions as `Intl` knows them, and
// the time zone. With no environment, as in a sandbox, they are those of the United States.

import { EPOCH_SECONDS } from "../platform/platform.js";
import { booleanObject, type Oop } from "../vm/heap.js";
import type { Plugin } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { zoneOffsetAt } from "./clocks.js";

/** Images get a code in a string of this size, with zeros after a shorter one. */
const CODE_BYTES = 3;
const NOT_METRIC = ["US", "LR", "MM"];
const FIELDS: Record<string, string> = { year: "%Y", month: "%m", day: "%d", minute: "%M", second: "%S" };

export function localePlugin({ heap, platform }: Vm): Plugin {
  function locale(): { language: string; country: string; tag: string } {
    const { LC_ALL, LANG } = platform.environment;
    const [, language = "en", named] = /^([a-z]{2,3})(?:_([A-Z]{2}))?(?:[.@]|$)/.exec(LC_ALL || LANG || "") ?? [];
    const country = named ?? new Intl.Locale(language).maximize().region ?? "US";
    return { language, country, tag: `${language}-${country}-u-ca-gregory` };
  }

  const code = (text: string): Oop => heap.newUtf8String(text.padEnd(CODE_BYTES, "\0"));
  const numberParts = (options?: Intl.NumberFormatOptions) =>
    new Intl.NumberFormat(locale().tag, options).formatToParts(1234567.5);

  /** Images have room for one byte. */
  function separator(type: "decimal" | "group", otherwise: string): Oop {
    const text = numberParts().find((part) => part.type === type)?.value ?? otherwise;
    return heap.newUtf8String(/^[ -~]$/.test(text) ? text : otherwise);
  }

  /** In the notation of `strftime`. */
  function pattern(options: Intl.DateTimeFormatOptions): Oop {
    const format = new Intl.DateTimeFormat(locale().tag, options);
    const hour = format.resolvedOptions().hour12 ? "%I" : "%H";
    const fields: Record<string, string> = { ...FIELDS, hour, dayPeriod: "%p" };
    const parts = format.formatToParts(0).map(({ type, value }) => {
      if (type === "month" && /\p{L}/u.test(value)) return "%B";
      return fields[type] ?? value.replace(/\s/g, " ");
    });
    return heap.newUtf8String(parts.join(""));
  }

  const now = (): number => platform.now() / 1000 - EPOCH_SECONDS * 1000;

  function isSummerTime(): boolean {
    const year = new Date(now()).getFullYear();
    return zoneOffsetAt(now()) > Math.min(...[0, 6].map((month) => zoneOffsetAt(Date.UTC(year, month))));
  }

  return {
    name: "LocalePlugin",
    primitives: {
      primitiveLanguage: () => code(locale().language),
      primitiveCountry: () => code(locale().country),
      primitiveMeasurementMetric: () => booleanObject(!NOT_METRIC.includes(locale().country)),
      primitiveDecimalSymbol: () => separator("decimal", "."),
      primitiveDigitGroupingSymbol: () => separator("group", " "),
      // Whether the symbol comes before the amount.
      primitiveCurrencyNotation: () =>
        booleanObject(numberParts({ style: "currency", currency: "XXX" })[0].type === "currency"),
      primitiveShortDateFormat: () => pattern({ year: "numeric", month: "2-digit", day: "2-digit" }),
      primitiveLongDateFormat: () => pattern({ year: "numeric", month: "long", day: "numeric" }),
      primitiveTimeFormat: () => pattern({ hour: "2-digit", minute: "2-digit", second: "2-digit" }),
      primitiveTimezoneOffset: () => heap.integer(Math.round(zoneOffsetAt(now()) / 60)),
      primitiveDaylightSavings: () => booleanObject(isSummerTime()),
      primitiveVMOffsetToUTC: () => heap.integer(0),
    },
  };
}
