"
Signalled when text that should be a number is not.
"
Class {
	#name : 'NumberSyntaxError',
	#superclass : 'Error',
	#category : 'Numbers'
}
