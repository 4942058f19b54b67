// Why a file could not be loaded. The host imports this file too, so it holds plain constants only.

export enum LoadError {
  None,
  Empty,
  Truncated,
  NotAnImage,
  HtmlPage,
  GitLfsPointer,
  UnsupportedFormat,
  Damaged,
  TooLarge,
}
