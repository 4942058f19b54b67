// Why each known failure happens, and what each missing primitive costs. A cause goes here only once it has been
// found: the command ends with an error while the page holds anything that is not explained.

const FAILURES: [image: RegExp, test: RegExp, cause: string][] = [
  [
    /^Cuis/,
    /^ProcessorTest>>test(GrabProcessor|ValueUnpreemptively)/,
    "Timing, so they come and go. They time a loop once, and count on it to keep that speed, which it does not on a busy machine or once it is compiled.",
  ],
  [
    /^Cuis 5/,
    /^TaskbarTest>>/,
    "The image's. `setUp` sends `runStepMethods` to a world that lacks it. Cog fails alike.",
  ],
  [
    /^Cuis 5/,
    /^DecompilerTests>>testDecompilerInClasses(BA|BN|CA|CN|DA|FA|GN|LA|LN|MA|PA|PN|RA|SA|SN|TA|WA)to/,
    "The image's. Some methods, decompiled and compiled again, do not decompile to the same text. Cog stops at the same methods.",
  ],
  [
    /^Cuis 5/,
    /^OrderedCollectionTest>>test(Collect|Do|ReverseDo)AsReceiverIsModified$/,
    "The image's. The tests expect an iteration to ignore what is added during it, and it does not. Cog fails alike.",
  ],
  [
    /^Cuis 5/,
    /^IntervalTest>>testFloatToByDo$/,
    "The image's. The test flags itself as an expected failure. Cog fails alike.",
  ],
  [
    /^Cuis 5/,
    /^ClosureCompilerTest>>testDebuggerTempAccess$/,
    "The image's. Code compiled for a context gets one of its temporaries wrong. Cog fails alike.",
  ],
  [
    /^Cuis 7/,
    /^Float32ArrayTest>>testSum2$/,
    "The image's. It expects 1 added to pi in single precision to equal their sum rounded once, and is marked as an expected failure. Cog fails alike.",
  ],
  [
    /^Cuis 7.*32 bits/,
    /^TrieUnicodeTest>>test0[123]$/,
    "The image's. They expect pi to be a `SmallFloat64`, which only a 64-bit image has. Cog fails alike.",
  ],
  [
    /^Cuis 7/,
    /^WebClientServerTest>>testCookieExpiryParsing$/,
    "The image's. It compares a time that has microseconds with one read from a cookie, which keeps whole seconds. Cog fails alike.",
  ],
];

const MISSING: [primitive: RegExp, effect: string][] = [
  [/^(DSAPrims|MD5Plugin|KedamaPlugin)\./, "The image's own code computes the same, more slowly."],
  [/^(114|25[0-3])$/, "They serve the native VM's own debugger and profiler. Use `--profile`."],
  [/^247$/, "An image cannot be saved inside the VM's executable."],
  [
    /^primitive(SetGC\w+|ForceTenure|IsRoot|IsYoung|RootTable\w*)$/,
    "They tune or inspect the collectors of other VMs. The methods raise an error.",
  ],
  [
    /^SecurityPlugin\.|^FilePlugin\.primitiveDisableFileAccess$|^primitiveDisableModuleLoading$/,
    "An image cannot give up its rights to files and modules. Use `--sandbox`.",
  ],
  [/^(MIDI|Serial|JoystickTablet)Plugin\.|^primitiveDisablePowerManager$/, "There are no such devices."],
  [/^ClipboardExtendedPlugin\./, "The clipboard holds only text."],
  [
    /^AsynchFilePlugin\.|^FilePlugin\.primitiveWaitForDataWithSemaphore$/,
    "No asynchronous files, and no semaphore for data on a file or a pipe.",
  ],
  [/^FilePlugin\.primitiveConnectToFile$/, "It takes a C `FILE` pointer, which only FFI can supply."],
  [/^FilePlugin\.primitiveDirectoryGetMacTypeAndCreator$/, "Only classic Mac OS has type and creator codes."],
  [
    /^FileAttributesPlugin\.primitiveLogicalDrives$/,
    "Only Windows has drives, and images are told that they run on Unix.",
  ],
  [/^Float64ArrayPlugin\.primitiveFromFloat64Array$/, "The native VM lacks it too. The image's own code copies."],
  [/^LocalePlugin\.primitiveCurrencySymbol$/, "JavaScript cannot tell a country's currency. The image answers `$`."],
];

export function causeOfFailure(image: string, test: string): string | undefined {
  return FAILURES.find(([images, tests]) => images.test(image) && tests.test(test))?.[2];
}

export function reasonForMissing(primitive: string): string | undefined {
  return MISSING.find(([primitives]) => primitives.test(primitive))?.[1];
}
