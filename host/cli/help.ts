export const HELP = `Usage: wasmtalk [COMMAND] [OPTION...]

Commands:
  (none)                  a REPL
  eval EXPR...            evaluate each expression and print it; - reads standard input
  run FILE.st [ARG...]    run a script; after --, even the options below are its arguments
  test [PATTERN]          run the SUnit tests whose package or Class>>selector contains PATTERN;
                          --junit FILE writes a report, --test-timeout SECONDS limits each (default 30)
  X.image [ARG...]        start an image without a display, as the OpenSmalltalk VM does;
                          options go before the image
  open [X.image]          work in an image in your browser, with saves going back to its folder;
                          --port N picks the port, --no-browser only prints the URL
  index FOLDER            list a folder in sqindex.json files, for an image on a web server to browse
  explain 'Class>>selector' EXPR
                          evaluate EXPR, then show what the VM made of the method
  info X.image            describe an image, and list the primitives that this VM lacks

Options:
  --image FILE            an .image, or a zip that holds one (default: the built-in image)
  --load PATH             file in a chunk file, a Tonel file or a Tonel folder first; repeatable
  --save FILE             save the image at the end, with its changes file beside it
  --screenshot FILE.png   write the image's display at the end
  --jit=on|off|eager      compile hot methods (default), only interpret, or compile at once
  --profile FILE          write a trace for Perfetto, and print where the time went
  --stats                 print counters on standard error
  --timeout SECONDS       stop after this long, and print the stack of every process
  --max-memory MB         limit the heap
  --sandbox               no host files or environment; the image's writes stay in memory
  --help, --version

For measuring:
  --caches=none|global|monomorphic|polymorphic
  --no-at-cache           do not cache at: and at:put: at their sites
  --without-pass=NAME     leave out a pass of the optimizer; repeatable

Exit codes: 0; 1 for an unhandled error; 2 for bad usage or a file that cannot be loaded;
124 for --timeout; or the code that the image quits with.`;
