"
The text of a regular expression is malformed, or too large.
"
Class {
	#name : 'RegexSyntaxError',
	#superclass : 'Error',
	#category : 'Regex'
}
